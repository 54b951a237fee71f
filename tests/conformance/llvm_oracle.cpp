#include "tests/conformance/llvm_oracle.h"

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <stdexcept>

#include "core/input/statements.h"
#include "tests/support/scratch.h"

namespace isax::test {
namespace {

constexpr size_t kChunk = 50'000;
/// llvm-mc echoes this directive, so it tells which text an encoding belongs to.
constexpr std::string_view kMarker = ".long";
constexpr size_t kLinesPerText = 3;

/// `ask` answers a chunk of questions, or gives nothing if LLVM crashed; that chunk is then halved.
template <typename Answer, typename Question, typename Ask>
void answerInChunks(std::span<const Question> questions, const Answer& crashed, const Ask& ask,
                    std::vector<Answer>& answers) {
    if (questions.empty()) return;
    if (questions.size() <= kChunk) {
        if (std::optional<std::vector<Answer>> chunk = ask(questions)) {
            answers.insert(answers.end(), std::move_iterator(chunk->begin()),
                           std::move_iterator(chunk->end()));
            return;
        }
    }
    if (questions.size() == 1) {
        answers.push_back(crashed);
        return;
    }
    answerInChunks(questions.first(questions.size() / 2), crashed, ask, answers);
    answerInChunks(questions.subspan(questions.size() / 2), crashed, ask, answers);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::string_view> after(std::string_view text, std::string_view mark) {
    const size_t at = text.find(mark);
    if (at == std::string_view::npos) return std::nullopt;
    return text.substr(at + mark.size());
}

uint64_t leadingNumber(std::string_view text, int base = 10) {
    uint64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value, base);
    return value;
}

std::string singleSpaced(std::string_view text) {
    std::string result;
    for (const std::string_view word : split(text, ' ')) {
        if (word.empty()) continue;
        if (!result.empty()) result += ' ';
        result += word;
    }
    return result;
}

/// Text N follows marker N + 1, and its closer follows marker 0.
void readListing(std::string_view listing, std::vector<LlvmEncoding>& encodings) {
    LlvmEncoding* current = nullptr;
    for (LineReader lines(listing); lines.next();) {
        if (const auto number = after(lines.line(), kMarker)) {
            const uint64_t marker = leadingNumber(number->substr(1));
            current = marker == 0 ? nullptr : &encodings.at(marker - 1);
        } else if (current == nullptr) {
            continue;
        } else if (const auto list = after(lines.line(), "encoding: [")) {
            for (const std::string_view byte : split(*list, ',')) {
                if (!byte.starts_with("0x")) current->error = "taken as a symbol";
                current->bytes.push_back(leadingNumber(after(byte, "0x").value_or(""), 16));
            }
        } else if (const auto numbered = after(lines.line(), "<MCInst #")) {
            const std::string_view name = after(*numbered, " ").value_or("");
            current->opcode = name.substr(0, name.find('>'));
        }
    }
}

void readErrors(std::string_view errors, std::vector<LlvmEncoding>& encodings) {
    for (LineReader lines(errors); lines.next();) {
        const auto place = after(lines.line(), "<stdin>:");
        const auto message = after(lines.line(), "error: ");
        if (!message) continue;
        if (!place) throw std::runtime_error(std::string(lines.line()));
        const size_t line = leadingNumber(*place) - 1;
        if (line % kLinesPerText != 1) continue;
        std::string& error = encodings.at(line / kLinesPerText).error;
        if (error.empty()) error = *message;
    }
}

LlvmReading::Outcome outcomeNamed(std::string_view name) {
    if (name == "decoded") return LlvmReading::Outcome::Decoded;
    if (name == "unpredictable") return LlvmReading::Outcome::Unpredictable;
    return name == "invalid" ? LlvmReading::Outcome::Invalid : LlvmReading::Outcome::Crashed;
}

}  // namespace

LlvmOracle::LlvmOracle(const Target& target)
    : settings_(llvmSettings(target)), scope_("^(" + settings_.scope + ")$") {}

bool LlvmOracle::installed() {
    return !std::string_view(ISAX_LLVM_MC).empty();
}

std::vector<LlvmEncoding> LlvmOracle::assemble(std::span<const std::string> texts) const {
    return runAssembler(texts, false);
}

std::vector<LlvmEncoding> LlvmOracle::identify(std::span<const std::string> texts) const {
    return runAssembler(texts, true);
}

std::vector<LlvmEncoding> LlvmOracle::runAssembler(std::span<const std::string> texts, bool named) const {
    std::vector<std::string> command{ISAX_LLVM_MC,
                                     "-triple=" + settings_.target.triple,
                                     "-mcpu=" + settings_.target.cpu,
                                     "-mattr=" + settings_.target.features,
                                     "-show-encoding",
                                     "-disable-symbolication"};
    if (named) command.emplace_back("-show-inst");
    const auto ask = [&](std::span<const std::string> chunk) -> std::optional<std::vector<LlvmEncoding>> {
        std::string source;
        const std::string closer =
            settings_.closer.empty() ? "" : fmt::format("{} 0; {}", kMarker, settings_.closer);
        for (size_t index = 0; index < chunk.size(); ++index) {
            source += fmt::format("{} {}\n{}\n{}\n", kMarker, index + 1, chunk[index], closer);
        }
        const Outcome result = runProgram(command, source);
        if (result.status < 0) return std::nullopt;
        std::vector<LlvmEncoding> encodings(chunk.size());
        readListing(result.out, encodings);
        readErrors(result.errors, encodings);
        for (LlvmEncoding& encoding : encodings) {
            if (encoding.bytes.empty() && encoding.error.empty()) encoding.error = "no encoding";
            if (!encoding.error.empty()) encoding.bytes.clear();
        }
        return encodings;
    };
    std::vector<LlvmEncoding> encodings;
    answerInChunks(texts, LlvmEncoding{.error = "llvm-mc crashed"}, ask, encodings);
    return encodings;
}

std::vector<LlvmReading> LlvmOracle::disassemble(std::span<const Sample> samples) const {
    const auto ask = [&](std::span<const Sample> chunk) -> std::optional<std::vector<LlvmReading>> {
        std::string input;
        for (const Sample& sample : chunk) {
            input += fmt::format("{:02x} {}\n", fmt::join(sample.bytes, ""), sample.count);
        }
        const Outcome result = runProgram(probeCommand("decode"), input);
        if (result.status < 0) return std::nullopt;
        std::vector<LlvmReading> readings;
        for (LineReader lines(result.out); readings.size() < chunk.size() && lines.next();) {
            const auto cells = split(lines.line(), '\t');
            readings.push_back({outcomeNamed(cells.at(0)), leadingNumber(cells.at(1)),
                                std::string(cells.at(2)), singleSpaced(cells.at(3))});
        }
        if (readings.size() != chunk.size()) throw std::runtime_error("llvm_probe failed: " + result.errors);
        return readings;
    };
    std::vector<LlvmReading> readings;
    answerInChunks(samples, LlvmReading{}, ask, readings);
    return readings;
}

std::map<std::string, LlvmOpcode> LlvmOracle::opcodes() const {
    const Outcome result = runProgram(probeCommand("tables"), "");
    if (result.status < 0 || result.out.empty())
        throw std::runtime_error("llvm_probe failed: " + result.errors);
    std::map<std::string, LlvmOpcode> table;
    for (LineReader lines(result.out); lines.next();) {
        if (lines.line().empty()) continue;
        const auto cells = split(lines.line(), '\t');
        table[std::string(cells.at(0))] = {std::string(cells.at(1)), std::string(cells.at(2)),
                                           std::string(cells.at(3)), cells.at(4) == "1",
                                           leadingNumber(cells.at(5))};
    }
    return table;
}

std::vector<std::string> LlvmOracle::probeCommand(const char* mode) const {
    return {ISAX_LLVM_PROBE, mode, settings_.target.triple, settings_.target.cpu, settings_.target.features};
}

}  // namespace isax::test
