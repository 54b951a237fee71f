#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kLowestBit = 1;
constexpr int64_t kWordBits = 32;

/// The width of a bit field, stored less one, or as the number of the field's highest bit.
class BitFieldWidth final : public OperandKind {
public:
    explicit BitFieldWidth(const Setting& settings) : storesHighest_(settings.booleanOr("stores_highest")) {
        settings.allowOnly({"kind", "doc", "stores_highest"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::optional<int64_t> width = takeConstant(parser, operand);
        if (!width) return false;
        const int64_t lowest = parser.instruction().get(operand, kLowestBit);
        if (*width < 1 || *width > kWordBits - lowest) {
            return parser.fail(parser.operandSpan(),
                               "a field that starts at bit {} is 1 to {} bits wide, not {}", lowest,
                               kWordBits - lowest, *width);
        }
        return parser.set(operand, static_cast<uint32_t>(*width - 1 + (storesHighest_ ? lowest : 0)));
    }

    void print(Printer& printer, const Operand& operand) const override {
        const int64_t lowest = printer.get(operand, kLowestBit);
        const int64_t width = printer.get(operand) + 1 - (storesHighest_ ? lowest : 0);
        printer.text().put('#');
        printer.text().putDecimal(std::max<int64_t>(width, 1));
        if (width < 1 || lowest + width > kWordBits) {
            printer.findings().flag(Status::Unpredictable, &operand, "the bit field ends {}",
                                    width < 1 ? "below its first bit" : "past bit 31");
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "from #1 to 32 less the lowest bit";
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"lowest"}; }

private:
    bool storesHighest_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBitFieldWidth(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<BitFieldWidth>(settings);
}

}  // namespace isax::arm
