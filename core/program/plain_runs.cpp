#include "core/program/plain_runs.h"

#include <algorithm>

#include "core/codec/assembler.h"
#include "core/input/statements.h"
#include "core/model/parallel.h"

namespace isax {
namespace {

constexpr size_t kChunkSize = size_t{1} << 18;

/// A label or a directive is no mnemonic, and a name has no value here, so each ends the run by failing.
bool assembleLine(const Isa& isa, std::string_view line, Context& context, std::vector<uint8_t>& bytes) {
    for (StatementReader reader(isa.dialect(), line); reader.next();) {
        const std::optional<Assembled> assembled = tryAssemble(isa, reader.statement(), context);
        if (!assembled || assembled->warned) return false;
        context = assembled->next;
        const Code code = toCode(isa.dialect(), assembled->bits, assembled->instruction.size);
        bytes.insert(bytes.end(), code.bytes().begin(), code.bytes().end());
    }
    return true;
}

std::vector<PlainRun> runsIn(const Isa& isa, std::string_view source, std::string_view chunk) {
    std::vector<PlainRun> runs;
    PlainRun run;
    std::vector<uint8_t> bytes;
    size_t settled = 0;  // What follows belongs to a block that is still open.
    uint32_t firstLine = 0;
    Context context;
    const auto finishRun = [&] {
        if (settled > 0)
            runs.push_back({run.begin,
                            run.end,
                            run.lines,
                            {bytes.begin(), bytes.begin() + static_cast<ptrdiff_t>(settled)}});
        bytes.clear();
        settled = firstLine = 0;
        context = {};
    };
    for (LineReader lines(chunk); lines.next();) {
        const auto offset = static_cast<uint32_t>(lines.line().data() - source.data());
        if (firstLine == 0) {
            firstLine = lines.number();
            run.begin = offset;
        } else if (!context.block.open()) {
            settled = bytes.size();
            run.end = offset;
            run.lines = lines.number() - firstLine;
        }
        if (!assembleLine(isa, lines.line(), context, bytes)) finishRun();
    }
    finishRun();
    return runs;
}

}  // namespace

std::vector<PlainRun> assemblePlainRuns(const Isa& isa, std::string_view source,
                                        const std::stop_token& stop) {
    if (source.size() < 2 * kChunkSize) return {};
    std::vector<std::string_view> chunks;
    for (std::string_view rest = source; !rest.empty(); rest.remove_prefix(chunks.back().size())) {
        chunks.push_back(rest.substr(0, std::min(rest.find('\n', kChunkSize), rest.size() - 1) + 1));
    }
    std::vector<std::vector<PlainRun>> found(chunks.size());
    forEachInParallel(chunks.size(), [&](size_t index) {
        if (!stop.stop_requested()) found[index] = runsIn(isa, source, chunks[index]);
    });

    std::vector<PlainRun> runs;
    for (std::vector<PlainRun>& each : found) std::ranges::move(each, std::back_inserter(runs));
    return runs;
}

}  // namespace isax
