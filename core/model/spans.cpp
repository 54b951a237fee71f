#include "core/model/spans.h"

namespace isax {

std::string bitRanges(std::span<const BitSpan> spans) {
    std::string text;
    for (const BitSpan span : spans) {
        text += (text.empty() ? "" : ",") + std::to_string(span.high);
        if (span.width() > 1) text += ":" + std::to_string(span.low);
    }
    return text;
}

std::string describe(std::span<const BitSpan> spans) {
    return (spans.size() == 1 && spans[0].width() == 1 ? "bit " : "bits ") + bitRanges(spans);
}

}  // namespace isax
