#pragma once

#include <cstdint>
#include <expected>
#include <string>

namespace isax {

class Buffer;
struct Inspection;
struct Trace;

enum class CopyFormat : uint8_t {
    Assembly,  ///< As LLVM prints it.
    Bytes,     ///< "01 05 00 32"
    Dwords,    ///< "0x32000501"; for halfword units, the first halfword is the upper one.
    LlvmTest,  ///< "text ; encoding: [0x01,0x05,0x00,0x32]"
};

/// The error says why bytes have no assembly.
std::expected<std::string, std::string> copyText(const Trace& trace, CopyFormat format);

/// The instructions of the lines from `first` to `last`, one a line. A refused line is an error, never
/// skipped.
std::expected<std::string, std::string> copyLines(const Buffer& buffer, size_t first, size_t last,
                                                  CopyFormat format);

/// An instruction as a case of an LLVM test: its text for each target that spells it differently, and under
/// that a check line for each, named for the target.
std::expected<std::string, std::string> copyTestCase(const Inspection& inspection);

}  // namespace isax
