#include <algorithm>
#include <array>
#include <utility>

#include "core/codec/explaining.h"
#include "core/model/bits.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

/// `instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)`. A part that is left out is zero.
class AluDelay final : public OperandKind, public PackedKind {
public:
    explicit AluDelay(const Setting& settings)
        : parts_{{{"instid0", {3, 0}, Symbols(settings.entriesOf("dependencies"))},
                  {"instskip", {6, 4}, Symbols(settings.entriesOf("skips"))},
                  {"instid1", {10, 7}, Symbols(settings.entriesOf("dependencies"))}}} {}

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "instid0(...), instskip(...) and instid1(...) joined by |, or a 16-bit number";
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words;
        for (const Part& part : parts_) {
            words.emplace_back(part.name);
            for (const std::string& name : part.values.names()) {
                if (!std::ranges::contains(words, name)) words.push_back(name);
            }
        }
        return words;
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!atCall(parser)) return parseBits(parser, operand, true);
        uint32_t value = 0;
        uint32_t given = 0;
        do {
            const auto* const part = std::ranges::find(parts_, parser.peekWord(), &Part::name);
            if (part == parts_.end()) return parser.failExpecting("instid0, instskip or instid1");
            parser.takeWord();
            if ((given & part->mask()) != 0)
                return parser.fail(parser.operandSpan(), "{} is given twice", part->name);
            given |= part->mask();
            if (!parser.expect('(')) return false;
            const auto chosen = part->values.take(parser);
            if (!chosen)
                return parser.explaining() && parser.failExpecting("one of " + part->values.listed());
            value |= *chosen << part->bits.low;
            if (!parser.expect(')')) return false;
        } while (parser.take('|'));
        return parser.set(operand, value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const uint32_t value = printer.get(operand);
        if (value == 0) return text.put('0');
        uint32_t named = 0;
        for (const Part& part : parts_) named |= part.nameIn(value).empty() ? 0 : part.mask();
        if ((value & ~named) != 0) return text.putHex(value);
        std::string_view separator;
        for (const Part& part : parts_) {
            if (part.read(value) == 0) continue;
            text.put(std::exchange(separator, " | "));
            text.put(part.name);
            text.put('(');
            text.put(part.nameIn(value));
            text.put(')');
        }
    }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        std::vector<Subfield> fields;
        for (const Part& part : parts_) {
            const std::string_view doc = part.values.docOf(part.read(instruction.get(operand)));
            fields.push_back(
                {std::string(part.name), {part.bits}, std::string(doc.empty() ? "is reserved" : doc)});
        }
        return fields;
    }

private:
    struct Part {
        std::string_view name;
        BitSpan bits;
        Symbols values;

        [[nodiscard]] uint32_t mask() const { return lowMask(bits.width()) << bits.low; }
        [[nodiscard]] uint32_t read(uint32_t value) const { return (value & mask()) >> bits.low; }
        [[nodiscard]] std::string_view nameIn(uint32_t value) const { return values.nameOf(read(value)); }
    };

    std::array<Part, 3> parts_;
};

}  // namespace

std::unique_ptr<OperandKind> makeAluDelay(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "dependencies", "skips"});
    return std::make_unique<AluDelay>(settings);
}

}  // namespace isax::amdgpu
