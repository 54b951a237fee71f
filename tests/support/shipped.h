#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/catalog.h"
#include "core/codec/trace.h"

namespace isax::test {

/// The catalog that the build wrote.
const Catalog& shippedCatalog();
const Isa& shipped(std::string_view target);

/// "01 05 00 32" as bytes.
std::vector<uint8_t> bytesOf(std::string_view hex);

/// The bytes of a line's statements as hex, or "error: " and the first refusal's message.
std::string encodeLine(std::string_view target, std::string_view line);

/// The instructions' texts joined by " ; ". One that is not valid is followed by " [status: reason]".
std::string decodeHex(std::string_view target, std::string_view hex);

/// Throws if the statement is refused.
Trace traceOf(std::string_view target, std::string_view statement);

}  // namespace isax::test
