#include "core/export/listing_text.h"

#include <fmt/format.h>

namespace isax {
namespace {

void appendReason(std::string& out, const Decoded& decoded) {
    out.append(nameOf(decoded.status)).append(": ").append(decoded.reason);
}

void appendHex(std::string& out, uint64_t value, unsigned digits) {
    while (digits-- > 0) out += "0123456789abcdef"[(value >> (4 * digits)) & 0xfU];
}

}  // namespace

void appendDirective(std::string& out, const Dialect& dialect, const Bits& bits,
                     std::span<const uint8_t> bytes) {
    const auto to = std::back_inserter(out);
    if (bytes.size() % dialect.unitBytes != 0 || bytes.size() < leastSize(dialect, bytes)) {
        fmt::format_to(to, ".byte {:#04x}", fmt::join(bytes, ", "));
    } else if (dialect.unitBytes == 4) {
        fmt::format_to(to, ".long {:#010x}", fmt::join(std::span(bits.words).first(bytes.size() / 4), ", "));
    } else {
        fmt::format_to(to, ".inst.{} {:#0{}x}", bytes.size() == 2 ? 'n' : 'w', bits.words[0],
                       2 + 2 * bytes.size());
    }
}

void appendDataDirective(std::string& out, std::span<const uint8_t> bytes) {
    const Dialect dwords;
    appendDirective(out, dwords, toBits(dwords, bytes), bytes);
}

void appendColumns(std::string& out, const Dialect& dialect, uint64_t address,
                   std::span<const uint8_t> bytes) {
    appendHex(out, address, address >> 32 != 0 ? 16 : 8);
    out += ": ";
    for (const uint8_t byte : bytes) {
        out += ' ';
        appendHex(out, byte, 2);
    }
    const size_t usual = size_t{2} * dialect.unitBytes;
    out.append(2 + 3 * (usual - std::min(usual, bytes.size())), ' ');
}

std::optional<uint64_t> branchTargetOf(const Isa& isa, const Decoded& decoded, uint64_t address) {
    if (decoded.status == Status::Invalid) return {};
    for (const Operand& operand : decoded.instruction.layout->operands) {
        if (const auto target = isa.kindOf(operand).branchTarget(decoded.instruction, operand, address))
            return target;
    }
    return {};
}

std::string llvmTestLine(const Dialect& dialect, std::string_view text, std::span<const uint8_t> bytes) {
    return fmt::format("{} {} encoding: [{:#04x}]", text, dialect.comments.front(), fmt::join(bytes, ","));
}

void appendPlainLine(std::string& out, const Dialect& dialect, const Decoded& decoded,
                     std::span<const uint8_t> bytes) {
    if (decoded.status == Status::Valid) {
        out.append(decoded.text.view());
    } else {
        appendDirective(out, dialect, decoded.bits, bytes);
        out.append(" ").append(dialect.comments.front()).append(" ");
        if (decoded.text.size() != 0) out.append(decoded.text.view()).append(" is ");
        appendReason(out, decoded);
    }
    out += '\n';
}

void appendListingLine(std::string& out, const Dialect& dialect, uint64_t address, const Decoded& decoded,
                       std::span<const uint8_t> bytes, std::string_view remark) {
    appendColumns(out, dialect, address, bytes);
    if (decoded.status == Status::Invalid) {
        appendDirective(out, dialect, decoded.bits, bytes);
    } else {
        out.append(decoded.text.view());
    }
    if (decoded.status != Status::Valid) {
        out.append(" ").append(dialect.comments.front()).append(" ");
        appendReason(out, decoded);
    } else if (!remark.empty()) {
        out.append(" ").append(dialect.comments.front()).append(" ").append(remark);
    }
    out += '\n';
}

}  // namespace isax
