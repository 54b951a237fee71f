#pragma once

#include <expected>
#include <string>
#include <vector>

#include "core/codec/explaining.h"
#include "core/codec/trace.h"

namespace isax {

struct ExplainedConstant {
    std::string operand;
    std::string text;
    ConstantReading reading;
    unsigned bytes = 0;  ///< What it adds. Of operands that share a literal, the first pays for it.

    /// "inline" or "literal"
    [[nodiscard]] std::string_view encoding() const { return reading.literal ? "literal" : "inline"; }
    /// "0x3f800000"
    [[nodiscard]] std::string hex() const;
    /// "4 bytes, 1 constant-bus read" or "free"
    [[nodiscard]] std::string cost() const;
};

std::vector<ExplainedConstant> constantsOf(const Trace& trace);

/// The parts of packed operands, each as a field of the instruction, so that it is edited like any other.
std::vector<Link> subfieldsOf(const Trace& trace);

/// One of an instruction's forms, tried with the operands at hand.
struct EncodingOption {
    std::string format;
    unsigned size = 0;
    std::expected<Trace, std::string> result;  ///< The error says why the form cannot hold them.
    bool current = false;
    bool shortest = false;

    /// "4 bytes, shortest, in use"
    [[nodiscard]] std::string standing() const;
};

/// The other legal encodings, shortest first; the one in use; and the shorter forms that are not possible.
std::vector<EncodingOption> encodingsOf(const Trace& trace);

}  // namespace isax
