#include <algorithm>
#include <utility>

#include "core/codec/isa.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/halves.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kMaxEntries = 4;

/// Where registers name their halves, each bit is a field of its own that the list shares with a register.
bool isSplit(const Operand& operand) {
    return operand.has(1);
}

uint32_t valueOf(const Instruction& instruction, const Operand& operand) {
    uint32_t value = instruction.get(operand);
    if (!isSplit(operand)) return value;
    for (unsigned bit = 1; bit < kMaxEntries; ++bit) value |= instruction.get(operand, bit) << bit;
    return value;
}

/// The bits of a split list that belong to 16-bit operands, or only to those that are VGPRs.
uint32_t bitsOfHalves(const Isa& isa, const Instruction& instruction, const Operand& list, bool onlyVgprs) {
    uint32_t bits = 0;
    for (const Operand& other : instruction.layout->operands) {
        if (!other.has(kHighPart)) continue;
        if (onlyVgprs && isa.kindOf(other).registers(instruction, other).file != 'v') continue;
        bits |= 1U << (std::ranges::find(list.parts, other.parts[kHighPart]) - list.parts.begin());
    }
    return bits;
}

/// A bit for each source, and for some instructions one for the result: `op_sel:[0,1,0]`.
class BitList final : public OperandKind {
public:
    explicit BitList(const Setting& settings)
        : rest_(static_cast<uint32_t>(settings.integerOr("rest", 0))),
          strict_(settings.booleanOr("strict")),
          repeatsHalves_(settings.booleanOr("repeats_halves")) {
        for (const Setting& position : settings.at("bits").children) {
            if (position.integer() >= kMaxEntries) position.reject("a list's bits are numbered 0 to 3");
            masks_.push_back(position.integer() < 0 ? 0 : 1U << position.integer());
            used_ |= masks_.back();
        }
        if (masks_.size() < 2) settings.reject("a list has at least two entries");
    }

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        return {"bit1", "bit2", "bit3"};
    }

    [[nodiscard]] bool isDefault(const Instruction& instruction, const Operand& operand) const override {
        return valueOf(instruction, operand) == operand.defaultValue;
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.expect('[')) return false;
        uint32_t value = rest_;
        unsigned entry = 0;
        do {
            const auto bit = takeInRange(parser, "each entry", 0, 1);
            if (!bit) return false;
            const uint32_t mask = entry < masks_.size() ? masks_[entry] : 0;
            if (*bit != 0 && mask == 0 && (!repeatsHalves_ || entry >= masks_.size())) {
                if (strict_ && entry < masks_.size())
                    return parser.fail(parser.operandSpan(), "entry {} of {} must be 0 here", entry,
                                       operand.name);
                if (strict_)
                    return parser.fail(parser.operandSpan(), "{} has only {} bits here", operand.name,
                                       masks_.size());
                parser.findings().warn("entry {} of {} has no operand to act on, and is ignored", entry,
                                       operand.name);
            }
            if (*bit != 0) value |= mask;
        } while (++entry < kMaxEntries && parser.take(','));
        return parser.expect(']') &&
               (isSplit(operand) ? setSplit(parser, operand, value) : parser.set(operand, value));
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t value = valueOf(printer.instruction(), operand);
        if (printer.portable() && repeatsHalves_ &&
            (value & ~bitsOfHalves(printer.isa(), printer.instruction(), operand, false)) == 0)
            return;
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
        const uint32_t value = valueOf(instruction, operand);
        if (((value & masks_[0]) != 0) == ((value & masks_[1]) != 0)) return;
        const uint32_t swapped = value ^ masks_[0] ^ masks_[1];
        if (!isSplit(operand)) return instruction.put(operand, 0, swapped);
        // Halves that travel with their registers' names are exchanged with those.
        if (repeatsHalves_) return;
        for (unsigned bit = 0; bit < kMaxEntries; ++bit) instruction.put(operand, bit, (swapped >> bit) & 1U);
    }

private:
    bool setSplit(Parser& parser, const Operand& operand, uint32_t value) const {
        const uint32_t ofHalves = bitsOfHalves(parser.isa(), parser.instruction(), operand, true);
        for (unsigned bit = 0; bit < kMaxEntries; ++bit) {
            const uint32_t wanted = (value >> bit) & 1U;
            // As in LLVM, a list of zeros contradicts nothing.
            if (value != 0 && parser.isSet(operand, bit) && parser.instruction().get(operand, bit) != wanted)
                return parser.fail(parser.operandSpan(), "{} disagrees with a register's .l or .h",
                                   operand.name);
            if (repeatsHalves_ && !parser.portable() && !parser.isSet(operand, bit) &&
                ((ofHalves >> bit) & 1U) != 0)
                return parser.fail(parser.operandSpan(),
                                   "this instruction takes {} only where its 16-bit VGPRs have .l or .h",
                                   operand.name);
            if (value != 0 && !parser.set(operand, bit, wanted)) return false;
        }
        return true;
    }

    std::vector<uint32_t> masks_;
    uint32_t used_ = 0;
    uint32_t rest_;       ///< The bits that no entry stands for.
    bool strict_;         ///< A set entry that has no bit is refused, not ignored.
    bool repeatsHalves_;  ///< The list exists only beside `.l` and `.h`, and says again what they do.
};

}  // namespace

std::unique_ptr<OperandKind> makeBitList(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "bits", "rest", "strict", "repeats_halves"});
    return std::make_unique<BitList>(settings);
}

}  // namespace isax::amdgpu
