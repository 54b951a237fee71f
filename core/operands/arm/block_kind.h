#pragma once

#include "core/model/context.h"
#include "core/model/setting.h"

namespace isax::arm {

/// Reads a class's `block`: "it" or "vpt".
inline Block::Kind blockKindOf(const Setting& settings) {
    const Setting& block = settings.at("block");
    if (block.text() == "it") return Block::Kind::It;
    if (block.text() != "vpt") block.reject(R"(a block is "it" or "vpt")");
    return Block::Kind::Vpt;
}

}  // namespace isax::arm
