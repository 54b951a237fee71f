#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/binary/code_object.h"
#include "core/codec/decoder.h"

namespace isax {

struct ListingRow {
    enum class Kind : uint8_t { Section, Symbol, Instruction, Data };

    Kind kind = Kind::Instruction;
    uint32_t section = 0;
    Context context;                 ///< Its address and block, as trace() takes them.
    std::span<const uint8_t> bytes;  ///< Empty for a heading.
    std::string text;                ///< The name, the instruction, or a data directive.
    Status status = Status::Valid;
    std::string reason;
    std::optional<CodePlace>
        branchTarget;         ///< It may lie outside the code; none if a linker is to fill it in.
    std::string branchLabel;  ///< "main+0x1c", if a symbol precedes the target.
};

/// The rows of a code object: a heading for each named section and each symbol, and a row for each
/// instruction. It keeps one bookmark for every few hundred rows, and decodes the rest on demand. One thread
/// may run buildIndex() while others call the rest.
class Listing {
public:
    /// From 0 to 1; called on the working thread, a few times a megabyte.
    using Progress = std::function<void(double)>;

    /// Decodes nothing.
    Listing(const Isa& isa, std::shared_ptr<const CodeObject> object);
    ~Listing();

    [[nodiscard]] const Isa& isa() const { return isa_; }
    [[nodiscard]] const CodeObject& object() const { return *object_; }

    /// Counts the rows, going on from where it was stopped. False if it was stopped.
    bool buildIndex(const std::stop_token& stop = {}, const Progress& progress = {});
    [[nodiscard]] bool complete() const;
    /// Those counted so far.
    [[nodiscard]] size_t rowCount() const;

    /// Fewer at the end. It needs no index, but is quick only up to a little past rowCount().
    [[nodiscard]] std::vector<ListingRow> rows(size_t first, size_t count) const;
    /// The row whose bytes hold the address; nothing if no section does. As quick as rows().
    [[nodiscard]] std::optional<size_t> rowAt(CodePlace place) const;
    /// The place of an address in the first section that holds it, trying `preferredSection` first.
    [[nodiscard]] std::optional<CodePlace> placeOf(uint64_t address, uint32_t preferredSection = 0) const;

    /// The first row at or after `from` (at or before, if `backward`) whose text holds `needle` in any letter
    /// case, wrapping round. Nothing if there is none, or if it was stopped.
    [[nodiscard]] std::optional<size_t> find(std::string_view needle, size_t from, bool backward = false,
                                             const std::stop_token& stop = {},
                                             const Progress& progress = {}) const;

private:
    struct Bookmark;
    class Cursor;

    [[nodiscard]] Cursor cursorAt(size_t row) const;

    const Isa& isa_;
    std::shared_ptr<const CodeObject> object_;
    mutable std::mutex mutex_;
    std::vector<Bookmark> bookmarks_;
    size_t rowCount_ = 0;
    bool complete_ = false;
};

}  // namespace isax
