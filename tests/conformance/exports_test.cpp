// The examples, the LLVM test file and the C header, against LLVM.

#include "core/export/exports.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <bit>

#include <sstream>

#include "core/catalog/examples.h"
#include "core/input/hex.h"
#include "tests/conformance/against_llvm.h"
#include "tests/support/scratch.h"

namespace isax::test {
namespace {

using Exports = AgainstLlvm;

/// Reads lines of hex bytes, and prints what the header makes of each.
constexpr std::string_view kDecoderProgram = R"(#include <stdio.h>
#include "isa.h"
int main(void) {{
    char line[256];
    while (fgets(line, sizeof line, stdin)) {{
        uint8_t code[64] = {{0}};
        size_t size = 0;
        for (int at = 0, used; sscanf(line + at, "%hhx%n", &code[size], &used) == 1; at += used) ++size;
        isax_{0}_insn insn;
        if (isax_{0}_decode(code, sizeof code, &insn)) {{
            printf("%d %s %s %zu", (int)insn.form->instruction, insn.form->mnemonic, insn.form->format, insn.length);
            for (unsigned i = 0; i < insn.form->fields.count; ++i) {{
                const isax_{0}_field *field = &isax_{0}_fields[insn.form->fields.first + i];
                printf(" %s=%u", field->name, isax_{0}_value(&insn, field));
            }}
            if (isax_{0}_decode(code, insn.length - 1, &insn)) printf(" read past the end");
        }}
        printf("\n");
    }}
}}
)";

std::string expectedReading(const Isa& isa, const Decoded& decoded, size_t length) {
    const Instruction& instruction = decoded.instruction;
    std::string text = fmt::format("{} {} {} {}", instruction.form->instruction, instruction.form->mnemonic(),
                                   instruction.layout->format, length);
    for (const Field& field : isa.layoutOf(*instruction.form).fields) {
        if (field.use == FieldUse::Operand && !field.bits.empty())
            text += fmt::format(" {}={}", field.name, decoded.bits.read(field.bits));
    }
    return text;
}

TEST_P(Exports, EveryExampleAssemblesToItsBytesUnderLlvm) {
    std::vector<std::string> sources;
    std::vector<Bytes> expected;
    for (const Form& form : isa().tables().forms) {
        if (form.alias) continue;
        const std::optional<Example> example = exampleOf(isa(), form);
        EXPECT_TRUE(example) << form.mnemonic() << " has no example";
        if (!example) continue;
        sources.push_back(example->source);
        // A note says that LLVM lacks the form, and keeps it out of the test file.
        expected.push_back(form.note == 0 ? example->bytes : Bytes());
    }
    const std::vector<LlvmEncoding> encodings = LlvmOracle(target()).assemble(sources);
    for (size_t index = 0; index < sources.size(); ++index)
        EXPECT_EQ(hexBytes(encodings[index].bytes), hexBytes(expected[index]))
            << sources[index] << ": " << encodings[index].error;
}

TEST_P(Exports, TestFilePassesByItsOwnRunLine) {
    const Scratch scratch;
    const std::string text = llvmTestFile(isa());
    const std::string file = scratch.write("test.s", text);
    std::vector<std::string> command{"llvm-mc-22", file};
    std::istringstream words(text.substr(0, text.find('\n')));
    for (std::string word; words >> word;) {
        if (word.starts_with('-')) command.push_back(word);
    }
    const Outcome assembled = runProgram(command);
    ASSERT_EQ(assembled.status, 0) << assembled.errors;
    const Outcome checked =
        runProgram({"FileCheck-22", "--implicit-check-not=encoding:", file}, assembled.out);
    EXPECT_EQ(checked.status, 0) << checked.errors;
    EXPECT_GT(std::ranges::count(assembled.out, '\n'), std::ssize(isa().tables().instructions));
}

TEST_P(Exports, HeaderDecodesWhatLlvmAssembles) {
    const Scratch scratch;
    const std::string header = scratch.write("isa.h", cHeader(isa()));
    const Outcome compiled = runProgram(
        {"cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-o", scratch.path("decode"),
         scratch.write("decode.c", fmt::format(kDecoderProgram, identifierOf(target().name)))});
    ASSERT_EQ(compiled.status, 0) << compiled.errors;
    EXPECT_EQ(runProgram({"c++", "-fsyntax-only", "-Wall", "-xc++", header}).errors, "");

    const Sampler sampler(isa());
    std::vector<std::string> texts;
    for (const FormCases& cases : sampler.forms()) texts.push_back(sampler.wholeText(*cases.distinct()));
    std::vector<Bytes> codes;
    for (const LlvmEncoding& encoding : LlvmOracle(target()).assemble(texts)) {
        if (!encoding.bytes.empty()) codes.push_back(encoding.bytes);
    }
    const size_t fromLlvm = codes.size();
    EXPECT_GT(fromLlvm, texts.size() * 9 / 10);
    // These reach every literal, and the borders between forms with the same fixed bits.
    for (const Sample& sample : sampler.aroundForms()) codes.push_back(sample.bytes);

    std::vector<Form> doubled;
    for (const Form& form : isa().tables().forms) {
        if (isa().layoutOf(form).size == 16) doubled.push_back(form);
    }

    std::string input;
    std::vector<std::pair<std::string, std::string>> expected;
    Decoded decoded;
    for (size_t index = 0; index < codes.size(); ++index) {
        decode(isa(), codes[index], {}, decoded);
        if (decoded.status == Status::Invalid) continue;
        // Past a reserved operand, which the header does not check, decode() may find a form that ignores it.
        if (decoded.status == Status::Noncanonical &&
            !isa().bound(*decoded.instruction.form).packing.atRest(decoded.bits))
            continue;
        // Or the first half of a 128-bit form, which is an instruction of its own.
        const auto hasLongerReading = [&](const Form& form) {
            return decoded.instruction.size == 8 && (decoded.bits.head() & form.mask) == form.match;
        };
        if (index >= fromLlvm && std::ranges::any_of(doubled, hasLongerReading)) continue;
        // Nor does it count a list: a push or pop of one register is the same operation as stmdb or ldm.
        const Operand* list = decoded.instruction.layout->findOperand("registers");
        if (list != nullptr && decoded.instruction.size == 4 &&
            std::has_single_bit(decoded.instruction.get(*list)))
            continue;
        const bool alone = index < fromLlvm && !decoded.next.block.open();
        expected.emplace_back(
            hexBytes(codes[index]),
            expectedReading(isa(), decoded, alone ? codes[index].size() : decoded.instruction.size));
        input += expected.back().first + "\n";
    }
    std::istringstream readings(runProgram({scratch.path("decode")}, input).out);
    std::vector<std::string> wrong;
    for (const auto& [bytes, reading] : expected) {
        std::string line;
        std::getline(readings, line);
        if (line != reading) wrong.push_back(fmt::format("{}: {} instead of {}", bytes, line, reading));
    }
    EXPECT_THAT(wrong, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Conformance, Exports, eachTarget(), targetName);

}  // namespace
}  // namespace isax::test
