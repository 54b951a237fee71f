#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tests/support/form_cases.h"

namespace isax::test {

/// Bytes that start with `count` instructions: one, or a whole block.
struct Sample {
    Bytes bytes;
    unsigned count = 1;

    bool operator<(const Sample& other) const { return bytes < other.bytes; }
    bool operator==(const Sample&) const = default;
};

/// What we make of a sample.
struct Reading {
    Status status = Status::Valid;  ///< The worst of its instructions'.
    Bytes bytes;                    ///< Those that it takes.
    std::string text;
    std::string reason;
    Block open;  ///< What it leaves open.
};

Reading readingOf(const Isa& isa, const Sample& sample);

/// Assembles a line whose blocks are whole; empty if it is refused.
Bytes assembleLine(const Isa& isa, std::string_view line);

/// Makes the samples of one target, from its forms and from its opcode spaces.
class Sampler {
public:
    explicit Sampler(const Isa& isa);

    /// The forms that yield a case, with their cases.
    [[nodiscard]] const std::vector<FormCases>& forms() const { return forms_; }
    [[nodiscard]] const std::vector<const Form*>& barrenForms() const { return barren_; }

    /// Every form with distinct, boundary and random operands, and in each kind of block that it may stand
    /// in.
    [[nodiscard]] std::vector<Sample> ofForms() const;
    /// Near misses of the forms, valid or not: each bit of a layout flipped, each value of an operand class.
    [[nodiscard]] std::vector<Sample> aroundForms() const;
    /// Every value of the `s` bits of each picture, on `fills` backgrounds. It owes nothing to the
    /// definitions.
    [[nodiscard]] std::vector<Sample> ofSpaces(std::span<const std::string> pictures, unsigned fills) const;

    /// A sample of the bytes, with any block that they open filled.
    [[nodiscard]] Sample whole(Bytes bytes) const;
    /// The case's text, likewise.
    [[nodiscard]] std::string wholeText(const FormCase& formCase) const;

private:
    const Isa& isa_;
    std::vector<FormCases> forms_;
    std::vector<const Form*> barren_;
    std::map<Block::Kind, Bytes> fillers_;
    std::map<Block::Kind, Bytes> openers_;  ///< Of a block with a then and an else.
};

}  // namespace isax::test
