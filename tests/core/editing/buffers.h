#pragma once

#include <gmock/gmock.h>

#include "core/editing/buffer.h"
#include "tests/support/shipped.h"

namespace isax::test {

inline void fill(Buffer& buffer, std::vector<std::string> lines) {
    buffer.replaceLines(0, buffer.lineCount(), std::move(lines));
}

inline void applyEdits(Buffer& buffer, const std::vector<TextEdit>& edits) {
    for (size_t index = edits.size(); index-- > 0;) {
        const TextEdit& edit = edits[index];
        std::string line = buffer.line(edit.line);
        line.replace(edit.span.begin, edit.span.end - edit.span.begin, edit.text);
        buffer.replaceLines(edit.line, 1, {line});
    }
}

inline const TargetView& viewOn(const Inspection& inspection, const std::string& label) {
    for (const TargetView& view : inspection.views) {
        if (view.target->label == label) return view;
    }
    throw std::out_of_range(label + " is not shown");
}

inline std::vector<std::string> homesOf(const Buffer& buffer) {
    std::vector<std::string> labels;
    for (const Target* target : buffer.homes()) labels.push_back(target->label);
    return labels;
}

inline std::vector<Mark> marksOn(const Buffer& buffer, size_t line) {
    std::vector<Mark> marks;
    for (const Verdict& verdict : buffer.summary(line).verdicts) marks.push_back(verdict.mark);
    return marks;
}

}  // namespace isax::test
