#include "core/analysis/wave_size.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/codec/form_printer.h"

namespace isax {
namespace {

bool isLaneBelow(std::string_view text, unsigned count) {
    unsigned lane = count;
    std::from_chars(text.data(), text.data() + text.size(), lane);
    return lane < count;
}

}  // namespace

std::optional<std::string> dependenceOnWaveSize(const Isa& from, const Instruction& instruction,
                                                const Isa& to, const Context& context) {
    if (from.target().lanes == to.target().lanes) return std::nullopt;
    if (std::ranges::contains(from.identityOf(*instruction.form).traits, "fixed_wave_size"))
        return "is made for one size of wave";
    const unsigned shared = std::min(from.target().lanes, to.target().lanes);
    for (const Operand& operand : instruction.layout->operands) {
        const std::string text = printOperand(from, instruction, operand, context);
        if (std::ranges::contains(from.dialect().laneMasks, text))
            return fmt::format("takes {} as a mask of a fixed width", text);
        if (from.classOf(operand).booleanOr("lane_number") && !isLaneBelow(text, shared))
            return fmt::format("takes the lane number {} modulo the size of the wave", text);
    }
    return std::nullopt;
}

}  // namespace isax
