#include "core/editing/bit_edits.h"

#include <fmt/core.h>

#include <charconv>

#include "core/codec/scanner.h"

namespace isax {
namespace {

constexpr unsigned kWidestListedField = 10;

unsigned widthOf(const Link& link) {
    unsigned width = 0;
    for (const BitSpan span : link.bits) width += span.width();
    return width;
}

std::expected<FieldChoice, std::string> choose(const Trace& original, const Link& link, uint32_t value) {
    Bits bits = original.bits;
    bits.write(link.bits, value);
    const Trace changed = withBits(original, bits);
    if (changed.status == Status::Invalid) return std::unexpected(changed.reason);
    const Link* same = changed.atBit(link.bits.front().high);
    const bool holdsOperand = link.operand && same != nullptr && same->operand;
    return FieldChoice{value, holdsOperand ? same->meaning : std::string(changed.mnemonic.in(changed.text)),
                       changed.text, bits};
}

}  // namespace

Trace withBits(const Trace& original, const Bits& bits) {
    Code code = toCode(original.isa->dialect(), bits, static_cast<unsigned>(original.bytes.size()));
    std::fill(code.storage.begin() + code.size, code.storage.end(), 0);
    return trace(*original.isa, code.storage, original.context);
}

Bits withBitFlipped(const Trace& original, unsigned bit) {
    Bits bits = original.bits;
    bits.flip(bit);
    return bits;
}

std::vector<FieldChoice> fieldChoices(const Trace& original, const Link& link) {
    const bool listed = widthOf(link) <= kWidestListedField;
    const uint64_t last = listed ? lowMask(widthOf(link)) : link.value;
    std::vector<FieldChoice> choices;
    for (uint64_t value = listed ? 0 : link.value; value <= last; ++value) {
        if (auto choice = choose(original, link, static_cast<uint32_t>(value)))
            choices.push_back(std::move(*choice));
    }
    return choices;
}

std::expected<FieldChoice, std::string> fieldChoice(const Trace& original, const Link& link,
                                                    std::string_view number) {
    const std::string folded = fold(number);
    int base = 10;
    if (folded.starts_with("0x")) base = 16;
    if (folded.starts_with("0b")) base = 2;
    const char* end = folded.data() + folded.size();
    uint64_t value = 0;
    const auto [stop, error] = std::from_chars(folded.data() + (base == 10 ? 0 : 2), end, value, base);
    if (error == std::errc::invalid_argument || stop != end) {
        return std::unexpected(fmt::format("{} has no value called {}", link.name, number));
    }
    if (error != std::errc{} || value > lowMask(widthOf(link))) {
        return std::unexpected(
            fmt::format("{} does not fit in the {} bits of {}", number, widthOf(link), link.name));
    }
    return choose(original, link, static_cast<uint32_t>(value));
}

}  // namespace isax
