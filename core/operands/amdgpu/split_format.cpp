#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kNfmtPart = 1;

/// The older way to write a buffer format, `dfmt:4, nfmt:7`. It shares its fields with the `format` modifier.
class SplitFormat final : public OperandKind {
public:
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"nfmt"}; }
    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& operand) const override {
        if (!operand.has(kNfmtPart)) return "format:N";
        return "dfmt:N, nfmt:N or both";
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (parser.portable()) return true;
        if (!operand.has(kNfmtPart)) {
            if (!parser.takeWord("format") || !parser.expect(':')) return false;
            const auto whole = takeInRange(parser, "the format", 0, 127);
            return whole && parser.set(operand, static_cast<uint32_t>(*whole));
        }
        std::optional<int64_t> data;
        std::optional<int64_t> number;
        while (true) {
            const uint32_t before = parser.position();
            if (data || number) parser.take(',');
            const bool isData = !data && parser.takeWord("dfmt");
            if (!isData && (number || !parser.takeWord("nfmt"))) {
                parser.moveTo(before);
                break;
            }
            if (!parser.expect(':')) return false;
            auto& value = isData ? data : number;
            value = isData ? takeInRange(parser, "dfmt", 0, 15) : takeInRange(parser, "nfmt", 0, 7);
            if (!value) return false;
        }
        return (data || number) &&
               parser.set(operand, static_cast<uint32_t>(data.value_or(operand.defaultValue))) &&
               parser.set(operand, kNfmtPart, static_cast<uint32_t>(number.value_or(0)));
    }

    void print(Printer& printer, const Operand& operand) const override {
        if (printer.portable()) return;  // The modifier carries the format to other targets.
        printer.text().put(operand.has(kNfmtPart) ? "dfmt:" : "format:");
        printer.text().putDecimal(printer.get(operand));
        if (!operand.has(kNfmtPart)) return;
        printer.text().put(", nfmt:");
        printer.text().putDecimal(printer.get(operand, kNfmtPart));
    }

    bool omit(Parser& /*parser*/, const Operand& /*operand*/) const override { return true; }
    [[nodiscard]] bool isDefault(const Instruction& /*instruction*/,
                                 const Operand& /*operand*/) const override {
        return true;
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeSplitFormat(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<SplitFormat>();
}

}  // namespace isax::amdgpu
