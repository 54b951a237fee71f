#include "core/operands/kinds.h"

#include <array>

#include "core/operands/arm/factories.h"

namespace isax {

std::span<const KindEntry> armKinds() {
    static constexpr std::array kKinds{
        KindEntry{"arm_immediate", arm::makeImmediate},
        KindEntry{"arm_register", arm::makeRegister},
        KindEntry{"arm_register_list", arm::makeRegisterList},
        KindEntry{"arm_register_run", arm::makeRegisterRun},
        KindEntry{"block_mask", arm::makeBlockMask},
        KindEntry{"block_suffix", arm::makeBlockSuffix},
        KindEntry{"branch_point", arm::makeBranchPoint},
        KindEntry{"condition", arm::makeCondition},
        KindEntry{"data_type", arm::makeDataType},
        KindEntry{"element_shift", arm::makeElementShift},
        KindEntry{"float_immediate", arm::makeFloatImmediate},
        KindEntry{"float_zero", arm::makeFloatZero},
        KindEntry{"memory_offset", arm::makeMemoryOffset},
        KindEntry{"bit_field_width", arm::makeBitFieldWidth},
        KindEntry{"half_immediate", arm::makeHalfImmediate},
        KindEntry{"modified_immediate", arm::makeModifiedImmediate},
        KindEntry{"register_set", arm::makeRegisterSet},
        KindEntry{"register_shift", arm::makeRegisterShift},
        KindEntry{"thumb_branch_offset", arm::makeBranchOffset},
        KindEntry{"vector_immediate", arm::makeVectorImmediate},
    };
    return kKinds;
}

}  // namespace isax
