#pragma once

#include <string>
#include <vector>

#include "core/codec/operand_kind.h"

namespace isax::arm {

/// The type in a mnemonic, such as `s16`: a letter that says how to read an element, and its size.
class DataType final : public OperandKind {
public:
    explicit DataType(const Setting& settings);

    bool parse(Parser& parser, const Operand& operand) const override;
    void print(Printer& printer, const Operand& operand) const override;
    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override;
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"sign"}; }
    [[nodiscard]] std::vector<std::string> vocabulary() const override;
    [[nodiscard]] bool admits(uint32_t value) const override;

    /// Zero if the size is reserved.
    [[nodiscard]] unsigned elementBits(const Instruction& instruction, const Operand& operand) const;

private:
    struct Type {
        std::string name;
        unsigned bits = 0;
        uint32_t size = 0;  ///< The value of part 0.
        uint32_t sign = 0;
    };

    /// What the forms of one mnemonic take in an operand's place.
    struct Offer {
        std::vector<std::string> types;
        bool takesName = false;
    };

    static Offer offerOf(const Parser& parser, const Operand& operand, std::string_view name,
                         bool sameOperands);
    bool refuse(Parser& parser, const Operand& operand, std::string_view name) const;

    [[nodiscard]] const Type* named(std::string_view name) const;
    [[nodiscard]] const Type* written(std::string_view name) const;
    [[nodiscard]] const Type* encoded(const Instruction& instruction, const Operand& operand) const;

    std::vector<Type> types_;
    std::vector<Type> spellings_;  ///< Every name that is accepted, the most fitting first.
    std::vector<uint64_t> keys_;   ///< Of their names.
};

}  // namespace isax::arm
