#include "tests/support/expectations.h"

#include <gtest/gtest.h>

#include "core/analysis/commute.h"
#include "core/analysis/meaning.h"
#include "core/analysis/port.h"
#include "tests/support/shipped.h"

namespace isax::test {

void expectBothWays(std::string_view target, std::string_view text, std::string_view bytes) {
    EXPECT_EQ(encodeLine(target, text), bytes) << text;
    EXPECT_EQ(decodeHex(target, bytes), text);
}

void expectRefusal(std::string_view target, std::string_view text, std::string_view cause) {
    const std::string result = encodeLine(target, text);
    EXPECT_TRUE(result.starts_with("error: ") && result.contains(cause)) << result;
}

std::string commuted(std::string_view target, std::string_view line) {
    const Isa& isa = shipped(target);
    const auto result = commute(isa, assemble(isa, line, {}).value().instruction, {});
    return result ? textOf(isa, *result, {}) : "";
}

std::string portOutcome(std::string_view from, std::string_view to, std::string_view line) {
    const Assembled source = assemble(shipped(from), line, {}).value();
    const auto result = port(shippedCatalog(), shipped(from), source.instruction, shipped(to), {});
    if (result) return textOf(shipped(to), result->assembled, {});
    const std::optional<Fix>& offer = result.error().offer;
    return offer ? "nearest: " + offer->statement : "none";
}

}  // namespace isax::test
