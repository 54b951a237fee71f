#pragma once

#include <map>

#include "core/binary/ranking.h"
#include "core/editing/buffer.h"
#include "core/input/dump.h"

namespace isax {

/// A dump of any shape, read as code: a line may hold several instructions, and one may span lines.
/// The home target decides where instructions start; every shown target decodes from there.
/// In a long dump, the lines that an edit has made uncertain show nothing until catchUp() has run.
class HexBuffer final : public Buffer {
public:
    explicit HexBuffer(const Catalog& catalog);

    [[nodiscard]] std::vector<const Target*> homes() const override;
    [[nodiscard]] std::vector<Token> tokens(size_t index) const override;
    [[nodiscard]] Inspection inspect(size_t index, uint32_t column) const override;
    [[nodiscard]] std::expected<std::vector<Trace>, std::string> instructionsOn(size_t index) const override;
    [[nodiscard]] std::expected<Rewrite, std::string> rewrite(const Inspection& inspection,
                                                              const Trace& shown,
                                                              const Bits& bits) const override;
    [[nodiscard]] std::expected<Rewrite, std::string> replace(const Inspection& inspection,
                                                              const Trace& shown,
                                                              const Trace& changed) const override;

    [[nodiscard]] bool behind() const override { return firstUnread_ < endOfUnread_; }
    [[nodiscard]] Job catchUp() override;

    /// The text as the home target reads it.
    [[nodiscard]] const Dump& dump() const { return dumpFor(*read_.home); }
    /// Nothing while the order is told from the text.
    [[nodiscard]] std::optional<ByteOrder> forcedOrder() const { return forced_; }
    void forceOrder(std::optional<ByteOrder> order);
    /// Every target, the best first; none while there are no bytes.
    [[nodiscard]] const std::vector<TargetFit>& ranking() const { return read_.ranking; }

private:
    struct Start {
        size_t offset = 0;
        size_t room = 0;  ///< The bytes up to the end of its run.
        uint64_t address = 0;
        Block block;
    };

    /// All that is known of a text.
    struct Reading {
        /// One for each target: they order the bytes of a long group differently. Only the targets in use
        /// have the whole text.
        std::vector<Dump> dumps;
        std::map<size_t, double> chances;  ///< For each target that has been ranked.
        std::vector<TargetFit> ranking;
        const Target* home = nullptr;
        std::vector<Start> starts;
    };
    struct Reader;

    void linesReplaced(size_t first, size_t removed, size_t added) override;
    void targetsChanged() override { outdate(0, kAllLines, false); }
    [[nodiscard]] LineSummary summarize(size_t index) const override;
    [[nodiscard]] bool hasError(size_t index) const override;

    void outdate(size_t first, size_t end, bool keepOnTie);
    [[nodiscard]] bool isUnread(size_t index) const { return index >= firstUnread_ && index < endOfUnread_; }
    [[nodiscard]] std::string textWith(std::span<const TextEdit> edits) const;
    [[nodiscard]] const Dump& dumpFor(const Target& target) const;
    [[nodiscard]] std::span<const DumpGroup> groupsOn(size_t index) const;
    [[nodiscard]] std::span<const Start> startsOn(size_t index) const;
    [[nodiscard]] std::optional<Trace> traceAt(const Target& target, const Start& start) const;
    [[nodiscard]] std::optional<Problem> errorOn(size_t index) const;

    static constexpr size_t kAllLines = SIZE_MAX;

    Reading read_;
    std::optional<ByteOrder> forced_;
    size_t firstUnread_ = kAllLines;
    size_t endOfUnread_ = 0;
    bool keepOnTie_ = true;
    size_t revision_ = 0;
};

}  // namespace isax
