#pragma once

#include <string>
#include <string_view>

namespace isax::test {

void expectBothWays(std::string_view target, std::string_view text, std::string_view bytes);

void expectRefusal(std::string_view target, std::string_view text, std::string_view cause);

/// The line with its sources swapped, or nothing if that would change a result.
std::string commuted(std::string_view target, std::string_view line);

/// The exact port, or "nearest: " and the offer, or "none".
std::string portOutcome(std::string_view from, std::string_view to, std::string_view line);

}  // namespace isax::test
