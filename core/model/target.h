#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace isax {

/// How ELF files name an architecture and its chips.
struct ElfNames {
    uint16_t machine = 0;
    uint32_t chipMask = 0;  ///< The bits of the header's flags that name the chip; zero if none do.
    std::vector<std::pair<std::string, uint32_t>> chips;  ///< Those that are no target too.
    std::string codeMark;  ///< The mapping symbol that starts code; empty if there are no such symbols.
};

/// What the targets of one architecture share: how lines are written and how bytes are grouped.
struct Dialect {
    std::string architecture;           ///< "amdgpu"
    std::string title;                  ///< "AMD GPU"
    std::vector<std::string> comments;  ///< What starts a comment; the first is the one that we write.
    std::string separator;              ///< Parts two instructions on one line; may be empty.
    bool optionalCommas = false;
    uint8_t unitBytes = 4;  ///< The shortest instruction, stored little-endian.
    /// With halfword units: an instruction whose first halfword is at least this has a second one.
    uint32_t wideFrom = 0;
    std::string padding;            ///< The instruction that fills the gap before an alignment in code.
    bool alignCountsBytes = false;  ///< Of `.align`; otherwise it gives a power of two.
    bool addendsInPlace = false;    ///< An object file keeps what is added to a symbol in the code itself.
    /// Directives that change no code, beyond those that every ELF assembler has.
    std::vector<std::string> passedOver;
    /// The first and last directives of blocks of metadata.
    std::vector<std::pair<std::string, std::string>> metadataBlocks;
    /// Pairs of operand names that change places when an instruction is commuted.
    std::vector<std::pair<std::string, std::string>> commutedOperands;
    std::vector<std::string> laneMasks;  ///< Registers that always hold a bit for each lane.
    ElfNames elf;
};

/// How to name a target to LLVM's tools.
struct LlvmTarget {
    std::string triple;
    std::string cpu;  ///< May be empty, as may `features`.
    std::string features;
};

/// A chip, in one setting of its modes.
struct Target {
    std::string name;        ///< "gfx803"
    std::string generation;  ///< "vi"
    std::string label;       ///< "VI"
    std::string summary;
    std::vector<std::string> aliases;
    bool shownByDefault = false;
    Dialect dialect;
    LlvmTarget llvm;
    std::string group;               ///< Where a menu lists it: "RDNA".
    std::vector<std::string> modes;  ///< "wave32", "true16"
    std::string base;                ///< The target that it starts from; may be empty.
    /// The target that it is in its default modes; empty if it is that one.
    std::string chip;
    uint8_t lanes = 0;  ///< Of a wave; 0 where there are no waves.
};

}  // namespace isax
