#include "core/analysis/advice.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/commute.h"
#include "core/analysis/meaning.h"
#include "core/analysis/port.h"
#include "core/analysis/spelling.h"
#include "core/catalog/target_lists.h"
#include "core/codec/trace.h"

namespace isax {
namespace {

class Adviser {
public:
    Adviser(const Catalog& catalog, const Isa& isa, std::string_view statement, const Context& context,
            const Refusal& refusal)
        : catalog_(catalog),
          isa_(isa),
          statement_(statement),
          context_(context),
          closest_(refusal.closest),
          diagnostic_(refusal.diagnostic) {
        const std::string folded = fold(statement);
        head_ = Scanner(statement, folded).nextToken();
        word_ = head_.in(folded);
    }

    Diagnostic advise() {
        if (nameOtherMode()) return std::move(diagnostic_);
        const bool explained = consultOtherTargets();
        if (!explained && closest_ == nullptr && !nameOtherSpelling()) suggestSpelling();
        if (!diagnostic_.fix) tryOtherSuffixes();
        if (!diagnostic_.fix) tryBlockSuffix();
        return std::move(diagnostic_);
    }

private:
    bool nameOtherMode() {
        for (const Target* target : modesOf(catalog_.targets(), isa_.target())) {
            const std::vector<std::string> modes = modesBeyond(*target, isa_.target());
            const Isa& other = catalog_.isa(*target);
            const auto there = modes.empty() ? std::nullopt : tryAssemble(other, statement_, context_);
            if (!there) continue;
            diagnostic_.message =
                fmt::format("the line is legal in {} mode, not {}: {}", fmt::join(modes, " and "),
                            fmt::join(modesBeyond(isa_.target(), *target), " and "), diagnostic_.message);
            diagnostic_.worksOn = {target->name};
            const auto ported = port(catalog_, other, there->instruction, isa_, context_);
            diagnostic_.fix = ported ? fixFor(*there->instruction.form, *ported) : ported.error().offer;
            if (!ported && diagnostic_.fix) diagnostic_.fix->label = "write " + diagnostic_.fix->statement;
            return true;
        }
        return false;
    }

    /// The other chips of this architecture, nearest first, then the rest.
    [[nodiscard]] std::vector<const Target*> otherTargets() const {
        const Target* own = catalog_.findTarget(isa_.target().name);
        const Target* root = &rootOf(catalog_.targets(), *own);
        std::vector<const Target*> others;
        for (const Target& target : catalog_.targets()) {
            if (target.chip.empty() && !sameChip(target, *own) && (closest_ == nullptr || isSibling(target)))
                others.push_back(&target);
        }
        std::ranges::stable_sort(others, {}, [&](const Target* other) {
            return std::tuple(!isSibling(*other), !other->base.empty(), std::abs(other - root));
        });
        return others;
    }

    [[nodiscard]] bool isSibling(const Target& target) const {
        return target.dialect.architecture == isa_.dialect().architecture;
    }

    [[nodiscard]] std::string withMnemonic(std::string_view mnemonic) const {
        return fmt::format("{}{}{}", statement_.substr(0, head_.begin), mnemonic,
                           statement_.substr(head_.end));
    }

    bool consultOtherTargets() {
        bool explained = false;
        std::vector<const Target*> accepting;
        for (const Target* target : otherTargets()) {
            const Isa& other = catalog_.isa(*target);
            const std::optional<Assembled> there = tryAssemble(other, statement_, context_);
            if (!there) continue;
            // A chip that only varies one that is listed would add nothing.
            if (!std::ranges::contains(accepting, &rootOf(catalog_.targets(), *target)))
                accepting.push_back(target);
            if (!explained && isSibling(*target)) explained = explainByPort(other, there->instruction);
        }
        std::ranges::sort(accepting);
        for (const Target* target : accepting) diagnostic_.worksOn.push_back(target->name);
        return explained || !accepting.empty();
    }

    /// Where the mnemonic is at fault, says what it meant on the target that accepts the line.
    bool explainByPort(const Isa& other, const Instruction& meant) {
        const Identity& identity = other.identityOf(*meant.form);
        if (closest_ != nullptr && isa_.identityOf(*closest_).id == identity.id) return false;

        const auto ported = port(catalog_, other, meant, isa_, context_);
        if (closest_ != nullptr) {
            const auto near =
                std::ranges::find(identity.nearest, isa_.identityOf(*closest_).id, &Identity::Near::first);
            diagnostic_.message = fmt::format("on {} {} {}", isa_.target().name, closest_->name,
                                              near != identity.nearest.end()
                                                  ? near->second
                                                  : "is another instruction than on " + other.target().name);
        } else if (ported) {
            diagnostic_.message = fmt::format("{} is the {} spelling, which {} does not have", word_,
                                              other.target().label, isa_.target().name);
        } else {
            diagnostic_.message = ported.error().reason;
            diagnostic_.message.pop_back();  // Its full stop.
        }
        diagnostic_.span = head_;
        diagnostic_.fix = ported ? fixFor(*meant.form, *ported) : ported.error().offer;
        return true;
    }

