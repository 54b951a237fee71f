#include "core/rules/rules.h"

#include <array>

#include "core/rules/amdgpu/factories.h"

namespace isax {

std::span<const RuleEntry> amdgpuRules() {
    static constexpr auto kRules = std::to_array<RuleEntry>({
        {"buffer_address", amdgpu::makeBufferAddress},
        {"buffer_data", amdgpu::makeBufferData},
        {"constant_bus", amdgpu::makeConstantBus},
        {"even_register", amdgpu::makeEvenRegister},
        {"image_address", amdgpu::makeImageAddress},
        {"image_data", amdgpu::makeImageData},
        {"register_banks", amdgpu::makeRegisterBanks},
        {"restriction", amdgpu::makeRestriction},
        {"same_or_apart", amdgpu::makeSameOrApart},
        {"segment_address", amdgpu::makeSegmentAddress},
        {"selected_count", amdgpu::makeSelectedCount},
    });
    return kRules;
}

}  // namespace isax
