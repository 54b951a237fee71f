#include "core/operands/kinds.h"

namespace isax {

std::span<const KindEntry> armKinds() {
    return {};
}

}  // namespace isax
