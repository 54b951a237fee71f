#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/target.h"

namespace isax::test {

/// One target's entry in llvm.toml, which explains the members.
struct LlvmSettings {
    LlvmTarget target;
    bool disassembles = true;
    std::vector<std::string> neighbours;
    std::string scope;
    bool wholeScope = false;
    std::string closer;
    std::vector<std::string> suffixes;
    std::optional<unsigned> tailPredicableBit;
    std::vector<std::string> spaces;
    unsigned fills = 1;
};

/// Throws if the file has nothing for the target.
LlvmSettings llvmSettings(const Target& target);

}  // namespace isax::test
