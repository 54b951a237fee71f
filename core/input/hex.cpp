#include "core/input/hex.h"

#include <fmt/format.h>

#include <charconv>

#include "core/codec/scanner.h"

namespace isax {
namespace {

void appendLittleEndian(uint32_t value, size_t size, std::vector<uint8_t>& bytes) {
    for (size_t index = 0; index < size; ++index) bytes.push_back(static_cast<uint8_t>(value >> (8 * index)));
}

bool appendGroup(const Dialect& dialect, std::string_view group, std::vector<uint8_t>& bytes) {
    const bool prefixed = group.starts_with("0x");
    const std::string_view digits = group.substr(prefixed ? 2 : 0);
    uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, 16);
    if (error != std::errc{} || end != digits.end()) return false;

    if (digits.size() == 2 || (digits.size() == 1 && prefixed)) {
        appendLittleEndian(value, 1, bytes);
    } else if (digits.size() == 8 && dialect.unitBytes == 2) {
        appendLittleEndian(value >> 16, 2, bytes);
        appendLittleEndian(value, 2, bytes);
    } else if (digits.size() == 4 || digits.size() == 8) {
        appendLittleEndian(value, digits.size() / 2, bytes);
    } else {
        return false;
    }
    return true;
}

}  // namespace

tl::expected<void, Diagnostic> readHexLine(const Dialect& dialect, std::string_view line,
                                           std::vector<uint8_t>& bytes) {
    const std::string folded = fold(line);
    Scanner scanner(line, folded);
    const size_t before = bytes.size();
    while (!scanner.atEnd()) {
        const char next = scanner.peek();
        if (next == '#' || next == ';' || next == '@' || scanner.rest().starts_with("//")) break;
        if (scanner.take(',') || scanner.take('[') || scanner.take(']')) continue;
        const TextSpan group = scanner.nextToken();
        if (!appendGroup(dialect, scanner.takeWord(), bytes)) {
            bytes.resize(before);
            return tl::unexpected(Diagnostic{
                group, fmt::format("'{:.40}' is not a byte, halfword or dword: write 2, 4 or 8 hex digits",
                                   group.in(line))});
        }
    }
    return {};
}

std::string hexBytes(std::span<const uint8_t> bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, " "));
}

}  // namespace isax
