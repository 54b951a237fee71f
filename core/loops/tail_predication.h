#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/program/program.h"

namespace isax {

/// Something to say about one line of a loop.
struct LoopNote {
    uint32_t line = 0;  ///< Counts from 1.
    std::string reason;
    std::string help;  ///< The edit that would help; may be empty.
};

/// Replaces `length` characters of the source at `offset`. A removed statement takes its line with it.
struct SourceEdit {
    uint32_t line = 0;
    uint32_t offset = 0;
    uint32_t length = 0;
    std::string text;
};

struct Loop {
    enum class Verdict : uint8_t { Predicated, Convertible, Blocked, Unknown };

    Verdict verdict = Verdict::Unknown;
    uint32_t line = 0;  ///< Of the label that the loop branches back to, or else of its first instruction.
    uint32_t lastLine = 0;     ///< Of the branch back.
    uint32_t startLine = 0;    ///< Of the instruction that sets the loop up; 0 if there is none.
    uint32_t elementBits = 0;  ///< Of the elements that the loop counts; 0 if it counts none.
    std::string summary;       ///< One sentence.
    /// Why the loop is blocked, or what could not be proved, in the order of the lines.
    std::vector<LoopNote> blockers;
    /// In a predicated loop, the instructions whose result the tail predicate changes.
    std::vector<LoopNote> remarks;
    /// For a convertible loop, the edits that make it tail-predicated.
    std::vector<SourceEdit> rewrite;
};

/// "predicated", "convertible", "blocked" or "unknown".
std::string_view nameOf(Loop::Verdict verdict);

bool hasTailPredication(const Isa& isa);

/// The loops of a program that kept its statements, in the order of their last lines. Empty for a target
/// without tail predication.
std::vector<Loop> checkLoops(const Program& program, const std::stop_token& stop = {});

/// The source with the rewrites of these loops made.
std::string rewriteLoops(std::string_view source, std::span<const Loop> loops);

}  // namespace isax
