#include "app/cli/heap.h"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace isax::cli {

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
    spacer = std::realloc(spacer, size);
#endif
}

}  // namespace isax::cli
