#pragma once

#include "core/editing/buffer.h"

namespace isax {

/// Lines of hex, read as one run of code: a line may hold several instructions, and one may span lines.
/// The home target decides where instructions start; every shown target decodes from there.
class HexBuffer final : public Buffer {
public:
    explicit HexBuffer(const Catalog& catalog);

    [[nodiscard]] std::vector<const Target*> homes() const override;
    [[nodiscard]] std::vector<Token> tokens(size_t index) const override;
    [[nodiscard]] Inspection inspect(size_t index, uint32_t column) const override;
    [[nodiscard]] tl::expected<std::vector<Trace>, std::string> instructionsOn(size_t index) const override;
    [[nodiscard]] tl::expected<Rewrite, std::string> rewrite(const Inspection& inspection, const Trace& shown,
                                                             const Bits& bits) const override;
    [[nodiscard]] tl::expected<Rewrite, std::string> replace(const Inspection& inspection, const Trace& shown,
                                                             const Trace& changed) const override;

private:
    /// The text as one architecture reads it: they order the bytes of a long group differently.
    struct Stream {
        const Dialect* dialect = nullptr;
        std::vector<uint8_t> bytes;
        std::vector<size_t> lineStarts;  ///< One more than there are lines.
    };

    struct Start {
        size_t offset = 0;
        Block block;
    };

    void linesReplaced(size_t first, size_t removed, size_t added) override;
    void targetsChanged() override { findInstructions(false); }
    [[nodiscard]] LineSummary summarize(size_t index) const override;
    [[nodiscard]] bool hasError(size_t index) const override;

    void findInstructions(bool keepOnTie);
    /// Decodes the first `limit` bytes, and returns how many of them are in valid instructions.
    size_t walk(const Target& target, size_t limit, std::vector<Start>& starts) const;
    [[nodiscard]] const Stream& streamOf(const Dialect& dialect) const;
    [[nodiscard]] std::span<const Start> startsOn(size_t index) const;
    [[nodiscard]] std::optional<Trace> traceAt(const Target& target, const Start& start) const;
    [[nodiscard]] std::optional<Problem> errorOn(size_t index) const;

    std::vector<Stream> streams_;
    const Target* home_ = nullptr;
    std::vector<Start> starts_;
};

}  // namespace isax
