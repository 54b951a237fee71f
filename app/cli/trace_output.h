#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "app/cli/console.h"
#include "core/codec/trace.h"

namespace isax::cli {

/// The keys that every command gives for an instruction.
nlohmann::ordered_json toJson(const Trace& trace, uint32_t lineNumber);

/// A heading with the target, text, bytes and `remark`, then the bit diagram and the notes.
void printCard(Console& console, const Trace& trace, std::string_view remark,
               const std::vector<std::string>& notes);

}  // namespace isax::cli
