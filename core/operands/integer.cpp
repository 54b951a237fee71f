#include <algorithm>
#include <limits>

#include "core/model/bits.h"
#include "core/operands/kinds.h"

namespace isax {
namespace {

/// A number whose text is `field * scale + bias`.
class IntegerKind final : public OperandKind {
public:
    explicit IntegerKind(const Setting& settings)
        : scale_(settings.integerOr("scale", 1)),
          bias_(settings.integerOr("bias", 0)),
          unit_(settings.integerOr("unit", 1)),
          min_(settings.integerOr("min", std::numeric_limits<int64_t>::min())),
          max_(settings.integerOr("max", std::numeric_limits<int64_t>::max())),
          neutral_(settings.integerOr("neutral", -1)),
          signed_(settings.booleanOr("signed")),
          eitherSign_(settings.booleanOr("either_sign")),
          hex_(settings.booleanOr("hex")),
          prefix_(settings.textOr("prefix")) {
        constexpr int64_t kLimit = 1 << 24;  // Keeps every product within 64 bits.
        if (scale_ == 0 || unit_ < 1 || std::abs(scale_) > kLimit / unit_ || std::abs(bias_) > kLimit) {
            settings.reject("scale and unit must not be zero, and they and bias must be small");
        }
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!prefix_.empty()) parser.take(prefix_[0]);
        if (!parser.atExpression()) return parser.failExpecting(operand);
        std::optional<int64_t> value = parser.expression();
        if (!value) return false;

        const Layout& layout = *parser.instruction().layout;
        const unsigned width = parser.instruction().widthOf(operand);
        const auto [least, most] = range(width);
        const int64_t unit = parser.portable() ? unit_ : 1;
        const int64_t units = *value / unit;
        if (*value % unit == 0 && units >= least && units <= most && (units - bias_) % scale_ == 0) {
            return parser.set(operand, static_cast<uint32_t>((units - bias_) / scale_) & lowMask(width));
        }
        if (!parser.explaining()) return false;
        if (unit != 1) {
            return parser.fail(parser.operandSpan(),
                               "{} counts {}-byte units from {} to {}, which cannot hold {} bytes",
                               operand.name, unit, least, most, *value);
        }
        return parser.fail(parser.operandSpan(), "{} must be {}, not {}", operand.name,
                           accepts(layout, operand), *value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t field = printer.get(operand);
        const unsigned width = printer.instruction().widthOf(operand);
        int64_t value = (signed_ && width > 0 ? signExtend(field, width) : int64_t{field}) * scale_ + bias_;
        if (value < min_ || value > max_) printer.reserved(operand);
        if (printer.portable()) value *= unit_;

        TextBuffer& text = printer.text();
        text.put(prefix_);
        if (!hex_ || printer.portable()) {
            text.putDecimal(value);
            return;
        }
        if (value < 0) text.put('-');
        text.putHex(static_cast<uint64_t>(std::abs(value)));
    }

    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override {
        const auto [least, most] = range(layout.fields[operand.parts[0]].width);
        if (least == most) return std::to_string(least);
        const std::string span = fmt::format("from {} to {}", least, most);
        return std::abs(scale_) > 1 ? fmt::format("a multiple of {} {}", std::abs(scale_), span)
                                    : "an integer " + span;
    }

    [[nodiscard]] bool admits(uint32_t field) const override {
        const int64_t value = field * scale_ + bias_;
        return signed_ || (value >= min_ && value <= max_);
    }

    bool omit(Parser& parser, const Operand& operand) const override {
        if (neutral_ < 0 || !parser.portable()) return OperandKind::omit(parser, operand);
        return parser.set(operand, static_cast<uint32_t>(neutral_));
    }

    [[nodiscard]] bool isDefault(const Instruction& instruction, const Operand& operand) const override {
        return instruction.get(operand) == (neutral_ < 0 ? operand.defaultValue : neutral_);
    }

private:
    [[nodiscard]] std::pair<int64_t, int64_t> range(unsigned width) const {
        const int64_t half = width == 0 ? 0 : int64_t{1} << (width - 1);
        const int64_t lowest = signed_ || eitherSign_ ? -half : 0;
        const int64_t highest = signed_ && !eitherSign_ ? half - 1 : int64_t{lowMask(width)};
        const auto [least, most] = std::minmax({lowest * scale_ + bias_, highest * scale_ + bias_});
        return {std::max(least, min_), std::min(most, max_)};
    }

    int64_t scale_;
    int64_t bias_;
    int64_t unit_;
    int64_t min_;
    int64_t max_;
    int64_t neutral_;  ///< If not negative: the value that acts as a target without the operand does.
    bool signed_;
    bool eitherSign_;
    bool hex_;
    std::string prefix_;
};

}  // namespace

std::unique_ptr<OperandKind> makeIntegerKind(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "scale", "bias", "unit", "min", "max", "signed", "either_sign", "hex",
                        "prefix", "neutral"});
    return std::make_unique<IntegerKind>(settings);
}

}  // namespace isax
