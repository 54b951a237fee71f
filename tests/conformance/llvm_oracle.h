#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "tests/conformance/llvm_settings.h"
#include "tests/conformance/pattern.h"
#include "tests/conformance/samples.h"

namespace isax::test {

struct LlvmEncoding {
    Bytes bytes;         ///< Empty if refused.
    std::string error;   ///< Empty if accepted.
    std::string opcode;  ///< Of the last instruction; only from identify().
};

struct LlvmReading {
    enum class Outcome : uint8_t { Decoded, Unpredictable, Invalid, Crashed };

    Outcome outcome = Outcome::Crashed;
    size_t size = 0;
    std::string opcode;
    std::string text;
};

/// A row of LLVM's instruction tables.
struct LlvmOpcode {
    std::string mnemonic;
    std::string pseudo;   ///< What LLVM calls the operation on every generation.
    std::string partner;  ///< The pseudo with the sources exchanged; may be empty.
    bool commutable = false;
    uint64_t targetFlags = 0;
};

/// LLVM 22 for one target. Each call gives one answer a question, in order, even where LLVM crashes.
class LlvmOracle {
public:
    explicit LlvmOracle(const Target& target);

    static bool installed();

    [[nodiscard]] const LlvmSettings& settings() const { return settings_; }
    [[nodiscard]] bool inScope(const std::string& opcode) const { return scope_.foundIn(opcode); }

    [[nodiscard]] std::vector<LlvmEncoding> assemble(std::span<const std::string> texts) const;
    /// As assemble(), with the names of the opcodes.
    [[nodiscard]] std::vector<LlvmEncoding> identify(std::span<const std::string> texts) const;
    [[nodiscard]] std::vector<LlvmReading> disassemble(std::span<const Sample> samples) const;
    /// By name, for all the processors of the architecture.
    [[nodiscard]] std::map<std::string, LlvmOpcode> opcodes() const;

private:
    [[nodiscard]] std::vector<LlvmEncoding> runAssembler(std::span<const std::string> texts,
                                                         bool named) const;
    [[nodiscard]] std::vector<std::string> probeCommand(const char* mode) const;

    LlvmSettings settings_;
    Pattern scope_;
};

}  // namespace isax::test
