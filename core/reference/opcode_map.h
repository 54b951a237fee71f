#pragma once

#include <string>
#include <vector>

#include "core/reference/reference.h"

namespace isax {

/// One format of one target.
struct OpcodeMap {
    /// From the target that the map is compared with.
    enum class Change : uint8_t { None, Added, Moved, Renamed, Vacated };

    struct Slot {
        std::string opcode;  ///< "0x25", or a pattern's fixed bits.
        std::string id;      ///< Empty if no instruction is here.
        std::string name;
        std::string category;
        std::string summary;
        std::string escapesTo;  ///< The format whose mark these bits are, so that the slot is not free.
        Change change = Change::None;
        std::string was;        ///< Moved: its place before. Renamed: its name. Vacated: what was here.
        std::string vacatedBy;  ///< The id of what was here, if Vacated.

        [[nodiscard]] bool isFree() const { return id.empty() && escapesTo.empty(); }
    };

    std::string format;
    /// With an opcode field, every value has a slot, and one more for each further instruction that shares
    /// it. Without, the slots are the group's bit patterns in order, and none is free.
    bool numbered = false;
    std::vector<Slot> cells;
};

/// "added", "moved", "renamed", "vacated"; empty for None.
std::string_view nameOf(OpcodeMap::Change change);

/// By format name. With `base`, the slots say what changed from that target.
std::vector<OpcodeMap> opcodeMaps(const Reference& reference, const Target& target,
                                  const Target* base = nullptr);

/// A row for each slot.
Table opcodeMapTable(std::span<const OpcodeMap> maps);

}  // namespace isax
