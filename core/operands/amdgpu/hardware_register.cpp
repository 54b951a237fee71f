#include "core/codec/explaining.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr uint32_t kMaxId = 63;
constexpr unsigned kOffsetShift = 6;
constexpr unsigned kSizeShift = 11;
constexpr uint32_t kWhole = 32;

/// Some bits of a hardware register: `hwreg(HW_REG_MODE, 0, 4)` or `{id: 1, offset: 0, size: 4}`.
class HardwareRegister final : public OperandKind, public PackedKind {
public:
    explicit HardwareRegister(const Setting& settings) : names_(settings.entriesOf("names")) {}

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "hwreg(register), hwreg(register, offset, size) or a 16-bit number";
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override { return names_.names(); }

    bool parse(Parser& parser, const Operand& operand) const override {
        Slice slice;
        if (takeCall(parser, "hwreg")) {
            if (!parseCall(parser, slice)) return false;
        } else if (parser.take('{')) {
            if (!parseRecord(parser, slice)) return false;
        } else {
            return parseBits(parser, operand, false);
        }
        return parser.set(operand, slice.id.value_or(0) | (slice.offset.value_or(0) << kOffsetShift) |
                                       ((slice.size.value_or(kWhole) - 1) << kSizeShift));
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const uint32_t value = printer.get(operand);
        const uint32_t offset = (value >> kOffsetShift) % kWhole;
        const uint32_t size = (value >> kSizeShift) + 1;
        text.put("hwreg(");
        if (const std::string_view name = names_.nameOf(value & kMaxId); !name.empty()) {
            text.put(printer.portable() ? names_.portableNameOf(value & kMaxId) : name);
        } else {
            text.putDecimal(value & kMaxId);
        }
        if (offset != 0 || size != kWhole) {
            text.put(", ");
            text.putDecimal(offset);
            text.put(", ");
            text.putDecimal(size);
        }
        text.put(')');
    }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        const uint32_t value = instruction.get(operand);
        const std::string_view name = names_.nameOf(value & kMaxId);
        return {{"register",
                 {{kOffsetShift - 1, 0}},
                 std::string(name.empty() ? "has no name on this target" : name)},
                {"offset",
                 {{kSizeShift - 1, kOffsetShift}},
                 fmt::format("from bit {}", (value >> kOffsetShift) % kWhole)},
                {"size - 1", {{15, kSizeShift}}, fmt::format("a width of {}", (value >> kSizeShift) + 1)}};
    }

private:
    struct Slice {
        std::optional<uint32_t> id;
        std::optional<uint32_t> offset;
        std::optional<uint32_t> size;
    };

    bool parseId(Parser& parser, Slice& slice) const {
        slice.id = names_.takeOrNumber(parser, "the hardware register", kMaxId);
        return slice.id.has_value();
    }
    static bool parseOffset(Parser& parser, Slice& slice) {
        slice.offset = takeInRange(parser, "the bit offset", 0, kWhole - 1);
        return slice.offset.has_value();
    }
    static bool parseSize(Parser& parser, Slice& slice) {
        slice.size = takeInRange(parser, "the size in bits", 1, kWhole);
        return slice.size.has_value();
    }

    bool parseCall(Parser& parser, Slice& slice) const {
        if (!parseId(parser, slice)) return false;
        if (parser.take(',') &&
            !(parseOffset(parser, slice) && parser.expect(',') && parseSize(parser, slice)))
            return false;
        return parser.expect(')');
    }

    bool parseRecord(Parser& parser, Slice& slice) const {
        if (parser.take('}')) return true;
        do {
            bool parsed = false;
            if (!slice.id && parser.takeWord("id")) {
                parsed = parser.expect(':') && parseId(parser, slice);
            } else if (!slice.offset && parser.takeWord("offset")) {
                parsed = parser.expect(':') && parseOffset(parser, slice);
            } else if (!slice.size && parser.takeWord("size")) {
                parsed = parser.expect(':') && parseSize(parser, slice);
            } else {
                parser.failExpecting("id, offset or size, each at most once");
            }
            if (!parsed) return false;
        } while (parser.take(','));
        return parser.expect('}');
    }

    Symbols names_;
};

}  // namespace

std::unique_ptr<OperandKind> makeHardwareRegister(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "names"});
    return std::make_unique<HardwareRegister>(settings);
}

}  // namespace isax::amdgpu
