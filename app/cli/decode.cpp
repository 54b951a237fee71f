#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/trace_output.h"
#include "core/export/listing_text.h"
#include "core/input/file.h"
#include "core/input/hex.h"
#include "core/input/statements.h"

namespace isax::cli {
namespace {

/// Where each line's bytes begin.
struct LineStart {
    size_t offset;
    uint32_t number;
};

void printTraced(const Invocation& run, const Trace& traced, uint32_t lineNumber) {
    if (!run.console.json()) {
        std::vector<std::string> notes = traced.notes;
        if (traced.status != Status::Valid) notes.insert(notes.begin(), traced.reason);
        printCard(run.console, traced, nameOf(traced.status), notes);
        return;
    }
    nlohmann::ordered_json object = toJson(traced, lineNumber);
    object["address"] = traced.context.address;
    object["status"] = nameOf(traced.status);
    if (traced.status != Status::Valid) object["reason"] = traced.reason;
    run.console.printJson(object);
}

void decodeBytes(const Invocation& run, const Isa& isa, std::span<const uint8_t> bytes,
                 std::span<const LineStart> lines, bool cards) {
    Decoded decoded;
    for (Context context; context.address < bytes.size(); context = decoded.next) {
        const std::span<const uint8_t> rest = bytes.subspan(context.address);
        isax::decode(isa, rest, context, decoded);
        if (run.console.json() || cards) {
            while (lines.size() > 1 && lines[1].offset <= context.address) lines = lines.subspan(1);
            printTraced(run, trace(isa, rest, context), lines.front().number);
        } else if (run.options.plain) {
            appendPlainLine(run.console.out(), isa.dialect(), decoded, rest.first(decoded.instruction.size));
        } else {
            appendListingLine(run.console.out(), isa.dialect(), context.address, decoded,
                              rest.first(decoded.instruction.size));
        }
        run.console.written();
    }
}

void decodeHex(const Invocation& run, const Isa& isa, std::string_view text, bool cards) {
    std::vector<uint8_t> bytes;
    std::vector<LineStart> starts;
    const auto decodeSoFar = [&] {
        decodeBytes(run, isa, bytes, starts, cards);
        bytes.clear();
        starts.clear();
    };
    for (LineReader lines(text); lines.next();) {
        const size_t offset = bytes.size();
        if (const auto read = readHexLine(isa.dialect(), lines.line(), bytes); !read) {
            decodeSoFar();  // What follows a gap must not be joined to what came before it.
            run.console.refuse({lines.number(), lines.line()}, isa.target(), read.error());
            continue;
        }
        starts.push_back({offset, lines.number()});
        if (run.options.eachLine) decodeSoFar();
    }
    decodeSoFar();
}

}  // namespace

void decode(const Invocation& run) {
    const std::vector<const Target*> targets = run.targets();
    if (targets.size() > 1 && run.options.plain)
        throw UsageError("--plain writes the assembly of one target");
    if (run.options.raw && !run.options.arguments.empty())
        throw UsageError("--raw reads a file: name it with -f");
    const std::string input = run.input();
    for (const Target* target : targets) {
        const Isa& isa = run.catalog.isa(*target);
        if (run.options.raw) {
            const LineStart start{0, 1};
            decodeBytes(run, isa, asBytes(input), {&start, 1}, targets.size() > 1);
        } else {
            decodeHex(run, isa, input, targets.size() > 1);
        }
    }
}

}  // namespace isax::cli
