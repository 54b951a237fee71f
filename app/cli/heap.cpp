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
    // This grows the heap, and then takes up what lies before its first huge page. It is never touched.
    static void* spacer = std::malloc(kHugePage);
    const uintptr_t gap = kHugePage - reinterpret_cast<uintptr_t>(spacer) % kHugePage;
    spacer = std::realloc(spacer, gap);
    if (spacer != nullptr) madvise(static_cast<char*>(spacer) + gap, kRoom - kHugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace isax::cli
