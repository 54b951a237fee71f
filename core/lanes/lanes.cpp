#include "core/lanes/lanes.h"

#include <algorithm>
#include <charconv>

#include "core/lanes/pictures.h"

namespace isax {
namespace lanes {

const TracedOperand* findOperand(const Trace& trace, std::string_view name) {
    const auto found = std::ranges::find(trace.operands, name, &TracedOperand::name);
    return found == trace.operands.end() ? nullptr : &*found;
}

const Operand* operandOfKind(const Trace& trace, std::string_view kind) {
    for (const Operand& operand : trace.instruction.layout->operands) {
        if (trace.isa->classOf(operand).textOr("kind") == kind) return &operand;
    }
    return nullptr;
}

std::optional<uint32_t> fieldOf(const Trace& trace, std::string_view name) {
    const Operand* operand = trace.instruction.layout->findOperand(name);
    return operand == nullptr ? std::nullopt : std::optional(trace.instruction.get(*operand));
}

unsigned numberIn(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    unsigned number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

Tint tintOf(const TracedOperand& operand) {
    if (operand.access != Access::Read) return Tint::Destination;
    if (operand.role == "Src1RC") return Tint::Second;
    return operand.role == "Src2RC" ? Tint::Third : Tint::First;
}

}  // namespace lanes

std::vector<std::string> LanePicture::feedersOf(Spot spot) const {
    std::vector<std::string> names;
    for (const Edge& edge : edges) {
        if (edge.to == spot) names.push_back(rows[edge.from.row].cells[edge.from.cell].name);
    }
    return names;
}

std::optional<LanePicture> lanesOf(const Trace& trace, const LaneOptions& options) {
    if (trace.instruction.form == nullptr || trace.status == Status::Invalid) return std::nullopt;
    std::optional<LanePicture> picture = lanes::vectorPicture(trace, options);
    if (!picture) picture = lanes::dppPicture(trace, options);
    if (!picture) picture = lanes::swizzlePicture(trace, options);
    if (!picture) picture = lanes::sdwaPicture(trace);
    if (!picture) return std::nullopt;
    picture->title = trace.text;
    std::ranges::sort(picture->edges);
    if (trace.status == Status::Unpredictable) {
        picture->sentences.push_back("The result is unpredictable: " + trace.reason + ".");
        for (LanePicture::Row& row : picture->rows) {
            for (LanePicture::Cell& cell : row.cells) cell.undefined = row.result;
        }
    }
    return picture;
}

}  // namespace isax
