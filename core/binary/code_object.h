#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace isax {

struct CodeSymbol {
    std::string_view name;
    uint64_t address = 0;
    uint64_t size = 0;  ///< Zero if the file does not say.
    bool function = false;
};

/// A stretch of a section that is decoded from its start, outside any block.
struct CodeRegion {
    uint64_t address = 0;
    std::span<const uint8_t> bytes;
    bool data = false;  ///< Marked as not being code of this target.
};

struct CodeSection {
    std::string_view name;
    uint64_t address = 0;
    std::span<const uint8_t> bytes;
    std::vector<CodeSymbol> symbols;  ///< By address, without mapping symbols.
    std::vector<CodeRegion> regions;  ///< Cover `bytes`, parted at each symbol and mapping symbol.

    /// The last symbol at or before `at`; null if none.
    [[nodiscard]] const CodeSymbol* symbolBefore(uint64_t at) const;
};

/// The executable sections of one ELF file, or bare code as one section without a name.
struct CodeObject {
    std::vector<CodeSection> sections;
    /// The sections of an object file all start at zero, so that an address alone does not name a place.
    bool relocatable = false;
    std::shared_ptr<const void> storage;  ///< Keeps the views alive.
};

}  // namespace isax
