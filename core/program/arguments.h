#pragma once

#include <optional>
#include <string>

#include "core/program/program_state.h"

namespace isax {

/// Reads a directive: its name, then its arguments through a Parser.
class Arguments {
public:
    Arguments(const Isa& isa, std::string_view statement, const StatementSymbols& symbols)
        : folded_(fold(statement)),
          context_(symbols.context()),
          parser_(isa, Scanner(statement, folded_), none_, context_, Notation::Native, true),
          name_(takeName()) {}
    Arguments(const Arguments&) = delete;

    Parser* operator->() { return &parser_; }
    /// In lower case, with its dot.
    [[nodiscard]] std::string_view name() const { return name_.in(folded_); }
    [[nodiscard]] TextSpan nameSpan() const { return name_; }

    /// A symbol's or a section's name; the span is empty if none comes next.
    TextSpan takeName();
    /// A number that is known where it stands, from `least` to `most`.
    std::optional<int64_t> count(std::string_view what, int64_t least, int64_t most);
    /// Takes a comma if a value follows it.
    bool hasAnother() { return parser_.take(',') && parser_.peek() != ',' && !parser_.atEnd(); }
    bool finish() { return parser_.atEnd() || parser_.failExpecting("the end of the directive"); }
    [[nodiscard]] Diagnostic failure() const;

private:
    std::string folded_;
    Context context_;
    Instruction none_;
    Parser parser_;
    TextSpan name_;
};

}  // namespace isax
