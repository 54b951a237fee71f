#include "core/definitions/expansion.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/definitions/decode_tree.h"
#include "core/definitions/documentation.h"
#include "core/definitions/form_builder.h"
#include "core/definitions/overlap.h"
#include "core/definitions/pairs.h"
#include "core/definitions/shadowing.h"
#include "core/lanes/pattern.h"
#include "core/model/parallel.h"

namespace isax {
namespace {

/// One way to encode: a format as it stands, or a variant derived from it.
struct Shape {
    Recipe recipe;
    int64_t opcodeOffset = 0;
    bool derived = false;
};

struct Draft {
    Form form;
    FormSource source;
    int64_t rank = 0;
    std::optional<bool> printSuffix;
};

class TargetExpander {
public:
    TargetExpander(const Architecture& architecture, const Target& target, UsedDefinitions& used)
        : view_(architecture, target, used), builder_(view_, tables_) {}

    void add(const Setting& written) {
        const std::optional<Setting> instruction = view_.specialise(written);
        if (written.entriesOf("encodings").empty()) written.reject(written.key + " has no encodings");
        if (!instruction) return;
        const size_t first = drafts_.size();
        const size_t halvesBefore = halves_.size();
        for (const Setting& encoding : instruction->entriesOf("encodings"))
            addEncoding(*instruction, encoding);
        if (drafts_.size() == first && halves_.size() == halvesBefore) return;

        settleSuffixes(std::span(drafts_).subspan(first));
        Identity identity{written.key, instruction->textOr("commutes_to"), instruction->wordsOf("traits")};
        for (const Setting& near : written.entriesOf("nearest"))
            identity.nearest.emplace_back(near.key, near.text());
        if (const Setting* pattern = instruction->find("lanes")) {
            if (!lanes::parsePattern(pattern->text()))
                pattern->reject("'" + pattern->text() + "' is no pattern of lanes; docs/lanes.md lists them");
            identity.traits.push_back(std::string(lanes::kTraitPrefix) + pattern->text());
        }
        tables_.instructions.push_back(std::move(identity));
    }

    std::unique_ptr<Isa> finish() {
        addPairs();
        std::ranges::stable_sort(drafts_, {}, [&](const Draft& draft) {
            return std::pair(draft.rank, tables_.layouts[draft.form.layout].size);
        });
        std::set<std::string> spellings;
        std::vector<FormSource> sources;
        for (Draft& draft : drafts_) {
            Form& form = draft.form;
            form.shadowed = !form.second && spellings.contains(form.mnemonic());
            spellings.insert({form.name, form.name + form.suffix});
            tables_.forms.push_back(std::move(form));
            sources.push_back(std::move(draft.source));
        }
        std::ranges::stable_sort(tables_.formats, std::greater{},
                                 [](const FormatMark& mark) { return std::popcount(mark.mask); });
        buildDecodeTree(tables_, decodeOrder(tables_, sources));
        const Isa cautious(view_.target(), tables_);
        checkOverlaps(cautious, sources);
        for (size_t index = 0; index < tables_.forms.size(); ++index) {
            Form& form = tables_.forms[index];
            form.shadowed =
                form.shadowed && !form.alias && isEverShadowed(cautious, cautious.tables().forms[index]);
        }
        return std::make_unique<Isa>(view_.target(), tables_);
    }

private:
    const std::vector<Shape>& shapesOf(const Setting& opcode) {
        const auto [entry, isNew] = shapes_.try_emplace(opcode.key);
        std::vector<Shape>& shapes = entry->second;
        if (!isNew) return shapes;

        Recipe base;
        base.addFormat(view_.get("format", opcode.key, opcode));
        shapes.push_back({base});
        for (const std::string& name : view_.namesIn("variant")) {
            for (const Setting& variant : *view_.entries("variant", name)) {
                const Setting* offset = variant.at("from").find(opcode.key);
                if (offset == nullptr) continue;
                Shape shape{variant.find("format") != nullptr ? Recipe{} : base, offset->integer(), true};
                if (const Setting* format = variant.find("format")) {
                    shape.recipe.addFormat(view_.get("format", format->text(), *format));
                }
                if (const Setting* appended = variant.find("append")) {
                    shape.recipe.appendFormat(view_.get("format", appended->text(), *appended));
                }
                shape.recipe.add(
                    {.children = {{.type = Setting::Type::Text, .key = "variant", .string = name}}});
                shape.recipe.add(variant, {"from", "format", "append", "doc"});
                shapes.push_back(std::move(shape));
            }
        }
        return shapes;
    }

