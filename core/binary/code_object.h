#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace isax {

struct CodePlace {
    uint32_t section = 0;  ///< Index into CodeObject::sections.
    uint64_t address = 0;

    auto operator<=>(const CodePlace&) const = default;
};

/// Where a branch goes.
struct Destination {
    std::optional<CodePlace> place;  ///< Nothing if it is in another file.
    std::string label;               ///< "main+0x1c"; empty if no symbol precedes it.
};

/// An instruction that a linker has yet to complete.
struct CodeRelocation {
    uint64_t address = 0;
    std::string_view symbol;
};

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
    std::vector<CodeSymbol> symbols;          ///< By address, without mapping symbols.
    std::vector<CodeRegion> regions;          ///< Cover `bytes`, parted at each function and mapping symbol.
    std::vector<CodeRelocation> relocations;  ///< By address.

    [[nodiscard]] bool holds(uint64_t at) const { return at - address < bytes.size(); }
    /// The last symbol at or before `at`; null if none.
    [[nodiscard]] const CodeSymbol* symbolBefore(uint64_t at) const;
};

/// The executable sections of one ELF file, or bare code as one section without a name.
struct CodeObject {
    std::vector<CodeSection> sections;
    /// The sections of an object file all start at zero, so that an address alone does not name a place.
    bool relocatable = false;
    std::shared_ptr<const void> storage;  ///< Keeps the views alive.

    /// The place of an address in the first section that holds it, trying `preferredSection` first.
    [[nodiscard]] std::optional<CodePlace> placeOf(uint64_t address, uint32_t preferredSection) const;
    /// For the branch at a place, whose bits give `target`.
    [[nodiscard]] Destination destinationOf(CodePlace branch, uint64_t target) const;
};

}  // namespace isax
