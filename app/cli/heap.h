#pragma once

namespace isax::cli {

/// Asks for the first megabytes of the heap in huge pages, where the system has them. Faulting in small ones
/// one by one is otherwise half of a short run.
void prepareHeap();

}  // namespace isax::cli