    void addEncoding(const Setting& instruction, const Setting& encoding) {
        const auto opcode = std::ranges::find_if(
            encoding.children, [&](const Setting& entry) { return view_.defines("format", entry.key); });
        if (!encoding.isTable() || opcode == encoding.children.end()) {
            encoding.reject("an encoding needs a format's name as the key of its opcode");
        }
        static const std::vector<Setting> kNoSignature(1);
        const std::vector<Setting>* signatures = &kNoSignature;
        const Setting* named = encoding.find("signature");
        if (named == nullptr) named = instruction.find("signature");
        if (named != nullptr) {
            signatures = view_.entries("signature", named->text());
            if (signatures == nullptr || signatures->empty()) {
                named->reject(
                    fmt::format("there is no signature {} on {}", named->text(), view_.target().name));
            }
        }
        for (const Shape& shape : shapesOf(*opcode)) {
            for (const Setting& signature : *signatures) {
                const bool isHalf = shape.recipe.settings().find("halves") != nullptr;
                Recipe recipe = isHalf ? Recipe{} : shape.recipe;
                recipe.add(signature, {"doc"});
                recipe.add(instruction, {"summary", "category", "description", "operation",
                                         "not_tail_predicable", "family", "with", "errata", "see_also",
                                         "commutes_to", "traits", "lanes", "nearest", "encodings"});
                recipe.add(encoding, {opcode->key});
                if (isHalf) {
                    halves_.push_back({{static_cast<uint32_t>(tables_.instructions.size()),
                                        static_cast<uint32_t>(opcode->integer()),
                                        recipe.settings().textOr("name", instruction.key)},
                                       std::move(recipe),
                                       &shape.recipe});
                } else {
                    addForm(instruction.key, recipe, *opcode, shape);
                }
            }
        }
    }

    void addForm(const std::string& id, const Recipe& recipe, const Setting& opcode, const Shape& shape) {
        const Setting& settings = recipe.settings();
        const std::string variant = settings.textOr("variant");
        if (recipe.lists("without", variant)) return;
        if (settings.find("only") != nullptr && !recipe.lists("only", variant)) return;
        std::optional<Form> form = builder_.build(id, recipe, opcode, shape.opcodeOffset, shape.derived);
        if (!form) return;

        form->instruction = static_cast<uint32_t>(tables_.instructions.size());
        if (!shape.derived && !opcode.isText()) markFormat(*form, shape.recipe);
        const Setting* printSuffix = settings.find("print_suffix");
        drafts_.push_back({std::move(*form),
                           {opcode.origin, recipe.words("overrides")},
                           settings.integerOr("rank", 0),
                           printSuffix != nullptr ? std::optional(printSuffix->boolean()) : std::nullopt});
    }

    void addPairs() {
        for (const HalfRecipe& first : halves_) {
            for (const HalfRecipe& second : halves_) {
                const std::optional<Recipe> recipe = pairOf(first, second);
                if (!recipe) continue;
                // Both opcodes are pinned.
                const Setting noOpcode{.type = Setting::Type::Integer, .origin = recipe->settings().origin};
                std::optional<Form> form = builder_.build(first.half.name, *recipe, noOpcode, 0, false);
                if (!form) continue;
                form->instruction = first.half.instruction;
                form->opcode = first.half.opcode;
                form->second = second.half;
                markFormat(*form, *first.format);
                drafts_.push_back({std::move(*form), {noOpcode.origin}});
            }
        }
    }

