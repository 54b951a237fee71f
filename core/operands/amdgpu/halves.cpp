#include "core/operands/amdgpu/halves.h"

#include "core/codec/isa.h"

namespace isax::amdgpu {
Half takeHalf(Parser& parser) {
    const std::string_view text = parser.rest();
    if (!startsWith(text, ".l") && !startsWith(text, ".h")) return Half::Unnamed;
    if (text.size() > 2 && isWordChar(text[2])) return Half::Unnamed;
    parser.skip(2);
    return text[1] == 'h' ? Half::High : Half::Low;
}

bool portsThroughOpSel(const Isa& isa, const Layout& layout) {
    const Operand* list = layout.findOperand("op_sel");
    return list != nullptr && !isa.classOf(*list).booleanOr("repeats_halves");
}

}  // namespace isax::amdgpu
