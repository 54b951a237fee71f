#pragma once

#include <span>
#include <string>
#include <vector>

#include "tests/conformance/differences.h"
#include "tests/conformance/llvm_oracle.h"

namespace isax::test {

/// Compares one target with LLVM in both directions and collects the differences.
///
/// LLVM's disassembler drops bits that it does not know and prints operands that its assembler refuses, so
/// its reading binds us only where its own assembler gives the same bytes back.
class Comparison {
public:
    Comparison(const Isa& isa, const LlvmOracle& llvm) : isa_(isa), llvm_(llvm) {}

    /// Whatever either side holds to be valid, the other must read and write alike.
    void ofSamples(std::vector<Sample> samples);
    /// Both sides must refuse a text, or give it the same bytes.
    void ofTexts(std::span<const std::string> texts);

    [[nodiscard]] const Differences& differences() const { return differences_; }
    /// How many samples and texts both sides turned into the same bytes.
    [[nodiscard]] size_t agreed() const { return agreed_; }

private:
    /// Returns what LLVM assembled its own readings to, where those are other bytes.
    std::vector<Sample> compareRound(std::vector<Sample> samples);
    /// Returns whether LLVM assembles our text to our bytes.
    bool checkOurs(const Reading& ours, const LlvmEncoding& encoded);
    void add(std::string kind, std::string subject, std::span<const uint8_t> bytes, std::string_view detail);

    const Isa& isa_;
    const LlvmOracle& llvm_;
    Differences differences_;
    size_t agreed_ = 0;
};

}  // namespace isax::test
