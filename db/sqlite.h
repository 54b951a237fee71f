#pragma once

// SQLiteCpp's headers use the fixed-width integers without including them.
#include <cstdint>
// clang-format off
#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
// clang-format on
