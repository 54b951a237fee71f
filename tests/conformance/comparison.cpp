#include "tests/conformance/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/input/hex.h"

namespace isax::test {
namespace {

/// LLVM's encodings of many texts, each asked for once.
class EncodingComparison {
public:
    void want(const std::string& text) {
        if (indexes_.try_emplace(text, texts_.size()).second) texts_.push_back(text);
    }
    void ask(const LlvmOracle& llvm) { encodings_ = llvm.assemble(texts_); }
    [[nodiscard]] const LlvmEncoding& of(const std::string& text) const {
        return encodings_[indexes_.at(text)];
    }

private:
    std::unordered_map<std::string, size_t> indexes_;
    std::vector<std::string> texts_;
    std::vector<LlvmEncoding> encodings_;
};

}  // namespace

void Comparison::add(std::string kind, std::string subject, std::span<const uint8_t> bytes,
                     std::string_view detail) {
    differences_.push_back(
        {std::move(kind), std::move(subject), fmt::format("{}: {}", hexBytes(bytes), detail)});
}

void Comparison::ofSamples(std::vector<Sample> samples) {
    // A sweep seldom clears just the bits that an instruction ignores. LLVM's assembler does it for round
    // two.
    compareRound(compareRound(std::move(samples)));
}

bool Comparison::checkOurs(const Reading& ours, const LlvmEncoding& encoded) {
    if (const Bytes again = assembleLine(isa_, ours.text); again != ours.bytes) {
        add("round_trip", ours.text, ours.bytes,
            again.empty() ? "we refuse it" : "we give " + hexBytes(again));
    }
    if (encoded.bytes == ours.bytes) {
        ++agreed_;
        return true;
    }
    if (encoded.bytes.empty()) {
        add("llvm_refuses", ours.text, ours.bytes, encoded.error);
    } else {
        add("bytes", ours.text, ours.bytes, "LLVM gives " + hexBytes(encoded.bytes));
    }
    return false;
}

std::vector<Sample> Comparison::compareRound(std::vector<Sample> samples) {
    std::sort(samples.begin(), samples.end());
    samples.erase(std::unique(samples.begin(), samples.end()), samples.end());
    const bool disassembles = llvm_.settings().disassembles;
    std::vector<LlvmReading> theirs =
        disassembles ? llvm_.disassemble(samples) : std::vector<LlvmReading>(samples.size());

    std::vector<Reading> ours;
    ours.reserve(samples.size());
    EncodingComparison encodings;
    const auto binding = [&](size_t index) {
        return theirs[index].outcome == LlvmReading::Outcome::Decoded &&
               (ours[index].status == Status::Valid || llvm_.inScope(theirs[index].opcode));
    };
    for (size_t index = 0; index < samples.size(); ++index) {
        ours.push_back(readingOf(isa_, samples[index]));
        if (ours[index].status == Status::Valid) encodings.want(ours[index].text);
        if (binding(index)) encodings.want(theirs[index].text);
    }
    encodings.ask(llvm_);

    std::vector<Sample> tidied;
    for (size_t index = 0; index < samples.size(); ++index) {
        const Reading& our = ours[index];
        const LlvmReading& their = theirs[index];
        const Bytes back = binding(index) ? encodings.of(their.text).bytes : Bytes();
        const bool canonical =
            !back.empty() && std::ranges::equal(back, std::span(samples[index].bytes).first(their.size));
        if (!back.empty() && !canonical) tidied.push_back({back, samples[index].count});

        if (our.status != Status::Valid) {
            if (canonical)
                add("not_valid", their.text, back, fmt::format("{}: {}", nameOf(our.status), our.reason));
        } else if (checkOurs(our, encodings.of(our.text)) && disassembles) {
            if (their.outcome != LlvmReading::Outcome::Decoded) {
                add("llvm_cannot_decode", our.text, our.bytes,
                    their.outcome == LlvmReading::Outcome::Crashed ? "it crashes" : "it rejects them");
            } else if (canonical && their.text != our.text) {
                add("text", our.text, our.bytes, "LLVM prints " + their.text);
            }
        }
    }
    return tidied;
}

void Comparison::ofTexts(std::span<const std::string> texts) {
    const std::vector<LlvmEncoding> theirs = llvm_.assemble(texts);
    for (size_t index = 0; index < texts.size(); ++index) {
        const Bytes ours = assembleLine(isa_, texts[index]);
        if (!ours.empty()) {
            checkOurs({.bytes = ours, .text = texts[index]}, theirs[index]);
        } else if (!theirs[index].bytes.empty()) {
            add("we_refuse", texts[index], theirs[index].bytes, "LLVM accepts it");
        }
    }
}

}  // namespace isax::test
