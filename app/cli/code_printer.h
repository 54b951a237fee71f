#pragma once

#include <functional>
#include <string_view>

#include "app/cli/commands.h"
#include "core/binary/binary_file.h"
#include "core/export/code_writer.h"

namespace isax::cli {

/// Prints code in the form that the options ask for: a listing, plain assembly, JSON or cards.
class CodePrinter {
public:
    /// The input line of an address.
    using LineOf = std::function<uint32_t(uint64_t)>;

    CodePrinter(const Invocation& run, const Isa& isa);
    CodePrinter(const CodePrinter&) = delete;

    void print(const CodeRegion& region, const LineOf& lineOf = {});
    /// The part of a section from `begin` to `end`, with its symbols.
    void print(const CodeEntry& entry, const CodeObject& object, uint32_t section, uint64_t begin,
               uint64_t end);

    CodeWriter& writer() { return writer_; }

private:
    void printData(const CodeRegion& region);
    void printTraced(const CodeRegion& region, const LineOf& lineOf);
    void printJson(nlohmann::ordered_json& object, uint64_t address);
    void printHeadings(uint64_t upTo);
    [[nodiscard]] std::string nameTarget(uint64_t address, uint64_t target) const;

    const Invocation& run_;
    const Isa& isa_;
    bool traced_;
    CodeWriter writer_;

    // Set within a container.
    const CodeEntry* entry_ = nullptr;
    const CodeObject* object_ = nullptr;
    uint32_t section_ = 0;
    std::span<const CodeSymbol> symbolsLeft_;
};

/// `decode` of an ELF file, an archive or a bundle.
void decodeContainer(const Invocation& run, const SharedBytes& input);

}  // namespace isax::cli
