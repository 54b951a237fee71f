#pragma once

#include <vector>

#include "core/binary/byte_reader.h"
#include "core/binary/code_object.h"
#include "core/model/target.h"

// These throw BadContainer.

namespace isax {

inline constexpr std::string_view kElfMagic = "\177ELF";

struct ElfIdentity {
    uint16_t machine = 0;
    uint32_t flags = 0;
    /// From Arm's build attributes: 'A', 'R' or 'M', or zero if the file does not say.
    char profile = 0;
};

ElfIdentity identifyElf(Bytes file);

/// The contents of every section that has any.
std::vector<Bytes> elfSectionContents(Bytes file);

/// Its views are into `file`.
CodeObject readElfCode(Bytes file, const ElfNames& names);

}  // namespace isax
