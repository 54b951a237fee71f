#include "core/analysis/counterpart.h"

#include <gmock/gmock.h>

#include "core/analysis/port.h"
#include "core/input/hex.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

Counterpart across(std::string_view from, std::string_view to, std::string_view statement) {
    return counterpartOf(shippedCatalog(), traceOf(from, statement), shipped(to)).value_or(Counterpart{});
}

TEST(Counterpart, CarriesTypesRegistersAndConstantsBothWays) {
    EXPECT_EQ(hexBytes(across("gfx9", "mve", "v_max_u32 v7, v0, v5").trace.bytes), "20 ff 4a e6");
    EXPECT_EQ(across("mve", "si", "vmax.s32 q3, q4, q5").trace.text, "v_max_i32_e32 v3, v4, v5");
    EXPECT_EQ(across("mve", "gfx9", "vshr.s16 q1, q2, #9").trace.text, "v_ashrrev_i16_e32 v1, 9, v2");
    EXPECT_EQ(across("si", "mve", "v_lshl_b32 v1, v2, v3").trace.text, "vshl.u32 q1, q2, q3");
}

TEST(Counterpart, EachTargetShowsTheOneThatItHas) {
    EXPECT_EQ(across("mve", "gfx9", "vadd.i32 q0, q1, q2").trace.text, "v_add_u32_e32 v0, v1, v2");
    EXPECT_EQ(across("mve", "vi", "vadd.i32 q0, q1, q2").trace.text, "v_add_u32_e32 v0, vcc, v1, v2");
    EXPECT_EQ(across("mve", "gfx9", "vadd.i8 q0, q1, q2").trace.text, "");
}

TEST(Counterpart, SaysHowItDiffers) {
    EXPECT_THAT(across("vi", "mve", "v_add_u32 v0, vcc, v1, v2").differences,
                Contains(HasSubstr("no carry")));
    EXPECT_THAT(across("vi", "mve", "v_add_f32 v9, s1, v2").differences, Contains(HasSubstr("left out")));
    EXPECT_EQ(across("gfx9", "mve", "v_add_u32 v0, v1, v2 clamp").trace.text, "vqadd.u32 q0, q1, q2");
}

TEST(Counterpart, IsNeverAPort) {
    EXPECT_FALSE(port(shippedCatalog(), shipped("gfx9"), traceOf("gfx9", "v_max_i32 v0, v1, v2").instruction,
                      shipped("mve")));
}

}  // namespace
}  // namespace isax::test
