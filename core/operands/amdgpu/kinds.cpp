#include "core/operands/kinds.h"

#include <array>

#include "core/operands/amdgpu/factories.h"

namespace isax {

std::span<const KindEntry> amdgpuKinds() {
    static constexpr auto kKinds = std::to_array<KindEntry>({
        {"alu_delay", amdgpu::makeAluDelay},
        {"attribute", amdgpu::makeAttribute},
        {"bit_list", amdgpu::makeBitList},
        {"bound_control", amdgpu::makeBoundControl},
        {"branch_offset", amdgpu::makeBranchOffset},
        {"buffer_format", amdgpu::makeBufferFormat},
        {"dpp_control", amdgpu::makeDppControl},
        {"export_source", amdgpu::makeExportSource},
        {"hardware_register", amdgpu::makeHardwareRegister},
        {"immediate", amdgpu::makeImmediate},
        {"index_mode", amdgpu::makeIndexMode},
        {"lane_selects", amdgpu::makeLaneSelects},
        {"literal", amdgpu::makeMandatoryLiteral},
        {"message", amdgpu::makeMessage},
        {"output_modifier", amdgpu::makeOutputModifier},
        {"paired_destination", amdgpu::makePairedDestination},
        {"register", amdgpu::makeRegister},
        {"scalar_offset", amdgpu::makeScalarOffset},
        {"source", amdgpu::makeSource},
        {"split_format", amdgpu::makeSplitFormat},
        {"swizzle", amdgpu::makeSwizzle},
        {"temporal_hint", amdgpu::makeTemporalHint},
        {"version", amdgpu::makeVersion},
        {"vgpr_range", amdgpu::makeVgprRange},
        {"wait_counts", amdgpu::makeWaitCounts},
    });
    return kKinds;
}

}  // namespace isax
