#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "core/platform/platform.h"

namespace isax::platform {

std::filesystem::path programPath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::shared_ptr<const uint8_t> mapFile(const std::filesystem::path& path, size_t size) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return nullptr;
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start == MAP_FAILED) return nullptr;
    return {static_cast<const uint8_t*>(start), [start, size](const uint8_t*) { munmap(start, size); }};
}

void prepareHeap() {
#ifdef __GLIBC__
    constexpr uintptr_t kHugePage = 2 << 20;
    constexpr int kRoom = 8 * kHugePage;
    mallopt(M_MMAP_THRESHOLD, kRoom / 2);
    mallopt(M_TOP_PAD, kRoom);
    // The first block grows the heap. It is then stretched to the next huge page, and is never touched.
    constexpr uintptr_t kFirst = kHugePage / 8;
    static void* spacer = std::malloc(kFirst);
    if (spacer == nullptr) return;
    const uintptr_t size = kFirst + kHugePage - (reinterpret_cast<uintptr_t>(spacer) + kFirst) % kHugePage;
    madvise(static_cast<char*>(spacer) + size, kRoom - kHugePage, MADV_HUGEPAGE);
    if (void* stretched = std::realloc(spacer, size)) spacer = stretched;
#endif
}

}  // namespace isax::platform
