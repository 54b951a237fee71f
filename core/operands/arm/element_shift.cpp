#include <bit>

#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kSize = 1;

/// A shift whose range and encoding depend on the size of an element, which the part `size` gives.
class ElementShift final : public OperandKind {
public:
    explicit ElementShift(const Setting& settings) : style_(styleOf(settings.at("style"))) {
        settings.allowOnly({"kind", "doc", "style"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::optional<int64_t> amount = takeConstant(parser, operand);
        if (!amount) return false;
        const int64_t element = elementBits(parser.instruction(), operand);
        // Widening by a whole element has an encoding of its own, with no field for the amount.
        const bool otherForm = style_ == Style::Widening && (*amount == element) == operand.has(0);
        if (*amount < least() || *amount > most(element) || otherForm) {
            return parser.fail(parser.operandSpan(), "the {} must be from {} to {} for this type, not {}",
                               noun(), least(), most(element), *amount);
        }
        if (!operand.has(0)) return true;
        return parser.set(operand, static_cast<uint32_t>(origin(element) + direction() * *amount));
    }

    void print(Printer& printer, const Operand& operand) const override {
        const int64_t element = elementBits(printer.instruction(), operand);
        const int64_t amount =
            operand.has(0) ? direction() * (printer.get(operand) - origin(element)) : element;
        if (amount < least() || amount > most(element)) {
            printer.reserved(operand);
            return;
        }
        printer.text().put('#');
        printer.text().putDecimal(amount);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("a constant from {} to {}the element's size", least(),
                           style_ == Style::Left ? "one less than " : "");
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"size"}; }

    [[nodiscard]] bool admits(uint32_t value) const override {
        return value >= 8 && (style_ != Style::Widening || !std::has_single_bit(value));
    }

private:
    enum class Style : uint8_t { Left, Right, Widening, Fraction };

    static Style styleOf(const Setting& style) {
        if (style.text() == "left") return Style::Left;
        if (style.text() == "right") return Style::Right;
        if (style.text() == "widening") return Style::Widening;
        if (style.text() != "fraction") style.reject("a style is left, right, widening or fraction");
        return Style::Fraction;
    }

    [[nodiscard]] int64_t elementBits(const Instruction& instruction, const Operand& operand) const {
        return int64_t{style_ == Style::Fraction ? 16 : 8} << (instruction.get(operand, kSize) & 3U);
    }
    [[nodiscard]] std::string_view noun() const {
        return style_ == Style::Fraction ? "number of fraction bits" : "shift";
    }
    [[nodiscard]] int64_t least() const { return style_ == Style::Left ? 0 : 1; }
    [[nodiscard]] int64_t most(int64_t element) const {
        return style_ == Style::Left ? element - 1 : element;
    }

    // The field holds origin + direction * amount.
    [[nodiscard]] int64_t direction() const {
        return style_ == Style::Left || style_ == Style::Widening ? 1 : -1;
    }
    [[nodiscard]] int64_t origin(int64_t element) const {
        if (style_ == Style::Fraction) return 64;
        return style_ == Style::Right ? 2 * element : element;
    }

    Style style_;
};

}  // namespace

std::unique_ptr<OperandKind> makeElementShift(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<ElementShift>(settings);
}

}  // namespace isax::arm
