#include "core/codec/assembler.h"

#include <algorithm>

#include "core/codec/form_check.h"
#include "core/codec/form_matcher.h"

namespace isax {
namespace {

/// Calls `attempt(form, scanner after the stem, mnemonic start)` on each candidate until it returns true.
template <typename Attempt>
void forEachCandidate(const Isa& isa, std::string_view statement, const std::string& folded,
                      Attempt attempt) {
    Scanner scanner(statement, folded);
    const std::string_view head = scanner.peekWord();
    const uint32_t start = scanner.position();
    constexpr size_t kLongestStem = 64;
    for (size_t length = std::min(head.size(), kLongestStem); length > 0; --length) {
        scanner.moveTo(start + static_cast<uint32_t>(length));
        for (const Form* form : isa.formsSpelled(head.substr(0, length))) {
            if (attempt(*form, scanner, start)) return;
        }
        if (!isa.hasMnemonicOperands()) return;
    }
}

/// How many of the form's modifiers the statement names: a line with `row_shl` is a DPP line, however early
/// it goes wrong.
size_t modifiersNamed(const BoundLayout& bound, Scanner scanner) {
    size_t count = 0;
    while (!scanner.atEnd()) {
        const std::string_view word = scanner.takeWord();
        if (word.empty()) scanner.skip(1);
        if (std::ranges::find(bound.keywords, word, &BoundLayout::Keyword::word) != bound.keywords.end())
            ++count;
    }
    return count;
}

/// Where two forms want different operands in one place, the message offers both.
void offerAlternative(const Isa& isa, const Form& form, const Failure& other, Failure& best) {
    if (best.missing == nullptr || other.missing == nullptr || other.missing->name == best.missing->name)
        return;
    const std::string accepted = isa.kindOf(*other.missing).accepts(isa.layoutOf(form), *other.missing);
    if (best.message.find(accepted) != std::string::npos) return;
    const std::string alternative = fmt::format(" or {} ({})", other.missing->name, accepted);
    best.message.insert(best.expectedEnd, alternative);
    best.expectedEnd += alternative.size();
}

tl::expected<Assembled, Refusal> assembleExplaining(const Isa& isa, std::string_view statement,
                                                    const Context& context) {
    const std::string folded = fold(statement);
    Scanner start(statement, folded);
    const TextSpan head = start.nextToken();

    std::optional<Assembled> assembled;
    Refusal refusal;
    refusal.diagnostic = {head, head.empty() ? "expected an instruction"
                                             : fmt::format("{} has no instruction '{:.60}'",
                                                           isa.target().name, head.in(statement))};
    refusal.spans.mnemonic = head;
    refusal.next = {context.address, context.block.advanced()};

    std::pair<size_t, uint32_t> best{0, 0};
    Failure furthest;
    forEachCandidate(isa, statement, folded, [&](const Form& form, Scanner scanner, uint32_t mnemonicStart) {
        FormMatcher matcher(isa, form, scanner, context, Notation::Native, true);
        if (matcher.matchStatement(mnemonicStart)) {
            assembled = matcher.result();
            return true;
        }
        Failure failure = matcher.failure();
        const bool sharesOnlyAPrefix = failure.progress < 2 * head.end - 1;
        const std::pair score{modifiersNamed(isa.bound(form), scanner), failure.progress};
        if (score == best) offerAlternative(isa, form, failure, furthest);
        if (sharesOnlyAPrefix || score <= best) return false;
        best = score;
        furthest = std::move(failure);
        refusal = {{furthest.span},
                   &form,
                   matcher.state().spans,
                   contextAfter(isa, matcher.state().instruction, context)};
        return false;
    });
    if (assembled) return std::move(*assembled);
    if (refusal.closest != nullptr) refusal.diagnostic.message = std::move(furthest.message);
    return tl::unexpected(std::move(refusal));
}

}  // namespace

std::optional<Assembled> tryAssemble(const Isa& isa, std::string_view statement, const Context& context) {
    thread_local std::string folded;
    foldInto(folded, statement);
    std::optional<Assembled> assembled;
    forEachCandidate(isa, statement, folded, [&](const Form& form, Scanner scanner, uint32_t mnemonicStart) {
        FormMatcher matcher(isa, form, scanner, context, Notation::Native, false);
        if (matcher.matchStatement(mnemonicStart)) assembled.emplace(matcher.result());
        return assembled.has_value();
    });
    return assembled;
}

tl::expected<Assembled, Refusal> assemble(const Isa& isa, std::string_view statement,
                                          const Context& context) {
    std::optional<Assembled> assembled = tryAssemble(isa, statement, context);
    if (assembled && !assembled->warned) return std::move(*assembled);
    return assembleExplaining(isa, statement, context);
}

Bits bitsOf(const Isa& isa, const Instruction& instruction) {
    Bits bits = isa.bound(*instruction.form).packing.pack(instruction);
    bits.merge(instruction.form->match);
    return bits;
}

tl::expected<Assembled, std::string> assembleForm(const Isa& isa, const Form& form,
                                                  std::span<const OperandText> operands,
                                                  const Context& context) {
    const std::string nothing;
    FormMatcher matcher(isa, form, Scanner(nothing, nothing), context, Notation::Portable, true);
    if (matcher.matchOperands(operands)) return matcher.result();
    return tl::unexpected(matcher.failure().message);
}

}  // namespace isax
