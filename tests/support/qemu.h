#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace isax::test {

/// The first tool that runOnCortexM55 needs and the PATH lacks, or nothing.
std::string missingQemuTool();

/// A test that is skipped where the tools are missing, and fails there if CI is "true".
class QemuTest : public testing::Test {
protected:
    void SetUp() override;
};

/// Runs Thumb assembly on QEMU's Cortex-M55. The text defines the function `main`, which is called with MVE
/// enabled and a stack, and the labels `results` and `results_end` in `.data` or `.bss`; the memory between
/// them is returned once `main` returns. Code has 512 KiB, and data 16 MiB. Throws std::runtime_error if the
/// text does not build, faults or runs for 20 seconds.
std::vector<uint8_t> runOnCortexM55(std::string_view assembly);

}  // namespace isax::test
