#include "app/cli/heap.h"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace isax::cli {

void prepareHeap() {
#ifdef __GLIBC__
    constexpr uintptr_t kHugePage = 2 << 20;
    constexpr int kRoom = 8 * kHugePage;
    mallopt(M_MMAP_THRESHOLD, kRoom / 2);
    mallopt(M_TOP_PAD, kRoom);
    // This grows the heap, and is never freed or touched: what follows it starts on a huge page.
    static void* const kSpacer = std::aligned_alloc(kHugePage, kHugePage);
    madvise(static_cast<char*>(kSpacer) + kHugePage, kRoom - kHugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace isax::cli
