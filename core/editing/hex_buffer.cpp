#include "core/editing/hex_buffer.h"

#include <fmt/core.h>

#include "core/catalog/catalog.h"
#include "core/editing/bit_edits.h"
#include "core/input/hex.h"

namespace isax {
namespace {

/// Enough code to tell targets apart.
constexpr size_t kDetectionBytes = 4096;

/// A run of hex digits in a line, and the bytes of the line that it gives.
struct Group {
    uint32_t begin = 0;  ///< Before any `0x`.
    TextSpan digits;
    size_t first = 0;
    size_t count = 0;
};

std::vector<Group> groupsOf(const Dialect& dialect, std::string_view line, size_t byteCount) {
    std::vector<Group> groups;
    std::vector<uint8_t> bytes;
    for (const Token& token : tokenize(dialect, line)) {
        const size_t first = bytes.size();
        if (first >= byteCount || token.kind == Token::Kind::Comment) break;
        if (!readHexLine(dialect, token.span.in(line), bytes) || bytes.size() == first) continue;
        const bool prefixed = token.span.in(line).find_first_of("xX") == 1;
        groups.push_back({token.span.begin,
                          {token.span.begin + (prefixed ? 2 : 0), token.span.end},
                          first,
                          bytes.size() - first});
    }
    return groups;
}

/// `bytes` as one group. The reader is asked where each pair of digits goes, so the two cannot disagree.
std::string digitsOf(const Dialect& dialect, std::span<const uint8_t> bytes) {
    std::string probe;
    for (size_t pair = 0; pair < bytes.size(); ++pair) probe += fmt::format("{:02x}", pair);
    std::vector<uint8_t> order;
    if (!readHexLine(dialect, probe, order)) return hexBytes(bytes);
    for (size_t index = 0; index < bytes.size(); ++index) {
        probe.replace(order[index] * size_t{2}, 2, fmt::format("{:02x}", bytes[index]));
    }
    return probe;
}

Verdict verdictOf(const std::optional<Trace>& trace) {
    if (!trace) return {};
    const std::string words(nameOf(trace->status));
    if (trace->status == Status::Valid) return {Mark::Same, words};
    return {trace->status == Status::Invalid ? Mark::Failed : Mark::Doubtful, words};
}

}  // namespace

HexBuffer::HexBuffer(const Catalog& catalog) : Buffer(catalog), home_(&catalog.targets().front()) {
    for (const Target& target : catalog.targets()) {
        if (streams_.empty() || streams_.back().dialect->architecture != target.dialect.architecture) {
            streams_.push_back({&target.dialect, {}, {0, 0}});
        }
    }
}

const HexBuffer::Stream& HexBuffer::streamOf(const Dialect& dialect) const {
    return *std::ranges::find(streams_, dialect.architecture, [](const Stream& stream) -> const std::string& {
        return stream.dialect->architecture;
    });
}

std::vector<const Target*> HexBuffer::homes() const {
    if (starts_.empty()) return {};
    return {home_};
}

void HexBuffer::linesReplaced(size_t first, size_t removed, size_t added) {
    for (Stream& stream : streams_) {
        stream.bytes.resize(stream.lineStarts[first]);
        stream.lineStarts.resize(first + 1);
        for (size_t index = first; index < lineCount(); ++index) {
            // A line with an error adds no bytes, and errorOn() reports it.
            std::ignore = readHexLine(*stream.dialect, line(index), stream.bytes);
            stream.lineStarts.push_back(stream.bytes.size());
        }
    }
    forgetSummaries();
    findInstructions(added < lineCount() || removed + added <= 2);
}

size_t HexBuffer::walk(const Target& target, size_t limit, std::vector<Start>& starts) const {
    const std::span<const uint8_t> bytes = streamOf(target.dialect).bytes;
    const Isa& isa = catalog().isa(target);
    Decoded decoded;
    Block block;
    size_t valid = 0;
    starts.clear();
    for (size_t offset = 0; offset < std::min(limit, bytes.size()); offset += decoded.instruction.size) {
        starts.push_back({offset, block});
        decode(isa, bytes.subspan(offset), {.block = block}, decoded);
        block = decoded.next.block;
        if (decoded.status == Status::Valid) valid += decoded.instruction.size;
    }
    return valid;
}

void HexBuffer::findInstructions(bool keepOnTie) {
    if (chosen() != nullptr) {
        home_ = chosen();
    } else {
        const Target* current = home_;
        size_t best = 0;
        for (const Target* target : shown()) {
            const size_t valid = walk(*target, kDetectionBytes, starts_);
            const bool newer = target->dialect.architecture == home_->dialect.architecture;
            const bool winsTie =
                keepOnTie && (target == current || home_ == current) ? target == current : newer;
            if (target == shown().front() || valid > best || (valid == best && winsTie)) {
                best = valid;
                home_ = target;
            }
        }
    }
    walk(*home_, SIZE_MAX, starts_);
}

std::span<const HexBuffer::Start> HexBuffer::startsOn(size_t index) const {
    const std::vector<size_t>& lineStarts = streamOf(home_->dialect).lineStarts;
    return {std::ranges::lower_bound(starts_, lineStarts[index], {}, &Start::offset),
            std::ranges::lower_bound(starts_, lineStarts[index + 1], {}, &Start::offset)};
}

std::optional<Trace> HexBuffer::traceAt(const Target& target, const Start& start) const {
    const std::span<const uint8_t> bytes = streamOf(target.dialect).bytes;
    if (start.offset >= bytes.size()) return std::nullopt;
    const bool related = target.dialect.architecture == home_->dialect.architecture;
    return trace(catalog().isa(target), bytes.subspan(start.offset),
                 {.block = related ? start.block : Block{}});
}

bool HexBuffer::hasError(size_t index) const {
    const std::vector<size_t>& lineStarts = streamOf(home_->dialect).lineStarts;
    return lineStarts[index] == lineStarts[index + 1] && errorOn(index);
}

std::optional<Problem> HexBuffer::errorOn(size_t index) const {
    std::vector<uint8_t> bytes;
    const auto read = readHexLine(home_->dialect, line(index), bytes);
    if (read) return std::nullopt;
    return Problem{Problem::Severity::Error, home_, index, read.error().span, read.error().message};
}

std::vector<Token> HexBuffer::tokens(size_t index) const {
    std::vector<Token> found = tokenize(home_->dialect, line(index));
    std::erase_if(found, [](const Token& token) { return token.kind != Token::Kind::Comment; });
    return found;
}

LineSummary HexBuffer::summarize(size_t index) const {
    constexpr size_t kMostInstructions = 64;
    LineSummary result;
    if (auto error = errorOn(index)) result.problems.push_back(std::move(*error));
    const std::span<const Start> starts = startsOn(index);
    for (const Start& start : starts.first(std::min(starts.size(), kMostInstructions))) {
        result.verdicts.resize(shown().size());
        for (size_t target = 0; target < shown().size(); ++target) {
            Verdict verdict = verdictOf(traceAt(*shown()[target], start));
            if (verdict.mark > result.verdicts[target].mark) result.verdicts[target] = std::move(verdict);
        }
        const auto own = traceAt(*home_, start);
        if (!own) continue;
        result.margin += (result.margin.empty() ? "" : " · ") + (own->text.empty() ? "invalid" : own->text);
        if (own->status != Status::Valid) {
            result.problems.push_back({Problem::Severity::Note, home_, index, {}, own->reason});
        }
    }
    return result;
}

Inspection HexBuffer::inspect(size_t index, uint32_t column) const {
    const std::vector<size_t>& lineStarts = streamOf(home_->dialect).lineStarts;
    const size_t lineStart = lineStarts[index];
    const std::vector<Group> groups =
        groupsOf(home_->dialect, line(index), lineStarts[index + 1] - lineStart);
    Inspection result{.line = index, .problem = errorOn(index)};
    if (groups.empty()) return result;

    size_t offset = lineStart;
    for (const Group& group : groups) {
        if (group.begin > column) break;
        offset = lineStart + group.first;
    }
    const Start& start = *std::prev(std::ranges::upper_bound(starts_, offset, {}, &Start::offset));
    auto own = traceAt(*home_, start);
    if (!own) return result;
    result.offset = start.offset;
    result.home = home_;
    result.written = std::make_shared<const Annotated>(annotate(std::move(*own)));
    for (const Group& group : groups) {
        const size_t first = lineStart + group.first;
        if (first + group.count <= start.offset || first >= start.offset + result.written->trace.bytes.size())
            continue;
        result.span = {result.span.empty() ? group.begin : result.span.begin, group.digits.end};
    }
    for (const Target* target : shown()) {
        auto decoded = traceAt(*target, start);
        TargetView view{target, verdictOf(decoded)};
        if (decoded) {
            view.notes = decoded->notes;
            if (!decoded->reason.empty()) view.notes.insert(view.notes.begin(), decoded->reason);
            view.instruction = std::make_shared<const Annotated>(annotate(std::move(*decoded)));
        }
        result.views.push_back(std::move(view));
    }
    return result;
}

tl::expected<std::vector<Trace>, std::string> HexBuffer::instructionsOn(size_t index) const {
    if (const auto error = errorOn(index)) return tl::unexpected(error->message);
    std::vector<Trace> traces;
    for (const Start& start : startsOn(index)) {
        if (auto decoded = traceAt(*home_, start)) traces.push_back(std::move(*decoded));
    }
    return traces;
}

tl::expected<Rewrite, std::string> HexBuffer::rewrite(const Inspection& inspection, const Trace& shown,
                                                      const Bits& bits) const {
    const Dialect& dialect = shown.isa->dialect();
    const Stream& stream = streamOf(dialect);
    std::vector<uint8_t> bytes = stream.bytes;
    const Code code = toCode(dialect, bits, static_cast<unsigned>(shown.bytes.size()));
    std::ranges::copy(code.bytes(), std::span(bytes).subspan(inspection.offset).begin());

    const Trace changed = trace(*shown.isa, std::span(bytes).subspan(inspection.offset), shown.context);
    Rewrite result{{}, changed.text.empty() ? changed.reason : changed.text};
    for (size_t index = 0; index < lineCount(); ++index) {
        const size_t begin = stream.lineStarts[index];
        const size_t end = stream.lineStarts[index + 1];
        if (end <= inspection.offset || begin >= inspection.offset + code.size) continue;
        for (const Group& group : groupsOf(dialect, line(index), end - begin)) {
            const auto now = std::span(bytes).subspan(begin + group.first, group.count);
            if (std::ranges::equal(now, std::span(stream.bytes).subspan(begin + group.first, group.count)))
                continue;
            result.edits.push_back({index, group.digits, digitsOf(dialect, now)});
        }
    }
    return result;
}

tl::expected<Rewrite, std::string> HexBuffer::replace(const Inspection& inspection, const Trace& shown,
                                                      const Trace& changed) const {
    if (changed.bytes.size() == shown.bytes.size()) return rewrite(inspection, shown, changed.bits);
    std::vector<uint8_t> digits;
    const bool read =
        readHexLine(shown.isa->dialect(), inspection.span.in(line(inspection.line)), digits).has_value();
    if (!read || digits != shown.bytes) {
        return tl::make_unexpected("That changes the size; first put the instruction on a line of its own.");
    }
    return Rewrite{{{inspection.line, inspection.span, hexBytes(changed.bytes)}}, changed.text};
}

}  // namespace isax
