#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

// What the standard library lacks. Another system needs its own file beside linux.cpp.
namespace isax::platform {

/// Empty if it cannot be found.
std::filesystem::path programPath();

bool isTerminal(std::FILE* stream);

/// The first `size` bytes of a file, read-only, for as long as the pointer lasts. Null on any failure.
std::shared_ptr<const uint8_t> mapFile(const std::filesystem::path& path, size_t size);

/// Asks for the first megabytes of the heap in huge pages, where the system has them. Faulting in small ones
/// one by one is otherwise half of a short run.
void prepareHeap();

}  // namespace isax::platform
