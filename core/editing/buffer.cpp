#include "core/editing/buffer.h"

#include <tuple>

#include "core/catalog/catalog.h"

namespace isax {

Buffer::Buffer(const Catalog& catalog) : catalog_(catalog), lines_(1) {
    for (const Target& target : catalog.targets()) {
        if (target.shownByDefault) shown_.push_back(&target);
    }
}

std::string Buffer::text(size_t first, size_t count) const {
    std::string joined;
    for (const Line& each : std::span(lines_).subspan(first, count)) joined.append(each.text) += '\n';
    return joined;
}

std::vector<std::string> Buffer::copyOfLines() const {
    std::vector<std::string> copy(lines_.size());
    std::ranges::transform(lines_, copy.begin(), &Line::text);
    return copy;
}

bool Buffer::replaceLines(size_t first, size_t removed, std::vector<std::string> added) {
    if (std::ranges::equal(std::span(lines_).subspan(first, removed), added, {}, &Line::text)) return false;
    resizeRange(lines_, first, removed, added.size());
    for (size_t index = 0; index < added.size(); ++index)
        lines_[first + index] = {std::move(added[index]), {}};
    linesReplaced(first, removed, added.size());
    return true;
}

void Buffer::show(std::vector<const Target*> targets) {
    shown_ = std::move(targets);
    forgetSummaries();
    targetsChanged();
}

void Buffer::choose(const Target* target) {
    chosen_ = target;
    forgetSummaries();
    targetsChanged();
}

const LineSummary& Buffer::summary(size_t index) const {
    auto& summary = lines_[index].summary;
    if (!summary) summary = std::make_unique<LineSummary>(summarize(index));
    // The line may have moved since.
    for (Problem& problem : summary->problems) {
        problem.line = index;
        if (problem.fix) problem.fix->edit.line = index;
    }
    return *summary;
}

std::vector<Problem> Buffer::problems(size_t first, size_t last, size_t limit) const {
    std::vector<Problem> found;
    for (size_t index = 0; index < lines_.size() && found.size() < limit; ++index) {
        if ((index < first || index >= last) && !hasError(index)) continue;
        const std::vector<Problem>& own = summary(index).problems;
        found.insert(found.end(), own.begin(), own.end());
    }
    if (found.size() > limit) found.resize(limit);
    std::ranges::sort(found, {}, [](const Problem& problem) {
        return std::tuple(problem.severity, problem.line, problem.span.begin, problem.target);
    });
    return found;
}

void Buffer::forgetSummaries() {
    for (Line& entry : lines_) entry.summary.reset();
}

}  // namespace isax
