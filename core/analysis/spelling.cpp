#include "core/analysis/spelling.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace isax {

size_t editDistance(std::string_view first, std::string_view second, size_t limit) {
    constexpr size_t kLongest = 63;
    const auto [shorter, longer] = std::minmax({first.size(), second.size()});
    if (longer > kLongest || longer - shorter > limit) return limit + 1;

    using Row = std::array<uint8_t, kLongest + 1>;
    Row older{};
    Row previous{};
    Row row{};
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= first.size(); ++i) {
        older = previous;
        previous = row;
        row[0] = static_cast<uint8_t>(i);
        for (size_t j = 1; j <= second.size(); ++j) {
            int cost = std::min(
                {previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1]) {
                cost = std::min(cost, older[j - 2] + 1);
            }
            row[j] = static_cast<uint8_t>(cost);
        }
        if (*std::min_element(row.begin(), row.begin() + second.size() + 1) > limit) return limit + 1;
    }
    return std::min<size_t>(row[second.size()], limit + 1);
}

std::vector<std::string> nearestSpellings(const Isa& isa, std::string_view word) {
    size_t fewest = word.size() > 4 ? 2 : 1;
    std::vector<std::string> nearest;
    for (const Form& form : isa.tables().forms) {
        const bool suffixed = !form.suffix.empty() && word.ends_with(form.suffix);
        const size_t slips = editDistance(word.substr(0, word.size() - (suffixed ? form.suffix.size() : 0)),
                                          form.name, fewest);
        if (slips > fewest || slips == 0) continue;
        if (slips < fewest) nearest.clear();
        fewest = slips;
        std::string spelling = suffixed ? form.name + form.suffix : form.name;
        if (!std::ranges::contains(nearest, spelling)) nearest.push_back(std::move(spelling));
    }
    return nearest;
}

}  // namespace isax