    /// Changes only the mnemonic if that is enough, so that the rest stays as the user wrote it.
    [[nodiscard]] Fix fixFor(const Form& written, const Ported& ported) const {
        const Form& form = *ported.assembled.instruction.form;
        const bool suffixed = !written.suffix.empty() && word_.ends_with(written.suffix);
        const std::string renamed = withMnemonic(suffixed ? form.name + form.suffix : form.name);
        const std::optional<Assembled> assembled = tryAssemble(isa_, renamed, context_);
        if (assembled && assembled->bits == ported.assembled.bits) return {"write " + form.name, renamed};
        std::string text = textOf(isa_, ported.assembled, context_);
        return {"write " + text, text};
    }

    /// For a line that assembles nowhere: its mnemonic may still be another target's.
    bool nameOtherSpelling() {
        for (const Target* target : otherTargets()) {
            const Isa& other = catalog_.isa(*target);
            const auto theirs = other.formsSpelled(word_);
            if (theirs.empty()) continue;
            const auto ours = isa_.formsOf(other.identityOf(*theirs[0]).id);
            if (ours.empty()) {
                diagnostic_.message += fmt::format("; {} has it", target->name);
            } else if (ours[0]->name != theirs[0]->name) {
                diagnostic_.message += fmt::format("; here that operation is {}", ours[0]->name);
            } else {
                diagnostic_.message = fmt::format("on {}, {} has no {} form", isa_.target().name,
                                                  ours[0]->name, theirs[0]->suffix);
            }
            return true;
        }
        const size_t cut = word_.rfind('_');
        if (cut == std::string::npos || isa_.formsSpelled(word_.substr(0, cut)).empty()) return false;
        diagnostic_.message = fmt::format("on {}, {} has no {} form", isa_.target().name,
                                          word_.substr(0, cut), word_.substr(cut));
        return true;
    }

    void suggestSpelling() {
        std::vector<std::string> spellings = nearestSpellings(isa_, word_);
        std::vector<std::string> fitting = spellings;
        std::erase_if(fitting, [&](const std::string& spelling) {
            return !tryAssemble(isa_, withMnemonic(spelling), context_);
        });
        if (fitting.size() == 1) {
            diagnostic_.fix = Fix{"write " + fitting[0], withMnemonic(fitting[0])};
            return;
        }
        if (!fitting.empty()) spellings = fitting;
        constexpr size_t kMostSuggested = 4;
        spellings.resize(std::min(spellings.size(), kMostSuggested));
        if (!spellings.empty())
            diagnostic_.message += fmt::format("; near spellings: {}", fmt::join(spellings, ", "));
    }

    void tryOtherSuffixes() {
        const size_t cut = word_.rfind('_');
        if (cut == std::string::npos) return;
        const std::string base = word_.substr(0, cut);
        const std::optional<Assembled> assembled = tryAssemble(isa_, withMnemonic(base), context_);
        if (!assembled) return;

        const Form& form = *assembled->instruction.form;
        diagnostic_.fix = Fix{"write " + form.mnemonic(), withMnemonic(form.mnemonic())};
        const auto commuted = commute(isa_, assembled->instruction, context_);
        if (!commuted) return;
        for (const Assembled& other : otherEncodings(isa_, commuted->instruction, context_)) {
            if (other.instruction.form->suffix != word_.substr(cut)) continue;
            diagnostic_.fix->label += ", or swap the sources: " + textOf(isa_, other, context_);
        }
    }

    /// A line that is right but for its condition: the same bits, read inside the block, spell it.
    void tryBlockSuffix() {
        if (!context_.block.open()) return;
        const std::optional<Assembled> outside = tryAssemble(isa_, statement_, {context_.address, {}});
        if (!outside) return;
        const Trace inside =
            trace(isa_, toCode(isa_.dialect(), outside->bits, outside->instruction.size).bytes(), context_);
        if (inside.status != Status::Valid) return;
        diagnostic_.fix = Fix{fmt::format("write {}", inside.mnemonic.in(inside.text)), inside.text};
    }

    const Catalog& catalog_;
    const Isa& isa_;
    std::string_view statement_;
    const Context& context_;
    const Form* closest_;
    Diagnostic diagnostic_;
    TextSpan head_;
    std::string word_;
};

}  // namespace

Diagnostic advise(const Catalog& catalog, const Isa& isa, std::string_view statement, const Context& context,
                  const Refusal& refusal) {
    return Adviser(catalog, isa, statement, context, refusal).advise();
}

}  // namespace isax
