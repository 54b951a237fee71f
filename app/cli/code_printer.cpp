#include "app/cli/code_printer.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/trace_output.h"
#include "core/export/listing_text.h"
#include "core/export/terminal_text.h"
#include "core/input/hex.h"

namespace isax::cli {

CodePrinter::CodePrinter(const Invocation& run, const Isa& isa)
    : run_(run),
      isa_(isa),
      traced_(run.console.json() || run.targetsIfAny().size() > 1),
      writer_(
          isa,
          {.plain = run.options.plain,
           .nameTarget = [this](uint64_t address, uint64_t target) { return nameTarget(address, target); }},
          [&run](std::string_view text) { run.console.print(text); }) {}

std::string CodePrinter::nameTarget(uint64_t address, uint64_t target) const {
    if (object_ == nullptr) return {};
    const Destination destination = object_->destinationOf({section_, address}, target);
    if (!destination.place) return fmt::format("<{}>, left to the linker", printable(destination.label));
    if (destination.label.empty()) return fmt::format("{:#x}", destination.place->address);
    return fmt::format("{:#x} <{}>", destination.place->address, printable(destination.label));
}

void CodePrinter::printHeadings(uint64_t upTo) {
    for (; !symbolsLeft_.empty() && symbolsLeft_[0].address <= upTo; symbolsLeft_ = symbolsLeft_.subspan(1))
        run_.console.printLine(
            fmt::format("\n{:08x} <{}>:", symbolsLeft_[0].address, printable(symbolsLeft_[0].name)));
}

void CodePrinter::printJson(nlohmann::ordered_json& object, uint64_t address) {
    object["address"] = address;
    if (object_ != nullptr) {
        const CodeSection& section = object_->sections[section_];
        if (!entry_->name.empty()) object["object"] = entry_->name;
        object["section"] = section.name;
        if (const CodeSymbol* symbol = section.symbolBefore(address)) object["symbol"] = symbol->name;
    }
    run_.console.printJson(object);
}

void CodePrinter::printData(const CodeRegion& region) {
    for (size_t at = 0; at < region.bytes.size();) {
        const std::span<const uint8_t> bytes = dataRowOf(region.bytes.subspan(at));
        const uint64_t address = region.address + at;
        printHeadings(address);
        std::string text;
        if (!run_.options.plain && !run_.console.json()) appendColumns(text, isa_.dialect(), address, bytes);
        appendDataDirective(text, bytes);
        if (run_.console.json()) {
            nlohmann::ordered_json object{{"line", 1},
                                          {"target", isa_.target().name},
                                          {"text", text},
                                          {"bytes", hexBytes(bytes)},
                                          {"status", "data"}};
            printJson(object, address);
        } else {
            run_.console.printLine(text);
        }
        at += bytes.size();
    }
}

void CodePrinter::printTraced(const CodeRegion& region, const LineOf& lineOf) {
    Decoded decoded;
    for (Context context{region.address}; context.address - region.address < region.bytes.size();
         context = decoded.next) {
        const std::span<const uint8_t> rest = region.bytes.subspan(context.address - region.address);
        isax::decode(isa_, rest, context, decoded);
        const Trace traced = trace(isa_, rest, context);
        if (run_.console.json()) {
            nlohmann::ordered_json object = toJson(traced, lineOf ? lineOf(context.address) : 1);
            object["status"] = nameOf(traced.status);
            if (traced.status != Status::Valid) object["reason"] = traced.reason;
            printJson(object, context.address);
            continue;
        }
        printHeadings(context.address);
        std::vector<std::string> notes = traced.notes;
        if (traced.status != Status::Valid) notes.insert(notes.begin(), traced.reason);
        printCard(run_.console, traced, nameOf(traced.status), notes);
        run_.console.written();
    }
}

void CodePrinter::print(const CodeRegion& region, const LineOf& lineOf) {
    if (region.data) return printData(region);
    if (traced_) return printTraced(region, lineOf);
    writer_.startAt(region.address);
    for (std::span<const uint8_t> rest = region.bytes; !rest.empty();) {
        printHeadings(writer_.address());
        const uint64_t toSymbol =
            symbolsLeft_.empty() ? rest.size() : symbolsLeft_[0].address - writer_.address();
        rest = rest.subspan(writer_.write(rest, std::min<uint64_t>(rest.size(), toSymbol)));
    }
}

void CodePrinter::print(const CodeEntry& entry, const CodeObject& object, uint32_t section, uint64_t begin,
                        uint64_t end) {
    entry_ = &entry;
    object_ = &object;
    section_ = section;
    const CodeSection& shown = object.sections[section];
    symbolsLeft_ = {};
    if (!run_.options.plain && !run_.console.json()) {
        run_.console.printLine(fmt::format("{} {}{}{} for {}", isa_.dialect().comments.front(),
                                           printable(entry.name), entry.name.empty() ? "" : ": ",
                                           printable(shown.name), entry.chip));
        symbolsLeft_ = {std::ranges::lower_bound(shown.symbols, begin, {}, &CodeSymbol::address),
                        shown.symbols.end()};
    }
    for (const CodeRegion& region : shown.regions) {
        const uint64_t from = std::max(begin, region.address);
        const uint64_t to = std::min(end, region.address + region.bytes.size());
        if (from < to) print({from, region.bytes.subspan(from - region.address, to - from), region.data});
    }
}

}  // namespace isax::cli
