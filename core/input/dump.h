#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/isa.h"
#include "core/model/diagnostic.h"

namespace isax {

/// How a group of more than two hex digits is read.
enum class ByteOrder : uint8_t {
    Words,   ///< As a number, stored little-endian: `bf810000` is 00 00 81 bf.
    Memory,  ///< As bytes from left to right, as xxd prints them.
};

/// "little-endian words", "bytes in memory order"
std::string_view describe(ByteOrder order);

/// One run of hex digits.
struct DumpGroup {
    uint32_t line = 0;  ///< Counts from 1.
    TextSpan span;
    size_t offset = 0;  ///< Of its first byte in Dump::bytes.
    uint32_t size = 0;
};

/// Bytes that follow one another in memory, up to the next run's offset.
struct DumpRun {
    size_t offset = 0;
    uint64_t address = 0;  ///< From the address column, or zero.
};

/// A line that was not understood. It gives no bytes, and ends the run.
struct DumpProblem {
    uint32_t line = 0;
    Diagnostic diagnostic;
};

struct Dump {
    std::vector<uint8_t> bytes;
    std::vector<DumpGroup> groups;
    std::vector<DumpRun> runs;
    std::vector<DumpProblem> problems;
    ByteOrder order = ByteOrder::Words;
    bool orderMatters = false;  ///< False if every group is one byte.
    /// The text does not show its order, none was forced, and the other decodes at least as well.
    bool ambiguous = false;

    [[nodiscard]] std::span<const uint8_t> bytesOf(size_t run) const {
        const size_t end = run + 1 < runs.size() ? runs[run + 1].offset : bytes.size();
        return std::span(bytes).subspan(runs[run].offset, end - runs[run].offset);
    }
};

/// The bytes in bare hex, a C array, a hex dump, or a listing that has a column of them.
Dump readDump(const Isa& isa, std::string_view text, std::optional<ByteOrder> forced = std::nullopt);

/// A pasted listing with its header lines and its address and byte columns blanked, so that lines and offsets
/// stay. Nothing if `text` is ordinary source, which costs little to find out.
std::optional<std::string> assemblyOfListing(const Dialect& dialect, std::string_view text);

}  // namespace isax
