#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/model/diagnostic.h"
#include "core/model/target.h"

namespace isax::cli {

/// Ends the run with exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A statement, and where it stands in the input.
struct Place {
    uint32_t lineNumber = 0;
    std::string_view line;
    TextSpan statement;

    [[nodiscard]] std::string_view text() const { return statement.in(line); }
};

/// Standard output, buffered, and diagnostics on standard error.
class Console {
public:
    Console(std::string inputName, bool json);

    [[nodiscard]] bool json() const { return json_; }
    [[nodiscard]] bool colour() const { return colour_; }

    /// Append to it, then call written().
    std::string& out() { return out_; }
    void written() {
        constexpr size_t kFlushAt = 1 << 16;
        if (out_.size() >= kFlushAt) flush();
    }
    /// Much text goes straight out, without a copy.
    void print(std::string_view text);
    void printLine(std::string_view text);
    void printJson(const nlohmann::ordered_json& object);

    /// The diagnostic's span is within the statement.
    void refuse(const Place& place, const Target& target, const Diagnostic& diagnostic);
    void warn(const Place& place, std::string_view severity, std::string_view message);
    /// For what belongs to no line.
    void fail(std::string_view message);
    void note(std::string_view message);
    [[nodiscard]] bool refusedAny() const { return refusedAny_; }

    /// Flushes, and returns the exit status.
    int finish();

private:
    void flush();
    static void write(std::string_view text);
    void report(const Place& place, TextSpan span, std::string_view severity, std::string_view message);

    std::string inputName_;
    bool json_;
    bool colour_;
    bool colourErrors_;
    bool refusedAny_ = false;
    std::string out_;
};

}  // namespace isax::cli
