#include "core/reference/page.h"

namespace isax {

std::string plainText(const RichText& text) {
    std::string plain;
    for (const Run& run : text) plain += run.text;
    return plain;
}

}  // namespace isax
