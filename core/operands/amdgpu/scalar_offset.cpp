#include <cstdlib>

#include "core/model/bits.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/register_file.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

enum OffsetPart : uint8_t { Imm = 1, LongOffset, SoffsetEnable, Soffset };

/// The offset of a scalar memory access: a number, an SGPR, or both as `s3 offset:0x40`.
class ScalarOffset final : public OperandKind {
public:
    ScalarOffset(const Setting& settings, SharedTables& tables)
        : file_(tables.get<RegisterFile>(settings.at("table"))),
          min_(settings.integerOr("min", 0)),
          max_(settings.at("max").integer()),
          unit_(settings.integerOr("unit", 1)),
          printsZero_(settings.booleanOr("prints_zero")) {
        if (unit_ < 1) settings.reject("unit must be at least 1");
    }

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        return {"imm", "literal", "soffset_enable", "soffset"};
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (numberOnly(operand)) return parseNumber(parser, operand);
        if (!file_->comesNext(parser)) return parseNumber(parser, operand) && omitSgpr(parser, operand);
        const auto sgpr = file_->parse(parser);
        if (!sgpr) return false;
        if (file_->groupOf(sgpr->code) != Sgpr || sgpr->count != 1) {
            return parser.fail(parser.operandSpan(), "{} must be one SGPR or a number", operand.name);
        }
        if (addsBoth(operand)) {
            const bool number = parser.takeWord("offset") ? parser.expect(':') && parseNumber(parser, operand)
                                                          : parser.set(operand, 0);
            return number && parser.set(operand, Soffset, sgpr->code);
        }
        if (!parser.takeWord("offset")) return parser.set(operand, sgpr->code) && parser.set(operand, Imm, 0);
        if (!operand.has(Soffset)) {
            return parser.fail(parser.operandSpan(),
                               "on this target the offset is an SGPR or a number, not both");
        }
        return parser.expect(':') && parseNumber(parser, operand) && parser.set(operand, SoffsetEnable, 1) &&
               parser.set(operand, Soffset, sgpr->code);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t value = printer.get(operand);
        const bool immediate = addsBoth(operand) || printer.get(operand, Imm) != 0;
        if (addsBoth(operand) && !numberOnly(operand)) {
            const uint32_t sgpr = printer.get(operand, Soffset);
            const bool hidesNumber = value == 0 && (!printsZero_ || printer.portable());
            if (!file_->isNull(sgpr) || (hidesNumber && !printer.portable())) {
                printSgpr(printer, operand, sgpr);
                if (hidesNumber) return;
                printer.text().put(" offset:");
            }
        } else if (printer.get(operand, SoffsetEnable) != 0) {
            printSgpr(printer, operand, printer.get(operand, Soffset));
            if (!immediate)
                return noncanonical(printer, operand, "an SGPR alone is written in OFFSET, with SOE clear");
            printer.text().put(" offset:");
        } else if (printer.get(operand, Soffset) != 0) {
            noncanonical(printer, operand, "SOFFSET is ignored, since SOE is clear");
        }
        const unsigned width = printer.instruction().widthOf(operand);
        if (immediate) return printNumber(printer, operand, min_ < 0 ? signExtend(value, width) : value);
        if (value == kLiteralCode && operand.has(LongOffset)) {
            const uint32_t literal = printer.get(operand, LongOffset);
            if (literal <= lowMask(width)) noncanonical(printer, operand, "this offset needs no literal");
            return printNumber(printer, operand, literal);
        }
        if (value > lowMask(8))
            noncanonical(printer, operand, "the upper bits of OFFSET are ignored, since it names an SGPR");
        printSgpr(printer, operand, value & lowMask(8));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& operand) const override {
        return fmt::format("{}an offset in {} from {:#x} to {:#x}", numberOnly(operand) ? "" : "an SGPR, or ",
                           unit_ == 1 ? "bytes" : "dwords", min_, max_);
    }

    bool omit(Parser& parser, const Operand& operand) const override {
        return setNumber(parser, operand, 0) && omitSgpr(parser, operand);
    }
    [[nodiscard]] bool isDefault(const Instruction& instruction, const Operand& operand) const override {
        if (addsBoth(operand))
            return instruction.get(operand) == 0 && file_->isNull(instruction.get(operand, Soffset));
        return instruction.get(operand) == 0 && instruction.get(operand, Imm) != 0 &&
               instruction.get(operand, SoffsetEnable) == 0;
    }

private:
    /// With no bit to choose between them, the number and the SGPR are always added, and null stands for no
    /// SGPR.
    static bool addsBoth(const Operand& operand) { return !operand.has(Imm); }

    static bool numberOnly(const Operand& operand) { return addsBoth(operand) && !operand.has(Soffset); }

    static bool setNumber(Parser& parser, const Operand& operand, uint32_t value) {
        return parser.set(operand, value) && (addsBoth(operand) || parser.set(operand, Imm, 1));
    }

    bool omitSgpr(Parser& parser, const Operand& operand) const {
        return !addsBoth(operand) ||
               parser.set(operand, Soffset, file_->find("null").value_or(Register{}).code);
    }

    bool parseNumber(Parser& parser, const Operand& operand) const {
        const int64_t scale = parser.portable() ? unit_ : 1;
        const std::string_view what = unit_ == scale ? "the offset in bytes" : "the offset in dwords";
        const auto written = takeInRange(parser, what, min_ * scale, max_ * scale);
        if (!written) return false;
        if (*written % scale != 0) {
            return parser.fail(parser.operandSpan(),
                               "the offset counts dwords, and {} bytes is not a whole number of them",
                               *written);
        }
        const int64_t value = *written / scale;
        const uint32_t mask = lowMask(parser.instruction().widthOf(operand));
        if (value <= mask) return setNumber(parser, operand, static_cast<uint32_t>(value) & mask);
        return parser.set(operand, kLiteralCode) && parser.set(operand, Imm, 0) &&
               parser.set(operand, LongOffset, static_cast<uint32_t>(value));
    }

    void printNumber(Printer& printer, const Operand& operand, int64_t value) const {
        if (value > max_) printer.reserved(operand);
        if (value < 0) printer.text().put('-');
        printer.text().putHex(static_cast<uint64_t>(std::abs(value) * (printer.portable() ? unit_ : 1)));
    }

    void printSgpr(Printer& printer, const Operand& operand, uint32_t code) const {
        if (file_->groupOf(code) == Sgpr)
            return file_->print(printer, operand, {static_cast<uint16_t>(code), 1});
        printer.findings().flag(Status::Invalid, &operand, "the offset register {} is reserved", code);
    }

    static void noncanonical(Printer& printer, const Operand& operand, std::string_view why) {
        printer.findings().flag(Status::Noncanonical, &operand, "{}", why);
    }

    std::shared_ptr<const RegisterFile> file_;
    int64_t min_;
    int64_t max_;
    int64_t unit_;  ///< In bytes.
    bool printsZero_;
};

}  // namespace

std::unique_ptr<OperandKind> makeScalarOffset(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "min", "max", "unit", "prints_zero"});
    return std::make_unique<ScalarOffset>(settings, tables);
}

}  // namespace isax::amdgpu
