// The compiled part of {fmt}, so that isax need not load its shared library and the C++ one under that.
#undef FMT_SHARED
#define FMT_HEADER_ONLY
#include <fmt/format.h>
