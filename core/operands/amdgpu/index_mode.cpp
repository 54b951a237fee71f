#include <utility>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr uint32_t kAllModes = 15;

/// The operands that M0 indexes: `gpr_idx(SRC0,DST)`.
class IndexMode final : public OperandKind {
public:
    explicit IndexMode(const Setting& settings) : modes_(settings.entriesOf("modes")) {}

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("gpr_idx() with any of {}, or a number from 0 to {}", modes_.listed(), kAllModes);
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override { return modes_.names(); }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!takeCall(parser, "gpr_idx")) {
            const auto number = takeInRange(parser, "the index mode", 0, kAllModes);
            return number && parser.set(operand, static_cast<uint32_t>(*number));
        }
        uint32_t value = 0;
        if (parser.peek() != ')') {
            do {
                const auto mode = modes_.take(parser);
                if (!mode) return parser.failExpecting("one of " + modes_.listed());
                if ((value & *mode) != 0)
                    return parser.fail(parser.operandSpan(), "{} is listed twice", modes_.nameOf(*mode));
                value |= *mode;
            } while (parser.take(','));
        }
        return parser.expect(')') && parser.set(operand, value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t value = printer.get(operand);
        if (value > kAllModes) {
            printer.findings().flag(Status::Noncanonical, &operand, "only the low four bits of {} are used",
                                    printer.fieldName(operand));
        }
        printer.text().put("gpr_idx(");
        std::string_view separator;
        for (uint32_t mode = 1; mode <= kAllModes; mode <<= 1U) {
            if ((value & mode) == 0) continue;
            printer.text().put(std::exchange(separator, ","));
            printer.text().put(modes_.nameOf(mode));
        }
        printer.text().put(')');
    }

private:
    Symbols modes_;
};

}  // namespace

std::unique_ptr<OperandKind> makeIndexMode(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "modes"});
    return std::make_unique<IndexMode>(settings);
}

}  // namespace isax::amdgpu
