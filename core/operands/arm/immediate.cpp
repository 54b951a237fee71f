#include <algorithm>

#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// A constant from a short list, such as a rotation. The field holds its place in the list.
class Immediate final : public OperandKind {
public:
    explicit Immediate(const Setting& settings) : noun_(settings.at("noun").text()) {
        settings.allowOnly({"kind", "doc", "noun", "values", "up_to"});
        for (const Setting& value : settings.entriesOf("values")) values_.push_back(value.integer());
        // A count from 1 to N stores N as 0.
        upTo_ = settings.integerOr("up_to", 0);
        if (values_.empty() == (upTo_ == 0) || upTo_ < 0 || upTo_ > kLongestCount) {
            settings.reject(fmt::format("give either values, or up_to from 1 to {}", kLongestCount));
        }
        for (int64_t value = 0; value < upTo_; ++value) values_.push_back(value == 0 ? upTo_ : value);
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::optional<int64_t> value = takeConstant(parser, operand);
        if (!value) return false;
        const auto found = std::ranges::find(values_, *value);
        if (found != values_.end())
            return parser.set(operand, static_cast<uint32_t>(found - values_.begin()));
        return parser.explaining() &&
               parser.fail(parser.operandSpan(), "the {} must be {}, not {}", noun_, choices(), *value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t place = printer.get(operand);
        if (!admits(place)) {
            printer.reserved(operand);
            return;
        }
        printer.text().put('#');
        printer.text().putDecimal(values_[place]);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return (upTo_ != 0 ? "a constant " : "") + choices();
    }
    [[nodiscard]] bool admits(uint32_t value) const override { return value < values_.size(); }

private:
    static constexpr int64_t kLongestCount = 256;

    [[nodiscard]] std::string choices() const {
        if (upTo_ != 0) return fmt::format("from 1 to {}", upTo_);
        std::vector<int64_t> sorted = values_;
        std::ranges::sort(sorted);
        std::vector<std::string> texts(sorted.size());
        std::ranges::transform(sorted, texts.begin(), [](int64_t value) { return std::to_string(value); });
        return oneOf(texts);
    }

    std::string noun_;
    std::vector<int64_t> values_;
    int64_t upTo_ = 0;
};

}  // namespace

std::unique_ptr<OperandKind> makeImmediate(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<Immediate>(settings);
}

}  // namespace isax::arm
