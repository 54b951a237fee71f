#include <algorithm>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr std::string_view kQuadPerm = "quad_perm";
constexpr uint32_t kQuadPermCount = 0x100;
constexpr int64_t kNoArgument = -1;

/// Which lane each lane reads: `quad_perm:[0,1,2,3]`, or one of the named patterns.
class DppControl final : public OperandKind {
public:
    explicit DppControl(const Setting& settings) {
        for (const Setting& entry : settings.entriesOf("patterns")) {
            entry.allowOnly({"name", "code", "min", "max"});
            const int64_t min = entry.integerOr("min", kNoArgument);
            patterns_.push_back(
                {entry.at("name").text(), entry.at("code").integer(), min, entry.integerOr("max", min)});
        }
    }

    [[nodiscard]] std::vector<std::string> keywords(const Operand& /*operand*/) const override {
        return vocabulary();
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words{std::string(kQuadPerm)};
        for (const Pattern& pattern : patterns_) {
            if (pattern.name != words.back()) words.push_back(pattern.name);
        }
        return words;
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "a lane pattern such as quad_perm:[0,1,2,3] or row_shr:1";
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view name = parser.peekWord();
        if (parser.takeWord(kQuadPerm)) return parseQuad(parser, operand);
        const auto first = std::ranges::find(patterns_, name, &Pattern::name);
        if (first == patterns_.end()) return parser.failExpecting(operand);
        parser.skip(name.size());
        if (first->min == kNoArgument) return parser.set(operand, static_cast<uint32_t>(first->code));
        if (!parser.expect(':')) return false;
        const auto amount = parser.expression();
        if (!amount) return false;
        for (const Pattern& pattern : patterns_) {
            if (pattern.name == name && *amount >= pattern.min && *amount <= pattern.max) {
                return parser.set(operand, static_cast<uint32_t>(pattern.code + *amount - pattern.min));
            }
        }
        return parser.explaining() &&
               parser.fail(parser.operandSpan(), "{} takes {}, not {}", name, amountsOf(name), *amount);
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const uint32_t value = printer.get(operand);
        if (value < kQuadPermCount) {
            text.put(kQuadPerm);
            for (unsigned lane = 0; lane < 4; ++lane) {
                text.put(lane == 0 ? ":[" : ",");
                text.putDecimal((value >> (2 * lane)) & 3U);
            }
            return text.put(']');
        }
        for (const Pattern& pattern : patterns_) {
            const int64_t amount = value - pattern.code + pattern.min;
            if (amount < pattern.min || amount > pattern.max) continue;
            text.put(pattern.name);
            if (pattern.min == kNoArgument) return;
            text.put(':');
            return text.putDecimal(amount);
        }
        printer.reserved(operand);
    }

private:
    struct Pattern {
        std::string name;
        int64_t code;  ///< Of the least amount.
        int64_t min;
        int64_t max;
    };

    static bool parseQuad(Parser& parser, const Operand& operand) {
        if (!parser.expect(':')) return false;
        uint32_t value = 0;
        for (unsigned lane = 0; lane < 4; ++lane) {
            if (!parser.expect(lane == 0 ? '[' : ',')) return false;
            const auto source = takeInRange(parser, "a lane of the quad", 0, 3);
            if (!source) return false;
            value |= static_cast<uint32_t>(*source) << (2 * lane);
        }
        return parser.expect(']') && parser.set(operand, value);
    }

    [[nodiscard]] std::string amountsOf(std::string_view name) const {
        std::string amounts;
        for (const Pattern& pattern : patterns_) {
            if (pattern.name != name) continue;
            amounts += (amounts.empty() ? "" : " or ") + std::to_string(pattern.min);
            if (pattern.max != pattern.min) amounts += fmt::format(" to {}", pattern.max);
        }
        return amounts;
    }

    std::vector<Pattern> patterns_;
};

}  // namespace

std::unique_ptr<OperandKind> makeDppControl(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "patterns"});
    return std::make_unique<DppControl>(settings);
}

}  // namespace isax::amdgpu
