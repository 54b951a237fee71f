#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr uint32_t kVersionMask = 0xff;
constexpr unsigned kBits = 16;
constexpr unsigned kMaxDepth = 8;

/// A version in the low byte, and flags above it: `UC_VERSION_GFX10|UC_VERSION_W32_BIT`.
class Version final : public OperandKind {
public:
    explicit Version(const Setting& settings) : names_(settings.entriesOf("names")) {}

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "UC_VERSION_ names joined by |, or a 16-bit number";
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override { return names_.names(); }

    bool parse(Parser& parser, const Operand& operand) const override {
        const uint32_t start = parser.position();
        uint32_t value = 0;
        bool named = false;
        if (takeUnion(parser, value, named, 0) && named) return parser.set(operand, value);
        parser.moveTo(start);
        return parseBits(parser, operand, true);
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const uint32_t value = printer.get(operand);
        unsigned flags = 0;
        for (uint32_t bit = kVersionMask + 1; bit < 1U << kBits; bit <<= 1U) {
            if ((value & bit) == 0) continue;
            if (names_.nameOf(bit).empty()) return text.putHex(value);
            ++flags;
        }
        if (flags == 0 && names_.nameOf(value).empty()) return text.putHex(value);
        for (unsigned open = 1; open < flags; ++open) text.put('(');
        if (const std::string_view name = names_.nameOf(value & kVersionMask); !name.empty()) {
            text.put(name);
        } else {
            text.putDecimal(value & kVersionMask);
        }
        for (uint32_t bit = kVersionMask + 1; bit < 1U << kBits; bit <<= 1U) {
            if ((value & bit) == 0) continue;
            text.put('|');
            text.put(names_.nameOf(bit));
            if (--flags > 0) text.put(')');
        }
    }

private:
    bool takeUnion(Parser& parser, uint32_t& value, bool& named, unsigned depth) const {
        do {
            if (const auto symbol = names_.take(parser)) {
                value |= *symbol;
                named = true;
            } else if (depth < kMaxDepth && parser.take('(')) {
                if (!takeUnion(parser, value, named, depth + 1) || !parser.take(')')) return false;
            } else {
                const auto number = isDigit(parser.peek()) ? parser.term() : std::nullopt;
                if (!number || *number >> kBits != 0) return false;
                value |= static_cast<uint32_t>(*number);
            }
        } while (parser.take('|'));
        return true;
    }

    Symbols names_;
};

}  // namespace

std::unique_ptr<OperandKind> makeVersion(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "names"});
    return std::make_unique<Version>(settings);
}

}  // namespace isax::amdgpu
