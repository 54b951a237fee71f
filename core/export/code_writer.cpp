#include "core/export/code_writer.h"

#include <algorithm>
#include <future>
#include <thread>

#include "core/export/listing_text.h"

namespace isax {
namespace {

/// A wrong guess falls into step within a few instructions.
constexpr size_t kLinesToMeet = 64;

bool holdsInstructions(const Dialect& dialect, std::span<const uint8_t> bytes, unsigned count) {
    for (; count > 0; --count) {
        if (bytes.empty() || leastSize(dialect, bytes) > bytes.size()) return false;
        bytes = bytes.subspan(leastSize(dialect, bytes));
    }
    return true;
}

}  // namespace

/// Text written on the guess that an instruction starts at `begin`, outside any block.
struct CodeWriter::Chunk {
    size_t begin = 0;
    size_t end = 0;
    std::string text;
    std::vector<std::pair<State, size_t>> firstLines;  ///< With where each starts in the text.
    State after;
    std::future<void> done;  ///< Last, so that it is waited for before the rest is destroyed.
};

CodeWriter::CodeWriter(const Isa& isa, Options options, std::function<void(std::string_view)> sink)
    : isa_(isa), options_(std::move(options)), sink_(std::move(sink)) {}

void CodeWriter::appendLine(std::span<const uint8_t> rest, State& state, Decoded& decoded,
                            std::string& out) const {
    const Dialect& dialect = isa_.dialect();
    decode(isa_, rest, {state.address, state.block}, decoded);
    const std::span<const uint8_t> bytes = rest.first(decoded.instruction.size);
    const Block& next = decoded.next.block;
    if (!options_.plain) {
        const std::optional<uint64_t> target =
            options_.nameTarget ? branchTargetOf(isa_, decoded, state.address) : std::nullopt;
        appendListingLine(out, dialect, state.address, decoded, bytes,
                          target ? options_.nameTarget(state.address, *target) : "");
    } else if (decoded.status != Status::Valid) {
        appendPlainLine(out, dialect, decoded, bytes);
        state.written = state.written.advanced();
    } else if (((!state.written.open() && !state.block.open()) || state.written == state.block) &&
               (!next.open() || holdsInstructions(dialect, rest.subspan(bytes.size()), next.remaining))) {
        decoded.text.put('\n');
        out.append(decoded.text.view());
        state.written = next;
    } else {
        appendDirective(out, dialect, decoded.bits, bytes);
        out.append(" ").append(dialect.comments.front()).append(" ").append(decoded.text.view());
        out.append(state.written == state.block ? ", whose block is cut short\n"
                                                : ", after a block's opener written as data\n");
        state.written = state.written.advanced();
    }
    state.address = decoded.next.address;
    state.block = next;
}

void CodeWriter::guess(std::span<const uint8_t> bytes, uint64_t base, Chunk& chunk) const {
    // Locals, since neighbouring chunks share cache lines.
    std::string text = std::move(chunk.text);
    text.clear();
    chunk.firstLines.clear();
    Decoded decoded;
    State state{.address = base + chunk.begin};
    const size_t end = chunk.end;
    for (size_t line = 0; state.address - base < end; ++line) {
        if (line < kLinesToMeet) chunk.firstLines.emplace_back(state, text.size());
        appendLine(bytes.subspan(state.address - base), state, decoded, text);
    }
    chunk.after = state;
    chunk.text = std::move(text);
}

size_t CodeWriter::write(std::span<const uint8_t> bytes, size_t count) {
    constexpr unsigned kMostThreads = 8;
    const uint64_t base = state_.address;
    const size_t step = options_.chunkBytes;
    const size_t chunkCount = (count + step - 1) / step;
    std::vector<Chunk> chunks(chunkCount > 1 ? std::min(std::thread::hardware_concurrency(), kMostThreads) + 2
                                             : 1);
    const auto start = [&](size_t index) {
        if (index >= chunkCount) return;
        Chunk& chunk = chunks[index % chunks.size()];
        chunk.begin = index * step;
        chunk.end = std::min(count, chunk.begin + step);
        if (chunkCount > 1)
            chunk.done = std::async([this, bytes, base, &chunk] { guess(bytes, base, chunk); });
    };
    for (size_t index = 0; index < chunks.size(); ++index) start(index);

    Decoded decoded;
    std::string lead;
    for (size_t index = 0; index < chunkCount; ++index) {
        Chunk& chunk = chunks[index % chunks.size()];
        if (chunk.done.valid()) chunk.done.get();
        std::string_view agreed;
        for (lead.clear(); state_.address - base < chunk.end;) {
            const auto met = std::ranges::find(chunk.firstLines, state_, &std::pair<State, size_t>::first);
            if (met == chunk.firstLines.end()) {
                appendLine(bytes.subspan(state_.address - base), state_, decoded, lead);
            } else {
                agreed = std::string_view(chunk.text).substr(met->second);
                state_ = chunk.after;
            }
        }
        sink_(lead);
        sink_(agreed);
        start(index + chunks.size());
    }
    return state_.address - base;
}

}  // namespace isax
