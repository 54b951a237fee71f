#include <charconv>

#include "core/operands/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kChannelPart = 1;
constexpr std::string_view kPrefix = "attr";
constexpr std::string_view kChannels = "xyzw";

/// An interpolated attribute and its channel: `attr3.y`.
class Attribute final : public OperandKind {
public:
    explicit Attribute(const Setting& settings) : max_(static_cast<uint32_t>(settings.at("max").integer())) {}

    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"channel"}; }
    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("attr0.x to attr{}.w", max_);
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view word = parser.peekWord();
        if (!word.starts_with(kPrefix)) return parser.failExpecting(operand);
        parser.skip(word.size());
        uint32_t number = max_ + 1;
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data() + kPrefix.size(), end, number).ptr != end || number > max_) {
            return parser.fail(parser.operandSpan(), "attributes run from attr0 to attr{}", max_);
        }
        const std::string_view channel = parser.take('.') ? parser.takeWord() : "";
        const size_t index = channel.size() == 1 ? kChannels.find(channel) : std::string_view::npos;
        if (index == std::string_view::npos) {
            return parser.fail(parser.operandSpan(), "an attribute needs its channel: .x, .y, .z or .w");
        }
        return parser.set(operand, number) && parser.set(operand, kChannelPart, static_cast<uint32_t>(index));
    }

    void print(Printer& printer, const Operand& operand) const override {
        if (printer.get(operand) > max_) printer.reserved(operand);
        printer.text().put(kPrefix);
        printer.text().putDecimal(printer.get(operand));
        printer.text().put('.');
        printer.text().put(kChannels[printer.get(operand, kChannelPart) % kChannels.size()]);
    }

private:
    uint32_t max_;
};

}  // namespace

std::unique_ptr<OperandKind> makeAttribute(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "max"});
    return std::make_unique<Attribute>(settings);
}

}  // namespace isax::amdgpu
