#include "core/editing/hex_buffer.h"

#include <fmt/core.h>

#include "core/catalog/catalog.h"
#include "core/editing/bit_edits.h"
#include "core/editing/decoded_view.h"
#include "core/input/hex.h"

namespace isax {
namespace {

/// Enough code to tell targets apart.
constexpr size_t kRankedBytes = 4096;
/// Enough text to hold that much code.
constexpr size_t kRankedText = 32 * kRankedBytes;
/// A text up to this long is read within a keystroke.
constexpr size_t kShortDump = 8192;
constexpr const char* kStillReading = "The dump is still being read.";

/// Without any `0x`.
TextSpan digitsIn(std::string_view line, TextSpan group) {
    if (group.in(line).find_first_of("xX") == 1) group.begin += 2;
    return group;
}

/// `bytes` as one group of little-endian numbers, each `width` bytes long.
std::string digitsOf(std::span<const uint8_t> bytes, size_t width) {
    std::string digits;
    for (size_t first = 0; first < bytes.size(); first += width) {
        for (size_t index = std::min(first + width, bytes.size()); index-- > first;)
            digits += fmt::format("{:02x}", bytes[index]);
    }
    return digits;
}

/// The groups that hold any of `size` bytes from `offset`.
std::span<const DumpGroup> groupsHolding(const Dump& dump, size_t offset, size_t size) {
    const auto end = [](const DumpGroup& group) { return group.offset + group.size; };
    return {std::ranges::upper_bound(dump.groups, offset, {}, end),
            std::ranges::lower_bound(dump.groups, offset + size, {}, &DumpGroup::offset)};
}

}  // namespace

/// Has its own copy of what it needs, so it can work on any thread.
struct HexBuffer::Reader {
    const Catalog* catalog;
    std::string text;
    std::optional<ByteOrder> forced;
    std::vector<const Target*> shown;
    const Target* chosen;
    bool keepOnTie;
    Reading reading;

    [[nodiscard]] bool isShown(const Target* target) const { return std::ranges::contains(shown, target); }

    void rank(const std::stop_token& stop) {
        // An empty buffer loads no target.
        if (text.find_first_not_of(" \n") == std::string::npos) return;
        const std::string_view start = std::string_view(text).substr(0, text.find('\n', kRankedText));
        for (size_t index = 0; index < reading.dumps.size() && !stop.stop_requested(); ++index) {
            const Target& target = catalog->targets()[index];
            const bool inUse = isShown(&target) || &target == chosen || &target == reading.home;
            if (!inUse && !target.chip.empty()) continue;
            const Isa& isa = catalog->isa(target);
            reading.dumps[index] = readDump(isa, inUse ? text : start, forced);
            if (!reading.chances.contains(index)) reading.chances[index] = chanceShare(isa);
            const std::span<const uint8_t> bytes = reading.dumps[index].bytes;
            if (bytes.empty()) continue;
            reading.ranking.push_back(
                fitOf(isa, bytes.first(std::min(bytes.size(), kRankedBytes)), reading.chances[index]));
            reading.ranking.back().target = &target;
        }
        sortByFit(reading.ranking);
    }

    void chooseHome() {
        const std::vector<TargetFit>& ranking = reading.ranking;
        const auto best =
            std::ranges::find_if(ranking, [&](const TargetFit& fit) { return isShown(fit.target); });
        const auto current = std::ranges::find(ranking, reading.home, &TargetFit::target);
        if (chosen != nullptr) {
            reading.home = chosen;
        } else if (best != ranking.end()) {
            const bool tie = current != ranking.end() && isShown(current->target) &&
                             current->validShare >= best->validShare &&
                             (current->score >= best->score ||
                              best->target->dialect.architecture == reading.home->dialect.architecture);
            if (!keepOnTie || !tie) reading.home = best->target;
        }
    }

