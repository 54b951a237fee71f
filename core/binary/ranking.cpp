#include "core/binary/ranking.h"

#include <algorithm>
#include <random>

#include "core/codec/decoder.h"
#include "core/model/parallel.h"

namespace isax {

double validShare(const Isa& isa, std::span<const uint8_t> bytes) {
    constexpr size_t kSample = 1 << 14;
    Decoded decoded;
    Context context;
    size_t valid = 0;
    for (; context.address < std::min(bytes.size(), kSample); context = decoded.next) {
        decode(isa, bytes.subspan(context.address), context, decoded);
        if (decoded.status == Status::Valid) valid += decoded.instruction.size;
    }
    return bytes.empty() ? 0 : static_cast<double>(valid) / static_cast<double>(context.address);
}

double chanceShare(const Isa& isa) {
    std::vector<uint8_t> noise(1 << 13);
    std::ranges::generate(noise, std::mt19937());  // NOLINT(cert-*): the ranking must repeat.
    return validShare(isa, noise);
}

TargetFit fitOf(const Isa& isa, std::span<const uint8_t> bytes) {
    return fitOf(isa, bytes, chanceShare(isa));
}

TargetFit fitOf(const Isa& isa, std::span<const uint8_t> bytes, double chance) {
    const double share = validShare(isa, bytes);
    // A few bytes are all valid on a dense target by luck, so one more instruction of noise is counted in.
    const auto size = static_cast<double>(bytes.size());
    const double weight = size / (size + 4 * chance + 1);
    return {&isa.target(), share, share > chance ? weight * (share - chance) / (1 - chance) : 0};
}

void sortByFit(std::vector<TargetFit>& fits) {
    std::ranges::reverse(fits);
    std::ranges::stable_sort(fits, std::greater{}, [](const TargetFit& fit) {
        return std::tuple(fit.score, fit.validShare, fit.target->base.empty());
    });
}

std::vector<TargetFit> rankTargets(const Catalog& catalog, std::span<const uint8_t> bytes) {
    std::vector<TargetFit> fits;
    for (const Target& target : catalog.targets()) {
        if (target.chip.empty()) fits.push_back({&target});
    }
    forEachInParallel(fits.size(), [&](size_t index) {
        const Target* target = fits[index].target;
        fits[index] = fitOf(catalog.isa(*target), bytes);
        fits[index].target = target;
    });
    sortByFit(fits);
    return fits;
}

}  // namespace isax
