#include "core/analysis/port.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/analysis/meaning.h"
#include "core/analysis/wave_size.h"
#include "core/catalog/target_lists.h"
#include "core/codec/form_check.h"
#include "core/codec/form_printer.h"

namespace isax {
namespace {

/// The one word of `near` that an offer may not lose, since later code reads the result.
constexpr const char* kEssential = "return";

/// "On GFX9, v_add_u32 is another instruction: it writes no carry."; empty unless the name is reused.
std::string reusedName(const Isa& from, const Form& form, const Isa& to) {
    const Identity& ours = from.identityOf(form);
    const auto forms = to.formsSpelled(form.name);
    if (forms.empty() ||
        std::ranges::any_of(forms, [&](const Form* other) { return to.identityOf(*other).id == ours.id; })) {
        return {};
    }
    const auto near = std::ranges::find(ours.nearest, to.identityOf(*forms[0]).id, &Identity::Near::first);
    return fmt::format("On {}, {} is another instruction{}.", to.target().label, form.name,
                       near != ours.nearest.end() ? ": it " + near->second : "");
}

/// "SI has no DPP. It arrived with VI.", where `has` tells which targets have the thing.
template <typename Has>
std::string absence(const Catalog& catalog, const Isa& from, const Isa& to, std::string_view what, Has has) {
    const Target* source = &rootOf(catalog.targets(), *catalog.findTarget(from.target().name));
    const Target* lacking = &rootOf(catalog.targets(), *catalog.findTarget(to.target().name));
    // A chip that varies another has no place in the history of what it varies.
    if (!has(catalog.isa(*source)) || has(catalog.isa(*lacking)))
        return fmt::format("{} has no {}. {} has it.", to.target().label, what, from.target().label);
    const int step = lacking < source ? 1 : -1;
    const Target* nearest = lacking;
    while (nearest != source && !has(catalog.isa(*nearest))) nearest += step;
    return fmt::format("{} has no {}. {} {}.", to.target().label, what,
                       step > 0 ? "It arrived with" : "It was dropped after", nearest->label);
}

std::string whyNot(const Catalog& catalog, const Isa& from, const Instruction& instruction, const Isa& to,
                   const std::string& operandError) {
    const Form& form = *instruction.form;
    const std::string& id = from.identityOf(form).id;
    const auto hasId = [&](const Isa& isa) { return !isa.formsOf(id).empty(); };
    const auto hasVariant = [&](const Isa& isa) {
        return std::ranges::contains(isa.tables().forms, form.variant, &Form::variant);
    };
    const auto hasFormat = [&](const Isa& isa) {
        return std::ranges::any_of(isa.tables().forms, [&](const Form& other) {
            return isa.layoutOf(other).format == instruction.layout->format;
        });
    };
    if (!form.suffix.empty() && !hasVariant(to) && !hasFormat(to))
        return absence(catalog, from, to, instruction.layout->format, hasVariant);
    if (hasId(to)) return fmt::format("On {}, {}.", to.target().label, operandError);

    for (const Target& other : catalog.targets()) {
        if (other.llvm.cpu == to.target().llvm.cpu && hasId(catalog.isa(other)))
            return fmt::format("{} has {} only in another mode: {}.", to.target().label, form.name,
                               other.name);
    }
    const std::string reused = reusedName(from, form, to);
    if (!reused.empty())
        return fmt::format("{} {}", absence(catalog, from, to, "such operation", hasId), reused);
    // A format under another name, as SMRD is of SMEM, is not missing.
    const bool formatLivesOn = std::ranges::any_of(from.tables().forms, [&](const Form& sibling) {
        return from.layoutOf(sibling).format == instruction.layout->format &&
               !to.formsOf(from.identityOf(sibling).id).empty();
    });
    // Nor is one that is newer than the instruction, as VGLOBAL is.
    const auto oldest = [&]() -> const Isa& {
        return catalog.isa(*std::ranges::find_if(
            catalog.targets(), [&](const Target& each) { return hasId(catalog.isa(each)); }));
    };
    if (!formatLivesOn && hasFormat(oldest()))
        return absence(catalog, from, to, instruction.layout->format, hasFormat);
    return absence(catalog, from, to, form.name, hasId);
}

/// " It ports to gfx1030w64.", if another mode of the chip has what this one lacks.
std::string otherMode(const Catalog& catalog, const Isa& from, const Meaning& meaning, const Isa& to,
                      const Context& context) {
    if (to.formsOf(meaning.id).empty()) return {};
    for (const Target& other : catalog.targets()) {
        if (other.llvm.cpu == to.target().llvm.cpu && other.name != to.target().name &&
            other.name != from.target().name && other.lanes == from.target().lanes &&
            express(catalog.isa(other), meaning, context))
            return fmt::format(" It ports to {}.", other.name);
    }
    return {};
}

Fix offerOf(const Isa& to, const Assembled& nearest, std::string_view difference, const Context& context) {
    return {fmt::format("the nearest is {}, which {}", nearest.instruction.form->name, difference),
            textOf(to, nearest, context)};
}

/// The nearest instruction with the same operands, less or plus one that is implied, such as a carry.
std::optional<Fix> offerFor(const Isa& from, const Instruction& instruction, const Meaning& meaning,
                            const Isa& to, const Context& context) {
    for (const auto& [id, difference] : from.identityOf(*instruction.form).nearest) {
        for (const Form* form : to.formsOf(id)) {
            Meaning near = meaning;
            for (Meaning::Value& value : near.values) {
                const Operand& operand = *instruction.layout->findOperand(value.operand.name);
                value.isDefault |= operand.access == Access::Write && operand.index > 0;
                value.isDefault |= value.operand.text == operand.implicitRegister && operand.has(0);
            }
            for (const Operand& operand : to.layoutOf(*form).operands) {
                if (operand.implicitRegister.empty() ||
                    instruction.layout->findOperand(operand.name) != nullptr)
                    continue;
                near.values.push_back({{operand.name, operand.implicitRegister}});
            }
            const auto assembled = express(to, *form, near, context);
            if (assembled) return offerOf(to, *assembled, difference, context);
        }
    }
    return std::nullopt;
}

/// The operand, if any, that one side writes and the other does not have.
const Operand* extraResult(const Layout& layout, const Layout& other) {
    const auto found = std::ranges::find_if(layout.operands, [&](const Operand& operand) {
        return operand.access == Access::Write && other.findOperand(operand.name) == nullptr;
    });
    return found == layout.operands.end() ? nullptr : &*found;
}

/// A lane mask in a wave of the other size: `vcc` and `vcc_lo`, or `s[2:3]` and `s2`.
std::string resizedMask(const std::string& text, const RegisterRange& range) {
    const size_t digits = text.find_first_of("[0123456789");
    if (digits == std::string::npos)
        return range.count == 2 ? text + "_lo" : text.substr(0, text.rfind("_lo"));
    const int first = std::stoi(text.substr(digits + (range.count == 2 ? 1 : 0)));
    const std::string bank = text.substr(0, digits);
    return range.count == 2 ? fmt::format("{}{}", bank, first)
                            : fmt::format("{}[{}:{}]", bank, first, first + 1);
}

/// The same instruction with its lane masks resized, or without one that the target does not write.
std::optional<Fix> offerOtherMasks(const Isa& from, const Instruction& instruction, const Meaning& meaning,
                                   const Isa& to, const Context& context) {
    for (const Form* form : formsFor(to, meaning)) {
        Meaning near = meaning;
        std::string difference;
        for (Meaning::Value& value : near.values) {
            const Operand& ours = *instruction.layout->findOperand(value.operand.name);
            const Operand* theirs = to.layoutOf(*form).findOperand(ours.name);
            const RegisterRange range = from.kindOf(ours).registers(instruction, ours);
            if (range.file != 's') continue;
            if (theirs == nullptr && ours.access == Access::Write) {
                value.isDefault = true;
                difference = fmt::format("does not write {}", value.operand.text);
            } else if (theirs != nullptr && from.classOf(ours).integerOr("dwords", 1) !=
                                                to.classOf(*theirs).integerOr("dwords", 1)) {
                value.operand.text = resizedMask(value.operand.text, range);
                difference = fmt::format("has lane masks of {} bits", range.count == 2 ? 32 : 64);
            }
        }
        if (difference.empty()) continue;
        if (const auto assembled = express(to, *form, near, context))
            return offerOf(to, *assembled, difference, context);
    }
    return std::nullopt;
}

/// The same instruction where it needs one more result, which can go where it writes in any case.
std::optional<Fix> offerRepeatedResult(const Instruction& instruction, const Meaning& meaning, const Isa& to,
                                       const Context& context) {
    for (const Form* form : formsFor(to, meaning)) {
        const Layout& layout = to.layoutOf(*form);
        const Operand* extra = extraResult(layout, *instruction.layout);
        if (extra == nullptr || layout.implicitWrites.empty()) continue;
        Meaning near = meaning;
        near.values.push_back({{extra->name, layout.implicitWrites.back()}});
        if (const auto assembled = express(to, *form, near, context))
            return offerOf(
                to, *assembled,
                fmt::format("also writes {}: here {} once more", extra->name, layout.implicitWrites.back()),
                context);
    }
    return std::nullopt;
}

/// The first value in a class's `near` that does the most of what is wanted, and nothing else.
const Setting* closestValue(const Setting& operandClass, const Operand& operand,
                            const std::set<std::string>& wanted) {
    const Setting* closest = nullptr;
    size_t most = 0;
    for (const Setting& entry : operandClass.entriesOf("near")) {
        // Flags that share a class each have the entry of their own name.
        if (operand.keys.empty() && entry.key != operand.name) continue;
        const std::vector<std::string> words = entry.words();
        if (words.size() <= most ||
            !std::ranges::all_of(words, [&](const auto& word) { return wanted.contains(word); }))
            continue;
        closest = &entry;
        most = words.size();
    }
    return closest;
}

/// An instruction with the modifiers that come closest to those that the target lacks.
std::optional<Assembled> withClosestModifiers(const Meaning& meaning, const std::string& id, const Isa& to,
                                              const Context& context) {
    Meaning bare = meaning;
    std::set<std::string> wanted;
    for (const Meaning::Value& value : meaning.values) {
        for (std::string& word :
             Setting{.type = Setting::Type::Text, .string = value.gist.value_or("")}.words())
            wanted.insert(std::move(word));
    }
    if (std::erase_if(bare.values, [](const Meaning::Value& value) { return value.gist.has_value(); }) == 0)
        return std::nullopt;
    for (const Form* form : to.formsOf(id)) {
        Meaning near = bare;
        std::set<std::string> lost = wanted;
        for (const Operand& operand : to.layoutOf(*form).operands) {
            const Setting* closest = closestValue(to.classOf(operand), operand, wanted);
            if (closest == nullptr) continue;
            near.values.push_back({{operand.name, closest->key}});
            for (const std::string& word : closest->words()) lost.erase(word);
        }
        if (lost.contains(kEssential)) continue;
        if (auto assembled = express(to, *form, near, context)) return std::move(*assembled);
    }
    return std::nullopt;
}

/// Those modifiers on the same instruction, or else on one that is near it.
std::optional<Fix> offerOtherModifiers(const Identity& identity, const Meaning& meaning, const Isa& to,
                                       const Context& context) {
    std::vector<Identity::Near> choices{{identity.id, "has modifiers of a similar meaning, not the same"}};
    if (to.formsOf(identity.id).empty()) choices = identity.nearest;
    for (const auto& [id, difference] : choices) {
        if (const auto assembled = withClosestModifiers(meaning, id, to, context))
            return offerOf(to, *assembled, difference, context);
    }
    return std::nullopt;
}

void noteDifferences(const Isa& from, const Instruction& source, const Isa& to, const Context& context,
                     Ported& ported) {
    const Instruction& result = ported.assembled.instruction;
    const std::string& label = to.target().label;
    const auto secondName = [](const Form& form) { return form.second.value_or(Half{}).name; };
    ported.renamed = !ported.swapped && (result.form->name != source.form->name ||
                                         secondName(*result.form) != secondName(*source.form));
    if (ported.swapped) {
        ported.notes.push_back(
            fmt::format("{} does this with {}, the sources exchanged.", label, result.form->name));
    } else {
        for (const Operand& operand : source.layout->operands) {
            const Operand* counterpart = result.layout->findOperand(operand.name);
            if (counterpart == nullptr || !operand.tiedTo.empty()) continue;
            if (operand.access == Access::Write && counterpart->access == Access::ReadWrite) {
                ported.notes.push_back(fmt::format("{} keeps the rest of {}, which {} clears.", label,
                                                   operand.name, from.target().label));
            } else if (operand.access == Access::ReadWrite && counterpart->access == Access::Write) {
                ported.notes.push_back(fmt::format("{} clears the rest of {}, which {} keeps.", label,
                                                   operand.name, from.target().label));
            }
            const std::string caveat = to.classOf(*counterpart).textOr("caveat");
            if (!caveat.empty() && caveat != from.classOf(operand).textOr("caveat"))
                ported.notes.push_back(fmt::format("On {}, {}.", label, caveat));
            const std::string before = printOperand(from, source, operand, context);
            const std::string after = printOperand(to, result, *counterpart, context);
            if (before == after ||
                (operand.modifier && to.kindOf(*counterpart).isDefault(result, *counterpart)))
                continue;
            ported.rewritten = true;
            // Naming a register's half, or no longer naming it, is only spelling.
            if (before.starts_with(after + '.') || after.starts_with(before + '.')) continue;
            if (printOperand(from, source, operand, context, Notation::Portable).empty()) continue;
            const int64_t unit = to.classOf(*counterpart).integerOr("unit", 1);
            if (unit == from.classOf(operand).integerOr("unit", 1)) {
                ported.notes.push_back(fmt::format("On {}, {} is written {}.", label, before, after));
            } else {
                ported.notes.push_back(fmt::format("{} counts {} in {}: {} becomes {}.", label, operand.name,
                                                   unit == 1 ? "bytes" : fmt::format("{}-byte units", unit),
                                                   before, after));
            }
        }
    }
    for (const Operand& operand : result.layout->operands) {
        if (source.layout->findOperand(operand.name) != nullptr) continue;
        if (const std::string caveat = to.classOf(operand).textOr("caveat"); !caveat.empty())
            ported.notes.push_back(fmt::format("On {}, {}.", label, caveat));
        ported.rewritten |= operand.modifier && !to.kindOf(operand).isDefault(result, operand);
    }
    ported.rewritten |= source.form->suffixPrinted && source.form->suffix != result.form->suffix;
    if (result.size != source.size && result.layout->format == source.layout->format) {
        ported.notes.push_back(fmt::format("The line {} from {} to {} bytes.",
                                           result.size > source.size ? "grows" : "shrinks", source.size,
                                           result.size));
    }
    if (std::string reused = reusedName(from, *source.form, to); !reused.empty())
        ported.notes.push_back(std::move(reused));
}

}  // namespace

std::expected<Ported, NoPort> port(const Catalog& catalog, const Isa& from, const Instruction& instruction,
                                   const Isa& to, const Context& context) {
    if (from.dialect().architecture != to.dialect().architecture) {
        return std::unexpected(NoPort{fmt::format("This is an {} instruction; {} is another architecture.",
                                                  from.dialect().title, to.target().label)});
    }
    const Instruction source = withoutAlias(from, instruction, context);
    if (&from == &to) return Ported{{source, bitsOf(from, source), {}, contextAfter(from, source, context)}};

    const Meaning meaning = meaningOf(from, source, context);
    auto assembled = express(to, meaning, context);
    bool swapped = false;
    if (!assembled) {
        const auto commuted = commutedMeaning(from, source, context);
        auto partner = commuted.and_then([&](const Meaning& other) { return express(to, other, context); });
        if (!partner) {
            std::optional<Fix> offer = offerOtherMasks(from, source, meaning, to, context);
            if (!offer) offer = offerRepeatedResult(source, meaning, to, context);
            if (!offer) offer = offerFor(from, source, meaning, to, context);
            if (!offer) offer = offerOtherModifiers(from.identityOf(*source.form), meaning, to, context);
            return std::unexpected(NoPort{whyNot(catalog, from, source, to, assembled.error()) +
                                              otherMode(catalog, from, meaning, to, context),
                                          std::move(offer)});
        }
        assembled = std::move(partner);
        swapped = true;
    }
    if (const Operand* extra = extraResult(*assembled->instruction.layout, *source.layout)) {
        const std::string written = printOperand(to, assembled->instruction, *extra, context);
        const std::string& name = assembled->instruction.form->name;
        return std::unexpected(
            NoPort{fmt::format("On {}, {} also writes {}.", to.target().label, name, written),
                   offerOf(to, *assembled, "also writes " + written, context)});
    }
    if (const auto dependence = dependenceOnWaveSize(from, source, to, context)) {
        return std::unexpected(
            NoPort{fmt::format("A wave has {} lanes on {}, and {} on {}.{}", to.target().lanes,
                               to.target().name, from.target().lanes, from.target().name,
                               otherMode(catalog, from, meaning, to, context)),
                   offerOf(to, *assembled, *dependence, context)});
    }
    Ported ported{.assembled = std::move(*assembled), .swapped = swapped};
    noteDifferences(from, source, to, context, ported);
    return ported;
}

}  // namespace isax