    void findInstructions(const std::stop_token& stop) {
        const Dump& dump = reading.dumps[reading.home - catalog->targets().data()];
        Decoded decoded;
        for (size_t index = 0; index < dump.runs.size(); ++index) {
            const DumpRun& run = dump.runs[index];
            const std::span<const uint8_t> bytes = dump.bytesOf(index);
            Block block;
            for (size_t offset = 0; offset < bytes.size() && !stop.stop_requested();
                 offset += decoded.instruction.size) {
                reading.starts.push_back(
                    {run.offset + offset, bytes.size() - offset, run.address + offset, block});
                decode(catalog->isa(*reading.home), bytes.subspan(offset), {run.address + offset, block},
                       decoded);
                block = decoded.next.block;
            }
        }
    }
};

HexBuffer::HexBuffer(const Catalog& catalog)
    : Buffer(catalog),
      read_{.dumps = std::vector<Dump>(catalog.targets().size()), .home = &catalog.targets().front()} {}

const Dump& HexBuffer::dumpFor(const Target& target) const {
    return read_.dumps[&target - catalog().targets().data()];
}

std::vector<const Target*> HexBuffer::homes() const {
    if (read_.starts.empty()) return {};
    return {read_.home};
}

void HexBuffer::linesReplaced(size_t first, size_t removed, size_t added) {
    outdate(first, removed == added ? first + added : kAllLines, added < lineCount() || removed + added <= 2);
}

void HexBuffer::forceOrder(std::optional<ByteOrder> order) {
    forced_ = order;
    outdate(0, kAllLines, false);
}

void HexBuffer::outdate(size_t first, size_t end, bool keepOnTie) {
    firstUnread_ = std::min(firstUnread_, first);
    endOfUnread_ = std::max(endOfUnread_, end);
    keepOnTie_ = keepOnTie_ && keepOnTie;
    ++revision_;
    forgetSummaries();
    size_t size = 0;
    for (size_t index = 0; index < lineCount() && size <= kShortDump; ++index) size += line(index).size() + 1;
    if (size <= kShortDump) catchUp()({})();
}

Job HexBuffer::catchUp() {
    const auto reader = std::make_shared<Reader>(Reader{
        &catalog(),
        text(0, lineCount()),
        forced_,
        {shown().begin(), shown().end()},
        chosen(),
        keepOnTie_,
        {.dumps = std::vector<Dump>(read_.dumps.size()), .chances = read_.chances, .home = read_.home}});
    return [this, reader, revision = revision_](const std::stop_token& stop) -> std::function<void()> {
        reader->rank(stop);
        reader->chooseHome();
        reader->findInstructions(stop);
        if (stop.stop_requested()) return [] {};
        return [this, reader, revision] {
            if (revision != revision_) return;
            read_ = std::move(reader->reading);
            firstUnread_ = kAllLines;
            endOfUnread_ = 0;
            keepOnTie_ = true;
            forgetSummaries();
        };
    };
}

std::span<const DumpGroup> HexBuffer::groupsOn(size_t index) const {
    if (isUnread(index)) return {};
    return std::ranges::equal_range(dump().groups, index + 1, {}, &DumpGroup::line);
}

std::span<const HexBuffer::Start> HexBuffer::startsOn(size_t index) const {
    const std::span<const DumpGroup> groups = groupsOn(index);
    if (groups.empty()) return {};
    return {std::ranges::lower_bound(read_.starts, groups.front().offset, {}, &Start::offset),
            std::ranges::lower_bound(read_.starts, groups.back().offset + groups.back().size, {},
                                     &Start::offset)};
}

std::optional<Trace> HexBuffer::traceAt(const Target& target, const Start& start) const {
    const std::span<const uint8_t> bytes = dumpFor(target).bytes;
    if (start.offset >= bytes.size()) return std::nullopt;
    const bool related = target.dialect.architecture == read_.home->dialect.architecture;
    return trace(catalog().isa(target),
                 bytes.subspan(start.offset, std::min(start.room, bytes.size() - start.offset)),
                 {start.address, related ? start.block : Block{}});
}

bool HexBuffer::hasError(size_t index) const {
    return errorOn(index).has_value();
}

std::optional<Problem> HexBuffer::errorOn(size_t index) const {
    const auto found = std::ranges::equal_range(dump().problems, index + 1, {}, &DumpProblem::line);
    if (found.empty() || isUnread(index)) return std::nullopt;
    const Diagnostic& diagnostic = found.front().diagnostic;
    return Problem{Problem::Severity::Error, read_.home, index, diagnostic.span, diagnostic.message};
}

std::vector<Token> HexBuffer::tokens(size_t index) const {
    // All but the data is dimmed, which shows what was read.
    if (hasError(index) || isUnread(index)) return {};
    const std::span<const DumpGroup> groups = groupsOn(index);
    const auto end = static_cast<uint32_t>(line(index).size());
    if (groups.empty()) return {{{0, end}, Token::Kind::Comment}};
    return {{{0, groups.front().span.begin}, Token::Kind::Comment},
            {{groups.back().span.end, end}, Token::Kind::Comment}};
}

LineSummary HexBuffer::summarize(size_t index) const {
    constexpr size_t kMostInstructions = 64;
    LineSummary result;
    if (auto error = errorOn(index)) result.problems.push_back(std::move(*error));
    const std::span<const Start> starts = startsOn(index);
    for (const Start& start : starts.first(std::min(starts.size(), kMostInstructions))) {
        result.verdicts.resize(shown().size());
        for (size_t target = 0; target < shown().size(); ++target) {
            Verdict verdict = decodedVerdict(traceAt(*shown()[target], start));
            if (verdict.mark > result.verdicts[target].mark) result.verdicts[target] = std::move(verdict);
        }
        const auto own = traceAt(*read_.home, start);
        if (!own) continue;
        result.margin += (result.margin.empty() ? "" : " · ") + (own->text.empty() ? "invalid" : own->text);
        if (own->status != Status::Valid) {
            result.problems.push_back({Problem::Severity::Note, read_.home, index, {}, own->reason});
        }
    }
    return result;
}

Inspection HexBuffer::inspect(size_t index, uint32_t column) const {
    const std::span<const DumpGroup> groups = groupsOn(index);
    Inspection result{.line = index, .problem = errorOn(index)};
    if (groups.empty()) return result;

    size_t offset = groups.front().offset;
    for (const DumpGroup& group : groups) {
        if (group.span.begin <= column) offset = group.offset;
    }
    const Start& start = *std::prev(std::ranges::upper_bound(read_.starts, offset, {}, &Start::offset));
    auto own = traceAt(*read_.home, start);
    if (!own) return result;
    result.offset = start.offset;
    result.home = read_.home;
    result.written = std::make_shared<const Annotated>(annotate(std::move(*own)));
    for (const DumpGroup& group : groupsHolding(dump(), start.offset, result.written->trace.bytes.size())) {
        if (group.line == index + 1)
            result.span = {result.span.empty() ? group.span.begin : result.span.begin, group.span.end};
    }
    for (const Target* target : shown())
        result.views.push_back(decodedView(*target, traceAt(*target, start)));
    return result;
}

std::expected<std::vector<Trace>, std::string> HexBuffer::instructionsOn(size_t index) const {
    if (behind()) return std::unexpected(kStillReading);
    if (const auto error = errorOn(index)) return std::unexpected(error->message);
    std::vector<Trace> traces;
    for (const Start& start : startsOn(index)) {
        if (auto decoded = traceAt(*read_.home, start)) traces.push_back(std::move(*decoded));
    }
    return traces;
}

std::expected<Rewrite, std::string> HexBuffer::rewrite(const Inspection& inspection, const Trace& shown,
                                                       const Bits& bits) const {
    if (behind()) return std::unexpected(kStillReading);
    const Dialect& dialect = shown.isa->dialect();
    const Dump& before = dumpFor(*catalog().findTarget(shown.isa->target().name));
    std::vector<uint8_t> bytes = before.bytes;
    const Code code = toCode(dialect, bits, static_cast<unsigned>(shown.bytes.size()));
    std::ranges::copy(code.bytes(), std::span(bytes).subspan(inspection.offset).begin());

    const Trace changed = trace(*shown.isa, std::span(bytes).subspan(inspection.offset), shown.context);
    Rewrite result{{}, changed.text.empty() ? changed.reason : changed.text};
    // The reader is asked which way of writing a group gives the new bytes, so the two cannot disagree.
    for (const size_t width : {1, 2, 4, 8}) {
        result.edits.clear();
        for (const DumpGroup& group : groupsHolding(before, inspection.offset, code.size)) {
            const auto now = std::span(bytes).subspan(group.offset, group.size);
            if (std::ranges::equal(now, std::span(before.bytes).subspan(group.offset, group.size))) continue;
            result.edits.push_back(
                {group.line - 1, digitsIn(line(group.line - 1), group.span), digitsOf(now, width)});
        }
        if (readDump(*shown.isa, textWith(result.edits), before.order).bytes == bytes) return result;
    }
    return std::unexpected("This dump cannot be edited in place; copy it as bytes first.");
}

std::string HexBuffer::textWith(std::span<const TextEdit> edits) const {
    std::string edited = text(0, lineCount());
    for (size_t index = edits.size(); index-- > 0;) {
        const TextEdit& edit = edits[index];
        edited.replace(text(0, edit.line).size() + edit.span.begin, edit.span.end - edit.span.begin,
                       edit.text);
    }
    return edited;
}

std::expected<Rewrite, std::string> HexBuffer::replace(const Inspection& inspection, const Trace& shown,
                                                       const Trace& changed) const {
    if (changed.bytes.size() == shown.bytes.size() || behind())
        return rewrite(inspection, shown, changed.bits);
    const TextSpan span = inspection.span;
    Rewrite result{{{inspection.line, span, hexBytes(changed.bytes)}}, changed.text};
    const Dump& before = dumpFor(*catalog().findTarget(shown.isa->target().name));
    std::vector<uint8_t> bytes = before.bytes;
    const auto place = bytes.begin() + static_cast<std::ptrdiff_t>(inspection.offset);
    bytes.insert(bytes.erase(place, place + std::ssize(shown.bytes)), changed.bytes.begin(),
                 changed.bytes.end());
    if (readDump(*shown.isa, textWith(result.edits), before.order).bytes != bytes) {
        return std::unexpected("That changes the size; first put the instruction on a line of its own.");
    }
    return result;
}

}  // namespace isax
