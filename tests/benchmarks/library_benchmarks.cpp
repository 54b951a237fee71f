// Times the library's calls. Usage: library_benchmarks TARGET.s..., with the corpora that `run` makes.

#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

#include "core/analysis/advice.h"
#include "core/analysis/side_by_side.h"
#include "core/export/exports.h"
#include "core/loops/tail_predication.h"
#include "core/reference/reference.h"

namespace isax {
namespace {

constexpr size_t kLines = 50'000;

struct Line {
    std::string text;
    Context context;
    Assembled assembled;
    Code code;
};

struct Corpus {
    const Catalog& catalog;
    const Isa& isa;
    std::vector<Line> lines;
};

std::expected<Corpus, std::string> readCorpus(const Catalog& catalog, const std::filesystem::path& file) {
    const Target* target = catalog.findTarget(file.stem().string());
    if (target == nullptr) return std::unexpected(file.string() + " is not named after a target");
    Corpus corpus{catalog, catalog.isa(*target)};
    std::ifstream input(file);
    Context context;
    for (std::string text; corpus.lines.size() < kLines && std::getline(input, text);) {
        const auto assembled = assemble(corpus.isa, text, context);
        if (!assembled) return std::unexpected(text + ": " + assembled.error().diagnostic.message);
        corpus.lines.push_back({text, context, *assembled,
                                toCode(target->dialect, assembled->bits, assembled->instruction.size)});
        context = assembled->next;
    }
    if (corpus.lines.empty()) return std::unexpected("cannot read " + file.string());
    return corpus;
}

/// One iteration is one line.
template <typename Job>
void timeEachLine(const std::string& name, const Corpus& corpus, const Job& job) {
    const auto body = [&corpus, run = job](benchmark::State& state) mutable {
        size_t index = 0;
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(run(corpus.lines[index]));
            if (++index == corpus.lines.size()) index = 0;
        }
    };
    benchmark::RegisterBenchmark((name + "/" + corpus.isa.target().name).c_str(), body);
}

void addBenchmarks(const Corpus& corpus) {
    const Catalog& catalog = corpus.catalog;
    const Isa& isa = corpus.isa;
    std::vector<const Target*> shown;
    for (const Target& target : catalog.targets()) {
        if (target.shownByDefault) shown.push_back(&target);
    }

    timeEachLine("open and load", corpus, [&](const Line& /*line*/) {
        const auto fresh = Catalog::open(catalog.file());
        return fresh->isa(*fresh->findTarget(isa.target().name)).tables().forms.size();
    });
    timeEachLine("assemble", corpus,
                 [&](const Line& line) { return assemble(isa, line.text, line.context); });
    timeEachLine("decode", corpus, [&, decoded = Decoded()](const Line& line) mutable {
        decode(isa, line.code.bytes(), line.context, decoded);
        return decoded.text.size();
    });
    timeEachLine("trace", corpus, [&](const Line& line) { return trace(isa, line.assembled, line.context); });
    timeEachLine("side by side", corpus, [&, shown](const Line& line) {
        return sideBySide(catalog, trace(isa, line.assembled, line.context), shown);
    });
    timeEachLine("advise on half a line", corpus, [&](const Line& line) {
        const std::string_view half = std::string_view(line.text).substr(0, line.text.size() / 2);
        const auto result = assemble(isa, half, line.context);
        return result ? Diagnostic() : advise(catalog, isa, half, line.context, result.error());
    });
}

/// One iteration is one item, in turn.
template <typename Item, typename Job>
void timeEach(const std::string& name, const std::vector<Item>& items, const Job& job) {
    benchmark::RegisterBenchmark(name.c_str(), [items, job](benchmark::State& state) {
        for (size_t index = 0; state.KeepRunning(); ++index)
            benchmark::DoNotOptimize(job(items[index % items.size()]));
    })->Unit(benchmark::kMillisecond);
}

void addLoopBenchmarks(const Isa& isa) {
    for (const int loops : {1, 10'000}) {
        std::string source;
        for (int loop = 0; loop < loops; ++loop) {
            source +=
                "adds r3, r2, #3\nlsrs r3, r3, #2\ndls lr, r3\n1: vctp.32 r2\nsubs r2, #4\nvpst\n"
                "vldrwt.u32 q0, [r1], #16\nvaddva.u32 r0, q0\nle lr, 1b\nbx r4\n";
        }
        timeEach("check loops/" + std::to_string(10 * loops) + " lines", std::vector{source},
                 [&isa](const std::string& text) { return checkLoops(Program(isa, text)); });
    }
}

void addReferenceBenchmarks(const Reference& reference) {
    const auto search = [&](const char* words) { return reference.search(words); };
    timeEach("search/name", std::vector{"v_add_u32", "vmlaldav", "v", "cvt"}, search);
    timeEach("search/near miss", std::vector{"v_mov_b23", "s_waitcount"}, search);
    timeEach("search/meaning", std::vector{"count bits", "reciprocal square root"}, search);

    // Shuffled, so that a short run sees every kind of page.
    std::vector<Entry> entries = reference.list({});
    std::ranges::shuffle(entries, std::mt19937());
    timeEach("open a page", entries, [&](const Entry& entry) { return reference.page(entry.address); });

    for (const std::string& name : Reference::tableNames()) {
        timeEach("export a table/" + name,
                 std::vector{TableFormat::Csv, TableFormat::Json, TableFormat::Markdown, TableFormat::Html,
                             TableFormat::Sqlite},
                 [&reference, name](TableFormat format) {
                     return formatTable(reference.table(name).value(), format);
                 });
    }
}

}  // namespace
}  // namespace isax

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const auto catalog = isax::Catalog::open(isax::Catalog::besideProgram());
    if (!catalog || argc < 2) {
        std::cerr << (catalog ? "usage: library_benchmarks TARGET.s..." : catalog.error()) << '\n';
        return 2;
    }
    std::vector<isax::Corpus> corpora;
    for (const char* file : std::span(argv, argc).subspan(1)) {
        auto corpus = isax::readCorpus(*catalog, file);
        if (!corpus) {
            std::cerr << corpus.error() << '\n';
            return 1;
        }
        corpora.push_back(std::move(*corpus));
    }
    for (const isax::Corpus& corpus : corpora) isax::addBenchmarks(corpus);
    isax::addLoopBenchmarks(catalog->isa(*catalog->findTarget("mve")));
    const isax::Reference reference(*catalog);
    isax::addReferenceBenchmarks(reference);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