    void markFormat(const Form& form, const Recipe& format) {
        const Layout& layout = tables_.layouts[form.layout];
        if (std::ranges::contains(tables_.formats, layout.format, &FormatMark::name)) return;
        const Setting* pins = format.settings().find("pin");
        FormatMark mark{layout.format, layout.size};
        Bits mask;
        for (const Field& field : layout.fields) {
            if (field.use == FieldUse::Opcode) {
                if (form.second) mark.firstOpcodeBits = mark.opcodeBits;
                mark.opcodeBits = field.bits;
            }
            if (pins != nullptr && pins->find(field.name) != nullptr) mask.write(field.bits, ~uint64_t{0});
        }
        mark.mask = mask.head();
        mark.match = form.match & mark.mask;
        if (mark.mask != 0 && !mark.opcodeBits.empty()) tables_.formats.push_back(std::move(mark));
    }

    static void settleSuffixes(std::span<Draft> drafts) {
        std::set<std::string> suffixes;
        for (const Draft& draft : drafts) {
            // One that is always printed and only adds to another, as _e64_dpp does, leaves no doubt.
            const auto isExtended = [&](const std::string& other) {
                return !other.empty() && draft.form.suffix.starts_with(other);
            };
            if (draft.printSuffix.value_or(false) && std::ranges::any_of(suffixes, isExtended)) continue;
            if (!draft.form.alias) suffixes.insert(draft.form.suffix);
        }
        for (Draft& draft : drafts)
            draft.form.suffixPrinted = draft.printSuffix.value_or(suffixes.size() > 1);
    }

    TargetView view_;
    IsaTables tables_;
    FormBuilder builder_;
    std::map<std::string, std::vector<Shape>> shapes_;
    std::vector<Draft> drafts_;
    std::vector<HalfRecipe> halves_;
};

void checkReferences(const Architecture& architecture) {
    std::map<std::string_view, const Setting*> byId;
    for (const Setting& instruction : architecture.instructions) byId[instruction.key] = &instruction;
    const auto named = [&](const std::string& id, const Setting& user) -> const Setting& {
        const auto found = byId.find(id);
        if (found == byId.end()) user.reject("there is no instruction " + id);
        return *found->second;
    };
    for (const Setting& instruction : architecture.instructions) {
        for (const Setting& near : instruction.entriesOf("nearest")) named(near.key, near);
        const Setting* partner = instruction.find("commutes_to");
        if (partner != nullptr && named(partner->text(), *partner).textOr("commutes_to") != instruction.key) {
            partner->reject(fmt::format("{} must commute back to {}", partner->text(), instruction.key));
        }
    }
}

}  // namespace

std::vector<std::unique_ptr<Isa>> expand(const Architecture& architecture) {
    checkReferences(architecture);
    std::vector<UsedDefinitions> usedByEach(architecture.targets.size());
    std::vector<std::unique_ptr<Isa>> isas(architecture.targets.size());
    forEachInParallel(isas.size(), [&](size_t index) {
        TargetExpander expander(architecture, architecture.targets[index], usedByEach[index]);
        for (const Setting& instruction : architecture.instructions) expander.add(instruction);
        isas[index] = expander.finish();
    });
    UsedDefinitions used;
    for (UsedDefinitions& each : usedByEach) used.merge(each);
    for (const auto& [section, definitions] : architecture.sections) {
        for (const Setting& definition : definitions) {
            if (isProseSection(section) || used.contains({section, definition.key})) continue;
            if (definition.origin.file < architecture.firstStrictFile) continue;
            definition.reject(fmt::format("nothing uses the {} {}", section, definition.key));
        }
    }
    return isas;
}

}  // namespace isax
