#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/assembler.h"
#include "core/model/symbols.h"

namespace isax {

/// A statement of a program, and where its bytes went.
struct Placed {
    enum class Kind : uint8_t { Instruction, Data };

    uint32_t line = 0;    ///< Counts from 1.
    uint32_t offset = 0;  ///< Of its text in the source, past any label.
    uint32_t length = 0;
    uint32_t size = 0;  ///< In bytes; for a refused instruction, the room that it is given.
    uint32_t address = 0;
    int32_t section = 0;
    Block block;  ///< The one open before it.
    Kind kind = Kind::Instruction;
    bool refused = false;
};

struct Remark {
    enum class Severity : uint8_t { Error, Warning };

    Severity severity = Severity::Error;
    Placed where;
    Refusal refusal;             ///< For a directive or a warning, only its diagnostic is filled in.
    bool ofInstruction = false;  ///< `advise` can add to it.
};

struct Label {
    std::string name;
    uint32_t line = 0;
    int32_t section = 0;
    uint32_t address = 0;
};

struct ProgramOptions {
    /// Every line alone: at address 0, with no block open and no names from other lines.
    bool eachLine = false;
    /// Without it, statements() is empty and only the bytes are kept.
    bool keepStatements = true;
    std::stop_token stop;
};

/// A source file, assembled: labels, directives, sections and relaxed branches. The source and the Isa must
/// outlive it. Threads may share it.
class Program {
public:
    Program(const Isa& isa, std::string_view source, const ProgramOptions& options = {});
    Program(Program&&) noexcept;
    ~Program();

    [[nodiscard]] const Isa& isa() const;
    [[nodiscard]] std::string_view source() const;
    /// Instructions, and the data and padding in code sections, in the order written.
    [[nodiscard]] std::span<const Placed> statements() const;
    /// The directives that name or describe the target.
    [[nodiscard]] std::span<const Placed> metadata() const;
    [[nodiscard]] const ProgramOptions& options() const;
    /// In the order of their lines.
    [[nodiscard]] std::span<const Remark> remarks() const;
    [[nodiscard]] std::vector<Label> labels() const;
    /// The code sections, one after another.
    [[nodiscard]] std::vector<uint8_t> code() const;

    [[nodiscard]] std::string_view textOf(const Placed& statement) const;
    [[nodiscard]] std::span<const uint8_t> bytesOf(const Placed& statement) const;

    /// The names, address and block at one statement, for assembling it or something in its place.
    class Scope {
    public:
        Scope(const Program& program, const Placed& statement);
        Scope(const Scope&) = delete;
        ~Scope();

        /// Valid while the scope is.
        [[nodiscard]] const Context& context() const { return context_; }
        /// With register aliases replaced, if there are any.
        [[nodiscard]] std::string expand(std::string_view statement) const;
        /// Spans are those of the expanded statement.
        [[nodiscard]] std::expected<Assembled, Refusal> assemble(std::string_view statement) const;

    private:
        const Program& program_;
        Placed statement_;
        std::unique_ptr<Symbols> symbols_;
        Context context_;
    };

    struct State;

private:
    std::unique_ptr<State> state_;
};

/// Where the labels that start a statement end; 0 if it has none.
uint32_t labelsEnd(std::string_view statement);

/// Whether a statement, past its labels, is a directive or an assignment and not an instruction.
bool isDirective(std::string_view statement);

}  // namespace isax
