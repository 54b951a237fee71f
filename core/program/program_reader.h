#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/program/arguments.h"

namespace isax {

/// The first pass: settles every statement that does not depend on a label, and leaves a gap for each that
/// does.
class ProgramReader {
public:
    explicit ProgramReader(Program::State& program) : program_(program) {}

    void read();

private:
    struct PoolWord {
        Gap gap;
        std::vector<uint32_t> users;  ///< The offsets of the statements that load it.
    };
    struct Pool {
        std::vector<PoolWord> words;
        std::map<std::string, size_t> byValue;
    };

    // program_reader.cpp
    void readLine(uint32_t number, std::string_view line);
    void readLabels(Placed& statement);
    void readInstruction(Placed& statement);
    void define(std::string_view name, Definition definition, const Placed& statement);
    void addSettled(Placed statement, std::span<const uint8_t> bytes);
    void addGap(Gap gap);
    void addToPool(const Placed& statement, const StatementSymbols& symbols);
    void flushPool();
    void finishUnit();
    void refuse(const Placed& statement, Diagnostic diagnostic);
    Section& section() { return program_.sections[section_]; }
    [[nodiscard]] Location location() const;

    // directives.cpp
    void readDirective(Placed& statement);
    bool applyDirective(Arguments& arguments, const Placed& statement, const StatementSymbols& symbols);
    bool readDataDirective(Arguments& arguments, const Placed& statement, const StatementSymbols& symbols);
    bool readAssignment(Arguments& arguments, TextSpan name, const Placed& statement);
    bool readAlignment(Arguments& arguments, const Placed& statement);
    bool readSectionDirective(Arguments& arguments);
    void enterSection(const std::string& name, bool isCode);
    bool passOver(Arguments& arguments, const Placed& statement);

    Program::State& program_;
    int32_t section_ = 0;
    int32_t previousSection_ = 0;
    std::vector<int32_t> sectionStack_;
    std::map<std::string, int32_t> sectionsByName_;
    std::map<int32_t, Pool> pools_;
    size_t totalSize_ = 0;
    Block block_;
    std::optional<Placed> blockOpener_;
    /// Lines are skipped up to this directive: the end of metadata, or of something refused.
    std::string skippingTo_;
    Placed skippingFrom_;
    bool ended_ = false;
};

}  // namespace isax
