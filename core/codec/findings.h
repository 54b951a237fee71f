#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>

#include "core/model/instruction.h"

namespace isax {

/// The worst thing found wrong with an instruction. Words cost time, so the codec first runs without them
/// and repeats only what needs explaining: pass arguments that are cheap, or test explaining() first.
class Findings {
public:
    explicit Findings(bool explaining) : explaining_(explaining) {}

    [[nodiscard]] bool explaining() const { return explaining_; }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] const std::string& reason() const { return reason_; }
    /// The operand at fault, or null.
    [[nodiscard]] const Operand* culprit() const { return culprit_; }
    [[nodiscard]] bool warned() const { return warned_; }
    [[nodiscard]] const std::string& warning() const { return warning_; }

    /// The decoder reports `status`; the assembler refuses the instruction.
    template <typename... Args>
    void flag(Status status, const Operand* culprit, fmt::format_string<Args...> reason, Args&&... args) {
        if (status <= status_) return;
        status_ = status;
        culprit_ = culprit;
        if (explaining_) reason_ = fmt::vformat(reason, fmt::make_format_args(args...));
    }

    /// The assembler accepts the instruction and passes this on. A port that warns is not exact.
    template <typename... Args>
    void warn(fmt::format_string<Args...> warning, Args&&... args) {
        warned_ = true;
        if (explaining_) warning_ = fmt::vformat(warning, fmt::make_format_args(args...));
    }

    /// What has been found so far, so that an attempt can be undone. Words are rewritten when they next
    /// matter.
    struct Mark {
        Status status = Status::Valid;
        bool warned = false;
    };
    [[nodiscard]] Mark mark() const { return {status_, warned_}; }
    void rewind(Mark earlier) {
        status_ = earlier.status;
        warned_ = earlier.warned;
    }

private:
    bool explaining_;
    bool warned_ = false;
    Status status_ = Status::Valid;
    const Operand* culprit_ = nullptr;
    std::string reason_;
    std::string warning_;
};

}  // namespace isax
