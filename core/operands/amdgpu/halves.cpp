#include "core/operands/amdgpu/halves.h"

#include "core/codec/isa.h"

namespace isax::amdgpu {
namespace {

Half halfAt(std::string_view text) {
    if (text.size() < 2 || text[0] != '.' || (text.size() > 2 && isWordChar(text[2]))) return Half::Unnamed;
    if (text[1] == 'h') return Half::High;
    return text[1] == 'l' ? Half::Low : Half::Unnamed;
}

}  // namespace

Half takeHalf(Parser& parser) {
    const Half half = halfAt(parser.rest());
    if (half != Half::Unnamed) parser.skip(2);
    return half;
}

bool namesAnyHalf(Parser& parser) {
    const uint32_t position = parser.position();
    parser.moveTo(0);
    const std::string_view text = parser.rest();
    parser.moveTo(position);
    for (size_t dot = text.find('.', 1); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
        const bool afterRegister = isDigit(text[dot - 1]) || text[dot - 1] == ']';
        if (afterRegister && halfAt(text.substr(dot)) != Half::Unnamed) return true;
    }
    return false;
}

bool portsThroughOpSel(const Isa& isa, const Layout& layout) {
    const Operand* list = layout.findOperand("op_sel");
    return list != nullptr && !isa.classOf(*list).booleanOr("repeats_halves");
}

}  // namespace isax::amdgpu
