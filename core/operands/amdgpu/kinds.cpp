#include "core/operands/kinds.h"

namespace isax {

std::span<const KindEntry> amdgpuKinds() {
    return {};
}

}  // namespace isax
