#include <algorithm>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/register_file.h"
#include "core/operands/amdgpu/vgpr_range.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kAccumulatorPart = 2;

/// Consecutive VGPRs of which the field holds only the first. `off` is none.
class VgprRange final : public OperandKind {
public:
    VgprRange(const Setting& settings, SharedTables& tables)
        : file_(tables.get<RegisterFile>(settings.at("table"))) {
        for (const Setting& count : settings.at("counts").children) {
            counts_.push_back(static_cast<unsigned>(count.integer()));
        }
        if (counts_.empty()) settings.reject("counts must list at least one size");
    }

    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"count", "acc"}; }

    bool parse(Parser& parser, const Operand& operand) const override {
        Register range{kFirstVgpr, 0};
        if (!parser.takeWord("off")) {
            if (!file_->comesNext(parser)) return parser.failExpecting(operand);
            const auto written = file_->parse(parser);
            if (!written) return false;
            range = *written;
        }
        const unsigned groups = operand.has(kAccumulatorPart) ? Vgpr | Agpr : Vgpr;
        if ((file_->groupOf(range.code) & groups) == 0 || !allows(range.count)) {
            return parser.explaining() && parser.fail(parser.operandSpan(), "{} must be {}", operand.name,
                                                      accepts(*parser.instruction().layout, operand));
        }
        return setAccumulator(parser, operand, kAccumulatorPart, range.code) &&
               parser.set(operand, storedCode(range.code) - kFirstVgpr) &&
               parser.set(operand, kCountPart, range.count + 1U);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const auto count = static_cast<uint16_t>(countOf(printer.instruction(), operand, counts_.front()));
        const uint32_t first = printer.get(operand);
        if (!allows(count)) {
            printer.findings().flag(Status::Invalid, &operand, "{} cannot be {} registers", operand.name,
                                    count);
        }
        const unsigned bank = printer.get(operand, kAccumulatorPart) != 0 ? kFirstAgpr : kFirstVgpr;
        if (count != 0) return file_->print(printer, operand, {static_cast<uint16_t>(bank + first), count});
        printer.text().put("off");
        if (first != 0) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} is ignored, since the address has no VGPR",
                                    printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& operand) const override {
        std::string sizes;
        for (const unsigned count : counts_) {
            if (count == 0) continue;
            if (!sizes.empty()) sizes += count == counts_.back() ? " or " : ", ";
            sizes += std::to_string(count);
        }
        return sizes + (counts_.back() == 1 ? " VGPR" : " VGPRs") +
               (operand.has(kAccumulatorPart) ? " or AGPRs" : "") + (allows(0) ? ", or off" : "");
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        return allows(0) ? std::vector<std::string>{"off"} : std::vector<std::string>{};
    }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        const auto count = static_cast<uint16_t>(countOf(instruction, operand, counts_.front()));
        if (count == 0) return {};
        return {instruction.get(operand, kAccumulatorPart) != 0 ? 'a' : 'v',
                static_cast<uint16_t>(instruction.get(operand)), count};
    }

private:
    [[nodiscard]] bool allows(unsigned count) const {
        return std::ranges::find(counts_, count) != counts_.end();
    }

    std::shared_ptr<const RegisterFile> file_;
    std::vector<unsigned> counts_;  ///< Ascending. The first is shown where nothing states the count.
};

}  // namespace

std::unique_ptr<OperandKind> makeVgprRange(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "counts"});
    return std::make_unique<VgprRange>(settings, tables);
}

}  // namespace isax::amdgpu
