#pragma once

#include <cstdint>
#include <string>

#include "core/reference/page.h"
#include "core/reference/table.h"

// Each function returns a file's whole contents, the same on every run; write it with writeFile().

namespace isax {

class Isa;
class Reference;
struct Target;

enum class TableFormat : uint8_t { Csv, Json, Markdown, Html, Sqlite };

/// SQLite is the bytes of a database file. Throws if SQLite cannot hold the table.
std::string formatTable(const Table& table, TableFormat format);

/// The bits in rows of 32, with each field's position, name and meaning.
std::string svgDiagram(const Trace& trace);

/// Self-contained, with its diagrams.
std::string htmlPage(const Page& page);

/// Every page that concerns the target in one self-contained document, with an index.
std::string htmlManual(const Reference& reference, const Target& target);

/// The masks that tell forms apart, in the order to try them.
Table decodeTable(const Isa& isa);

/// Tables and a decoder in C, for emulator authors.
std::string cHeader(const Isa& isa);

/// An example of each form that LLVM has, to be run as `llvm-mc | FileCheck`.
std::string llvmTestFile(const Isa& isa);

}  // namespace isax
