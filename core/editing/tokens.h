#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model/spans.h"
#include "core/model/target.h"

namespace isax {

struct Token {
    enum class Kind : uint8_t { Mnemonic, Word, Key, Number, Comment, Label, Directive };

    TextSpan span;
    Kind kind = Kind::Word;
};

/// The tokens of one line, from its shape alone, so that a half-typed line keeps its colours.
std::vector<Token> tokenize(const Dialect& dialect, std::string_view line);

/// A statement of `line` without the labels that start it.
TextSpan pastLabels(std::string_view line, TextSpan statement);

/// The run of letters, digits, underscores and dots that ends at `column`; may be empty.
TextSpan wordBefore(std::string_view line, uint32_t column);

/// Whether the second half of a pair starts at `column`.
bool followsPairMark(std::string_view line, uint32_t column);

}  // namespace isax
