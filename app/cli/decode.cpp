#include <fmt/format.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/cli/code_printer.h"
#include "core/binary/binary_file.h"
#include "core/binary/ranking.h"
#include "core/export/terminal_text.h"
#include "core/input/dump.h"
#include "core/input/statements.h"

namespace isax::cli {
namespace {

std::optional<ByteOrder> forcedOrder(const Options& options) {
    if (options.byteOrder.empty()) return {};
    return options.byteOrder == "words" ? ByteOrder::Words : ByteOrder::Memory;
}

void reportOrder(const Invocation& run, const Dump& dump) {
    if (!dump.orderMatters) return;
    std::string note = fmt::format("read as {}", describe(dump.order));
    if (dump.ambiguous) {
        note +=
            fmt::format(", but the text does not show its order and --byte-order {} decodes at least as well",
                        dump.order == ByteOrder::Words ? "memory" : "words");
    }
    run.console.note(note);
}

void decodeText(const Invocation& run, const Isa& isa, std::string_view text, bool first) {
    const Dump dump = readDump(isa, text, forcedOrder(run.options));
    if (first) reportOrder(run, dump);
    if (first && dump.bytes.empty() && dump.problems.empty()) run.console.note("the input holds no bytes");
    CodePrinter printer(run, isa);
    LineReader lines(text);
    auto problem = dump.problems.begin();
    const auto refuseBefore = [&](uint32_t line) {
        for (; problem != dump.problems.end() && problem->line < line; ++problem) {
            while (lines.number() < problem->line) lines.next();
            run.console.refuse({lines.number(), lines.line()}, isa.target(), problem->diagnostic);
        }
    };
    // The groups from the one that holds an offset on.
    const auto groupsAt = [&](size_t offset) {
        return std::span(std::ranges::upper_bound(dump.groups, offset, {}, &DumpGroup::offset) - 1,
                         dump.groups.end());
    };
    for (size_t index = 0; index < dump.runs.size(); ++index) {
        const DumpRun& stretch = dump.runs[index];
        const size_t end = stretch.offset + dump.bytesOf(index).size();
        for (size_t at = stretch.offset, next = end; at < end; at = std::exchange(next, end)) {
            const std::span<const DumpGroup> groups = groupsAt(at);
            refuseBefore(groups.front().line);
            if (run.options.eachLine) {
                const auto later =
                    std::ranges::upper_bound(groups, groups.front().line, {}, &DumpGroup::line);
                if (later != groups.end()) next = later->offset;
            }
            const uint64_t address = run.options.eachLine ? 0 : stretch.address;
            printer.print({address, std::span(dump.bytes).subspan(at, next - at)},
                          [&](uint64_t of) { return groupsAt(at + of - address).front().line; });
        }
    }
    refuseBefore(UINT32_MAX);
}

void printRanking(const Invocation& run, const SharedBytes& input, bool text) {
    if (run.options.plain) throw UsageError("the input does not name its target: choose one with -t");
    std::vector<TargetFit> fits;
    for (const Target& target : run.catalog.targets()) {
        if (!target.chip.empty()) continue;
        const Isa& isa = run.catalog.isa(target);
        const Dump dump = text ? readDump(isa, input.text(), forcedOrder(run.options)) : Dump();
        const std::span<const uint8_t> bytes = text ? dump.bytes : input.bytes;
        if (!dump.problems.empty())
            return run.console.fail(fmt::format("line {}: {}", dump.problems[0].line,
                                                printable(dump.problems[0].diagnostic.message)));
        if (bytes.empty()) throw UsageError("there are no bytes to decode");
        if (fits.empty()) reportOrder(run, dump);
        fits.push_back(fitOf(isa, bytes));
    }
    sortByFit(fits);
    run.console.note("the input does not name its target; these fit best first, and -t chooses one");
    for (const TargetFit& fit : fits) {
        if (run.console.json()) {
            run.console.printJson(
                {{"target", fit.target->name}, {"valid", fit.validShare}, {"score", fit.score}});
        } else {
            run.console.printLine(fmt::format("{:<14} {:5.1f}% valid  score {:.2f}", fit.target->name,
                                              100 * fit.validShare, fit.score));
        }
    }
}

/// Bare code of any length, a piece at a time.
void streamRaw(const Invocation& run, const Isa& isa) {
    constexpr size_t kPiece = 1 << 20;
    const std::string& path = run.options.file;
    const bool named = !path.empty() && path != "-";
    const std::unique_ptr<FILE, int (*)(FILE*)> opened(named ? std::fopen(path.c_str(), "rb") : nullptr,
                                                       std::fclose);
    FILE* file = named ? opened.get() : stdin;
    const auto buffer = std::make_unique_for_overwrite<uint8_t[]>(kPiece);  // NOLINT(*-c-arrays)
    CodePrinter printer(run, isa);
    for (size_t held = 0, taken = 0;; std::memmove(buffer.get(), &buffer[taken], held -= taken)) {
        if (file != nullptr) held += std::fread(&buffer[held], 1, kPiece - held, file);
        if (file == nullptr || std::ferror(file) != 0)
            throw UsageError(
                fmt::format("cannot read {}: {}", named ? path : "standard input", std::strerror(errno)));
        const bool last = held < kPiece;
        taken = printer.writer().write({buffer.get(), held}, last ? held : held - CodeWriter::kLookahead);
        if (last) return;
    }
}

SharedBytes readInput(const Invocation& run) {
    if (run.options.file.empty() || run.options.file == "-") return SharedBytes::of(run.input());
    auto contents = SharedBytes::ofFile(run.options.file);
    if (!contents) throw UsageError(contents.error());
    return std::move(*contents);
}

}  // namespace

void decode(const Invocation& run) {
    const Options& options = run.options;
    const std::vector<const Target*> targets = run.targetsIfAny();
    if (targets.size() > 1 && options.plain) throw UsageError("--plain writes the assembly of one target");
    if (options.raw && !options.arguments.empty()) throw UsageError("--raw reads a file: name it with -f");
    const bool picksPart = options.list || !options.symbol.empty() || options.object != 0;
    if (options.raw && targets.size() == 1 && !options.json && !picksPart)
        return streamRaw(run, run.catalog.isa(*targets[0]));

    const SharedBytes input = readInput(run);
    if (!options.raw && BinaryFile::isContainer(input.bytes)) return decodeContainer(run, input);
    if (picksPart) throw UsageError("--list, --object and --symbol need an ELF file, an archive or a bundle");
    const bool text = !options.raw && BinaryFile::isText(input.bytes);
    if (!text && !options.raw) {
        if (input.text().starts_with("\xff\xfe") || input.text().starts_with("\xfe\xff"))
            return run.console.fail(
                "the input looks like UTF-16 text: save it as UTF-8, or use --raw if it is code");
        run.console.note("the input is neither text nor a known container, so it is read as bare code");
    }
    if (targets.empty()) return printRanking(run, input, text);
    for (const Target* target : targets) {
        const Isa& isa = run.catalog.isa(*target);
        if (text) {
            decodeText(run, isa, input.text(), target == targets.front());
        } else {
            CodePrinter(run, isa).print({0, input.bytes});
        }
    }
}

}  // namespace isax::cli
