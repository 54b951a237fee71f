#include "core/codec/assembler.h"

#include <algorithm>

#include "core/codec/form_check.h"
#include "core/codec/form_matcher.h"

namespace isax {
namespace {

/// Calls `attempt(form, stem)` on each form that the mnemonic may name, until it returns true.
template <typename Attempt>
bool anyCandidate(const Isa& isa, Scanner scanner, Attempt attempt) {
    const std::string_view head = scanner.peekWord();
    const uint32_t start = scanner.position();
    constexpr size_t kLongestStem = 64;
    for (size_t length = std::min(head.size(), kLongestStem); length > 0; --length) {
        for (const Form* form : isa.formsSpelled(head.substr(0, length))) {
            if (attempt(*form, TextSpan{start, start + static_cast<uint32_t>(length)})) return true;
        }
        if (!isa.hasMnemonicOperands()) break;
    }
    return false;
}

/// Of the word after the mnemonic, and of that after the first comma.
std::array<uint32_t, 2> initialsOf(Scanner scanner) {
    scanner.tokenStart();
    while (isWordChar(*scanner.rest().data()) || *scanner.rest().data() == '.') scanner.skip(1);
    const uint32_t first = initialOf(scanner.peek());
    scanner.takeWord();
    return {first, scanner.take(',') ? initialOf(scanner.peek()) : kAnyInitial};
}

/// Tries forms without explaining, and gives up on reaching `last` if that is not null.
bool matchQuickly(const Isa& isa, std::string_view statement, const Context& context, const Form* last,
                  Assembled& result) {
    thread_local std::string folded;
    foldInto(folded, statement);
    const Scanner scanner(statement, folded);
    FormMatcher matcher(isa, scanner, context, Notation::Native, false, result);
    const auto initials =
        isa.hasMnemonicOperands() ? initialsOf(scanner) : std::array{kAnyInitial, kAnyInitial};
    bool matched = false;
    anyCandidate(isa, scanner, [&](const Form& form, TextSpan stem) {
        if (&form == last) return true;
        const std::array<uint32_t, 2>& wanted = isa.bound(form).initials;
        matched = (wanted[0] & initials[0]) != 0 && (wanted[1] & initials[1]) != 0 &&
                  matcher.matchStatement(form, stem);
        return matched;
    });
    return matched;
}

/// How many of the form's modifiers the statement names: a line with `row_shl` is a DPP line, however early
/// it goes wrong.
size_t modifiersNamed(const BoundLayout& bound, Scanner scanner) {
    size_t count = 0;
    while (!scanner.atEnd()) {
        const std::string_view word = scanner.takeWord();
        if (word.empty()) scanner.skip(1);
        if (std::ranges::contains(bound.keywords, word, &BoundLayout::Keyword::word)) ++count;
    }
    return count;
}

/// Where two forms want different operands in one place, the message offers both.
void offerAlternative(const Isa& isa, const Form& form, const Failure& other, Failure& best) {
    if (best.missing == nullptr || other.missing == nullptr || other.missing->name == best.missing->name)
        return;
    const std::string accepted = isa.kindOf(*other.missing).accepts(isa.layoutOf(form), *other.missing);
    if (best.message.contains(accepted)) return;
    const std::string alternative = fmt::format(" or {} ({})", other.missing->name, accepted);
    best.message.insert(best.expectedEnd, alternative);
    best.expectedEnd += alternative.size();
}

/// Where a mnemonic starts no form, it may still end a pair.
void explainSecondHalf(const Isa& isa, std::string_view mnemonic, Refusal& refusal) {
    for (const Form& form : isa.tables().forms) {
        if (!form.second || form.second->name != mnemonic) continue;
        refusal.closest = &form;
        refusal.diagnostic.message =
            fmt::format("{} can only be the second half of a pair, after '{}'", mnemonic, kPairMark);
        return;
    }
}

std::expected<Assembled, Refusal> assembleExplaining(const Isa& isa, std::string_view statement,
                                                     const Context& context) {
    const std::string folded = fold(statement);
    Scanner start(statement, folded);
    const TextSpan head = start.nextToken();

    Assembled assembled;
    FormMatcher matcher(isa, start, context, Notation::Native, true, assembled);
    Refusal refusal;
    refusal.diagnostic = {head, head.empty() ? "expected an instruction"
                                             : fmt::format("{} has no instruction '{:.60}'",
                                                           isa.target().name, head.in(statement))};
    refusal.spans.mnemonic = head;
    refusal.next = {context.address, context.block.advanced()};

    std::tuple<size_t, uint32_t, bool> best{0, 0, false};
    Failure furthest;
    const bool matched = anyCandidate(isa, start, [&](const Form& form, TextSpan stem) {
        if (matcher.matchStatement(form, stem)) return true;
        Failure failure = matcher.failure();
        const bool sharesOnlyAPrefix = failure.progress < 2 * head.end - 1;
        // A 16-bit form's limits are worth stating only if no wider form gets as far.
        const std::tuple score{modifiersNamed(isa.bound(form), start), failure.progress,
                               isa.layoutOf(form).size > 2};
        if (score == best) offerAlternative(isa, form, failure, furthest);
        if (sharesOnlyAPrefix || score <= best) return false;
        best = score;
        furthest = std::move(failure);
        refusal = {
            {furthest.span}, &form, assembled.spans, contextAfter(isa, assembled.instruction, context)};
        return false;
    });
    if (matched) return assembled;
    if (refusal.closest != nullptr) refusal.diagnostic.message = std::move(furthest.message);
    if (refusal.closest == nullptr) explainSecondHalf(isa, head.in(folded), refusal);
    return std::unexpected(std::move(refusal));
}

}  // namespace

std::optional<Assembled> tryAssemble(const Isa& isa, std::string_view statement, const Context& context,
                                     const Form* before) {
    std::optional<Assembled> assembled(std::in_place);
    if (!matchQuickly(isa, statement, context, before, *assembled)) assembled.reset();
    return assembled;
}

std::expected<Assembled, Refusal> assemble(const Isa& isa, std::string_view statement,
                                           const Context& context) {
    std::expected<Assembled, Refusal> assembled;
    if (!matchQuickly(isa, statement, context, nullptr, *assembled) || assembled->warned) {
        assembled = assembleExplaining(isa, statement, context);
    }
    return assembled;
}

Bits bitsOf(const Isa& isa, const Instruction& instruction) {
    const Form& form = *instruction.form;
    const BoundLayout& bound = isa.bound(form);
    Instruction whole = instruction;
    for (const auto& [from, to] : bound.copies) whole.values[to] = whole.values[from];
    Bits bits = bound.packing.pack(whole);
    bits.words[0] &= ~static_cast<uint32_t>(form.mask);
    bits.words[1] &= ~static_cast<uint32_t>(form.mask >> 32);
    bits.merge(form.match);
    return bits;
}

std::expected<Assembled, std::string> assembleForm(const Isa& isa, const Form& form,
                                                   std::span<const OperandText> operands,
                                                   const Context& context) {
    const std::string nothing;
    Assembled assembled;
    FormMatcher matcher(isa, Scanner(nothing, nothing), context, Notation::Portable, true, assembled);
    if (matcher.matchOperands(form, operands)) return assembled;
    return std::unexpected(matcher.failure().message);
}

}  // namespace isax
