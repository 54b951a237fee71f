#pragma once

#include <optional>
#include <string>

#include "core/codec/unresolved.h"
#include "core/program/symbol_table.h"

namespace isax {

inline constexpr size_t kLongestLine = size_t{1} << 20;
inline constexpr size_t kLargestProgram = size_t{256} << 20;

/// What reading a program builds and laying it out completes.
struct Program::State {
    const Isa& isa;
    std::string_view original;
    std::string cleaned;  ///< The source with block comments and a listing's columns blanked, if it had any.
    std::string_view text;  ///< Whichever of the two is read.
    ProgramOptions options;
    SymbolTable symbols;
    std::vector<Section> sections;
    std::vector<Placed> statements;
    std::vector<Remark> remarks;
    std::vector<Placed> metadata;  ///< Directives that name or describe the target.

    [[nodiscard]] std::string_view textOf(const Placed& statement) const {
        return text.substr(statement.offset, statement.length);
    }
    /// The statement with its register aliases replaced.
    [[nodiscard]] std::string expand(std::string_view statement, const Placed& at) const;
    void remark(Remark::Severity severity, const Placed& where, Diagnostic diagnostic);
    /// Passes on an instruction's warning, and says what it leaves to a linker.
    void remarkOn(const Placed& where, std::string_view statement, const Assembled& assembled);
};

/// The names as one statement sees them.
class StatementSymbols final : public Symbols {
public:
    /// While the source is still being read, only earlier constants have their values.
    StatementSymbols(const Program::State& program, const Placed& statement, bool reading)
        : program_(program), statement_(statement), reading_(reading) {}

    [[nodiscard]] std::optional<Value> find(std::string_view name) const override;
    [[nodiscard]] bool defines(std::string_view name) const override;
    [[nodiscard]] int32_t section() const override { return statement_.section; }
    [[nodiscard]] Value pooled(std::string_view expression) const override;

    [[nodiscard]] Context context() const { return {statement_.address, statement_.block, 0, this}; }
    /// While reading: whether a value had to be guessed, so that the statement must be assembled again.
    [[nodiscard]] bool guessed() const { return guessed_; }
    [[nodiscard]] const std::string& pooledExpression() const { return pooledExpression_; }
    /// Nothing if it has no value.
    [[nodiscard]] std::optional<Value> evaluate(std::string_view expression) const;

private:
    [[nodiscard]] Value at(const Location& location) const;
    [[nodiscard]] Value guess() const;

    const Program::State& program_;
    Placed statement_;
    bool reading_;
    const StatementSymbols* user_ =
        nullptr;  ///< The outermost statement, while a name's expression is evaluated.
    unsigned depth_ = 0;
    mutable unsigned expressionsEvaluated_ = 0;
    mutable bool guessed_ = false;
    mutable std::string pooledExpression_;
};

void readProgram(Program::State& program);
/// Relaxes branches, and fills in the gaps.
void layOut(Program::State& program);

}  // namespace isax
