#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/codec/findings.h"
#include "core/codec/parser.h"
#include "core/model/context.h"
#include "core/model/instruction.h"

namespace isax {

/// A few characters, padded so that they are copied in one move.
class ShortText {
public:
    static constexpr size_t kCapacity = 15;

    constexpr ShortText() = default;
    /// At most kCapacity characters.
    constexpr explicit ShortText(std::string_view text)
        : size_(static_cast<uint8_t>(text.copy(chars_.data(), kCapacity))) {}

    [[nodiscard]] uint32_t size() const { return size_; }

private:
    std::array<char, kCapacity> chars_{};
    uint8_t size_ = 0;
};

/// One instruction's text, built without allocating.
class TextBuffer {
public:
    static constexpr uint32_t kCapacity = 1024;

    [[nodiscard]] std::string_view view() const { return {chars_.data(), size_}; }
    [[nodiscard]] uint32_t size() const { return size_; }
    void truncate(uint32_t size) { size_ = size; }

    void put(char c) {
        if (size_ < kCapacity) chars_[size_++] = c;
    }
    void put(std::string_view text) {
        if (text.empty() || text.size() > kCapacity - size_) return;
        std::memcpy(chars_.data() + size_, text.data(), text.size());
        size_ += static_cast<uint32_t>(text.size());
    }
    void put(const ShortText& text) {
        const uint32_t at = size_;
        if (at > kCapacity - sizeof text) return;
        std::memcpy(&chars_[at], &text, sizeof text);
        size_ = at + text.size();
    }
    void putDecimal(int64_t value) {
        // Register numbers are most of what is printed.
        static constexpr auto kSmall = [] {
            std::array<ShortText, 256> table;
            for (int number = 0; number < 256; ++number) {
                const std::array digits{char('0' + number / 100), char('0' + number / 10 % 10),
                                        char('0' + number % 10)};
                table[number] =
                    ShortText(std::string_view(digits.data(), 3).substr((number < 100) + (number < 10)));
            }
            return table;
        }();
        if (static_cast<uint64_t>(value) < kSmall.size()) {
            put(kSmall[value]);
        } else {
            putDigits(value, 10);
        }
    }
    /// With `0x`, in lower case.
    void putHex(uint64_t value) {
        put("0x");
        putDigits(value, 16);
    }

private:
    template <typename Integer>
    void putDigits(Integer value, int base) {
        const char* end = std::to_chars(chars_.data() + size_, chars_.data() + kCapacity, value, base).ptr;
        size_ = static_cast<uint32_t>(end - chars_.data());
    }

    std::array<char, kCapacity> chars_;  // NOLINT(*-member-init): only the first size_ are ever read.
    uint32_t size_ = 0;
};

/// What an operand kind reads field values from and writes text to. Printing is also how values are checked:
/// a kind flags whatever would not assemble back to the same bits.
class Printer {
public:
    Printer(const Isa& isa, const Instruction& instruction, const Context& context, Notation notation,
            TextBuffer& text, Findings& findings)
        : isa_(isa),
          instruction_(instruction),
          context_(context),
          notation_(notation),
          text_(text),
          findings_(findings) {}

    [[nodiscard]] const Isa& isa() const { return isa_; }
    [[nodiscard]] const Instruction& instruction() const { return instruction_; }
    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] bool portable() const { return notation_ == Notation::Portable; }
    TextBuffer& text() { return text_; }
    Findings& findings() { return findings_; }

    /// Reading a trailing field, such as a literal, makes it part of the instruction.
    uint32_t get(const Operand& operand, unsigned part = 0) {
        fieldsRead_ |= 1U << operand.parts[part];
        return instruction_.get(operand, part);
    }
    [[nodiscard]] uint32_t fieldsRead() const { return fieldsRead_; }

    [[nodiscard]] std::string_view fieldName(const Operand& operand, unsigned part = 0) const {
        return instruction_.layout->fields[operand.parts[part]].name;
    }
    /// Flags the instruction as invalid: "SRC1_SEL value 7 is reserved".
    void reserved(const Operand& operand, unsigned part = 0) {
        findings_.flag(Status::Invalid, &operand, "{} value {} is reserved", fieldName(operand, part),
                       instruction_.get(operand, part));
    }

private:
    const Isa& isa_;
    const Instruction& instruction_;
    const Context& context_;
    Notation notation_;
    TextBuffer& text_;
    Findings& findings_;
    uint32_t fieldsRead_ = 0;
};

}  // namespace isax
