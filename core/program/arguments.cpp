#include "core/program/arguments.h"

namespace isax {

TextSpan Arguments::takeName() {
    const uint32_t begin = parser_.tokenStart();
    const std::string_view rest = parser_.rest();
    if (rest.starts_with('"') && rest.find('"', 1) != std::string_view::npos) {
        parser_.skip(rest.find('"', 1) + 1);
        return {begin + 1, parser_.position() - 1};
    }
    parser_.skip(std::min(rest.find_first_of(" ,=\"(#'"), rest.size()));
    return {begin, parser_.position()};
}

std::optional<int64_t> Arguments::count(std::string_view what, int64_t least, int64_t most) {
    const uint32_t begin = parser_.tokenStart();
    const std::optional<Value> value = parser_.symbolic();
    if (!value) return std::nullopt;
    if (value->late || !value->absolute()) {
        parser_.fail(parser_.spanFrom(begin), "{} must be a number that is known by this line", what);
    } else if (value->number < least || value->number > most) {
        parser_.fail(parser_.spanFrom(begin), "{} must be from {} to {}, not {}", what, least, most,
                     value->number);
    } else {
        return value->number;
    }
    return std::nullopt;
}

Diagnostic Arguments::failure() const {
    const Failure failure = parser_.failure().value_or(Failure{name_, 0, "this directive cannot be read"});
    return {failure.span, failure.message};
}

}  // namespace isax
