#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace isax {

/// Calls `work(index)` for each index below `count`, on every core. If any throw, so does this, with the
/// exception of the lowest index.
template <typename Work>
void forEachInParallel(size_t count, const Work& work) {
    std::vector<std::exception_ptr> failures(count);
    std::atomic<size_t> next = 0;
    const auto run = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<size_t>(std::thread::hardware_concurrency(), count))
        others.push_back(std::async(std::launch::async, run));
    run();
    others.clear();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace isax
