#include <utility>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kMaxEntries = 4;

/// A bit for each source, and for some instructions one for the result: `op_sel:[0,1,0]`.
class BitList final : public OperandKind {
public:
    explicit BitList(const Setting& settings)
        : rest_(static_cast<uint32_t>(settings.integerOr("rest", 0))), strict_(settings.booleanOr("strict")) {
        for (const Setting& position : settings.at("bits").children) {
            if (position.integer() >= kMaxEntries) position.reject("a list's bits are numbered 0 to 3");
            masks_.push_back(position.integer() < 0 ? 0 : 1U << position.integer());
            used_ |= masks_.back();
        }
        if (masks_.size() < 2) settings.reject("a list has at least two entries");
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.expect('[')) return false;
        uint32_t value = rest_;
        unsigned entry = 0;
        do {
            const auto bit = takeInRange(parser, "each entry", 0, 1);
            if (!bit) return false;
            const uint32_t mask = entry < masks_.size() ? masks_[entry] : 0;
            if (*bit != 0 && mask == 0) {
                if (strict_)
                    return parser.fail(parser.operandSpan(), "{} has only {} bits here", operand.name,
                                       masks_.size());
                parser.findings().warn("entry {} of {} has no operand to act on, and is ignored", entry,
                                       operand.name);
            }
            if (*bit != 0) value |= mask;
        } while (++entry < kMaxEntries && parser.take(','));
        return parser.expect(']') && parser.set(operand, value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t value = printer.get(operand);
        char before = '[';
        for (const uint32_t mask : masks_) {
            printer.text().put(std::exchange(before, ','));
            printer.text().put((value & mask) != 0 ? '1' : '0');
        }
        printer.text().put(']');
        if ((value & ~used_) != rest_) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} differs from its usual value in a bit that no operand uses",
                                    printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("a list of {} bits in square brackets", masks_.size());
    }

    void swapSources(Instruction& instruction, const Operand& operand) const override {
        const uint32_t value = instruction.get(operand);
        if (((value & masks_[0]) != 0) != ((value & masks_[1]) != 0)) {
            instruction.put(operand, 0, value ^ masks_[0] ^ masks_[1]);
        }
    }

private:
    std::vector<uint32_t> masks_;
    uint32_t used_ = 0;
    uint32_t rest_;  ///< The bits that no entry stands for.
    bool strict_;    ///< A set entry that has no bit is refused, not ignored.
};

}  // namespace

std::unique_ptr<OperandKind> makeBitList(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "bits", "rest", "strict"});
    return std::make_unique<BitList>(settings);
}

}  // namespace isax::amdgpu
