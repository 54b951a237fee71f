#include "core/definitions/shadowing.h"

#include <array>
#include <random>

#include "core/codec/decoder.h"

namespace isax {

// Two forms share a text where the operands are low registers, equal registers, or small or round numbers, so
// those are tried in many combinations. The property tests look for a case that this misses.
bool isEverShadowed(const Isa& isa, const Form& form) {
    constexpr int kTrials = 600;
    const BoundLayout& bound = isa.bound(form);
    std::minstd_rand random(form.opcode + 1);
    Decoded decoded;
    for (int trial = 0; trial < kTrials; ++trial) {
        Instruction instruction{&form, &bound.layout};
        const auto shared = static_cast<uint32_t>(random() % 16);
        for (size_t field = 1; field < bound.layout.fields.size(); ++field) {
            const auto any = static_cast<uint32_t>(random());
            const std::array<uint32_t, 8> choices{
                0, 0, shared, shared, any % 4, 1U << (any % 12), ~0U << (any % 3), any};
            instruction.values[field] =
                choices[random() % choices.size()] & lowMask(bound.layout.fields[field].width);
        }
        const Bits bits = bitsOf(isa, instruction);
        Context context;
        if (trial % 2 == 1 && bound.servesBlock != Block::Kind::None) context.block = {bound.servesBlock, 1};
        decode(isa, toCode(isa.dialect(), bits, bound.layout.size).storage, context, decoded);
        if (decoded.instruction.form != &form || decoded.status != Status::Noncanonical) continue;
        const std::optional<Assembled> earlier = tryAssemble(isa, decoded.text.view(), context, &form);
        if (earlier && bound.packing.atRest(decoded.bits)) return true;
    }
    return false;
}

}  // namespace isax
