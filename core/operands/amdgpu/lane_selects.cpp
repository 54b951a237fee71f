#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kLanes = 8;
constexpr unsigned kSelectBits = 3;

/// The lane that each of eight reads: `dpp8:[7,6,5,4,3,2,1,0]`.
class LaneSelects final : public OperandKind {
public:
    bool parse(Parser& parser, const Operand& operand) const override {
        uint32_t value = 0;
        for (unsigned lane = 0; lane < kLanes; ++lane) {
            if (!parser.expect(lane == 0 ? '[' : ',')) return false;
            const auto source = takeInRange(parser, "a lane of the eight", 0, kLanes - 1);
            if (!source) return false;
            value |= static_cast<uint32_t>(*source) << (kSelectBits * lane);
        }
        return parser.expect(']') && parser.set(operand, value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        for (unsigned lane = 0; lane < kLanes; ++lane) {
            printer.text().put(lane == 0 ? '[' : ',');
            printer.text().putDecimal((printer.get(operand) >> (kSelectBits * lane)) % kLanes);
        }
        printer.text().put(']');
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "eight lanes from 0 to 7, such as [7,6,5,4,3,2,1,0]";
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeLaneSelects(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<LaneSelects>();
}

}  // namespace isax::amdgpu
