#include "core/editing/copy_formats.h"

#include <fmt/format.h>

#include "core/editing/buffer.h"
#include "core/export/listing_text.h"
#include "core/input/hex.h"

namespace isax {
namespace {

std::string dwordsOf(const Trace& trace) {
    std::vector<std::string> words;
    for (size_t offset = 0; offset < trace.bytes.size(); offset += 4) {
        const size_t digits = std::min<size_t>(trace.bytes.size() - offset, 4) * 2;
        words.push_back(fmt::format("0x{:0{}x}", trace.bits.words[offset / 4], digits));
    }
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace

std::expected<std::string, std::string> copyText(const Trace& trace, CopyFormat format) {
    if (format == CopyFormat::Bytes) return hexBytes(trace.bytes);
    if (format == CopyFormat::Dwords) return dwordsOf(trace);
    if (trace.text.empty()) return std::unexpected(trace.reason);
    if (format == CopyFormat::Assembly) return trace.text;
    return llvmTestLine(trace.isa->dialect(), trace.text, trace.bytes);
}

std::expected<std::string, std::string> copyLines(const Buffer& buffer, size_t first, size_t last,
                                                  CopyFormat format) {
    std::vector<std::string> lines;
    for (size_t index = first; index <= last; ++index) {
        const auto failure = [&](const std::string& reason) {
            return std::unexpected(fmt::format("line {}: {}", index + 1, reason));
        };
        const auto traces = buffer.instructionsOn(index);
        if (!traces) return failure(traces.error());
        for (const Trace& trace : *traces) {
            auto text = copyText(trace, format);
            if (!text) return failure(text.error());
            lines.push_back(std::move(*text));
        }
    }
    if (lines.empty()) return std::unexpected("there is no instruction here");
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::expected<std::string, std::string> copyTestCase(const Inspection& inspection) {
    std::string text;
    std::string_view last;
    for (const TargetView& view : inspection.views) {
        if (!view.instruction || view.instruction->trace.text.empty() ||
            view.target->dialect.architecture != inspection.home->dialect.architecture)
            continue;
        const Trace& trace = view.instruction->trace;
        if (std::exchange(last, trace.text) != trace.text)
            text += (text.empty() ? "" : "\n") + trace.text + '\n';
        std::string prefix = view.target->name;
        std::ranges::transform(prefix, prefix.begin(), [](unsigned char c) { return std::toupper(c); });
        text +=
            fmt::format("// {}: {}\n", prefix, llvmTestLine(view.target->dialect, trace.text, trace.bytes));
    }
    if (text.empty()) return std::unexpected("there is no instruction here");
    return text;
}

}  // namespace isax
