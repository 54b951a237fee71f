#include "core/export/text_diagram.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace isax {
namespace {

std::string painted(const std::string& text, const Link& link, bool colour) {
    if (!colour) return text;
    constexpr std::array<int, 4> kOperandColours{33, 36, 32, 34};
    constexpr int kMagenta = 35;
    constexpr int kDim = 2;
    const int fixed = link.use == FieldUse::Opcode ? kMagenta : kDim;
    return fmt::format("\033[{}m{}\033[0m",
                       link.operand ? kOperandColours[*link.operand % kOperandColours.size()] : fixed, text);
}

std::string wordRows(const Trace& trace, unsigned low, unsigned high, bool colour) {
    std::string positions = "    ";
    std::string bits = positions;
    std::string names = positions;
    for (unsigned top = high + 1; top > low;) {
        const Link& link = *trace.atBit(top - 1);
        std::string digits;
        const unsigned first = top - 1;
        for (; top > low && trace.atBit(top - 1) == &link; --top)
            digits += trace.bits.test(top - 1) ? '1' : '0';
        const std::string range = first == top ? std::to_string(first) : fmt::format("{}:{}", first, top);
        const std::string name = link.name == "opcode" ? "op" : link.name;
        const size_t width = std::max({digits.size(), range.size(), name.size()}) + 1;
        positions += fmt::format("{:<{}}", range, width);
        bits += painted(fmt::format("{:<{}}", digits, width), link, colour);
        names += painted(fmt::format("{:<{}}", name, width), link, colour);
    }
    std::string rows;
    for (const std::string& row : {positions, bits, names})
        rows += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
    return rows;
}

}  // namespace

std::string textDiagram(const Trace& trace, bool colour) {
    std::string text;
    const auto bitCount = static_cast<unsigned>(trace.bytes.size() * 8);
    for (unsigned low = 0; low < bitCount; low += 32)
        text += wordRows(trace, low, std::min(low + 32, bitCount) - 1, colour);

    std::vector<std::string> values;
    for (const Link& link : trace.links) {
        if (link.use != FieldUse::Operand || link.meaning.empty()) continue;
        values.push_back(
            painted(fmt::format("{} {:#x} = {}", link.name, link.value, link.meaning), link, colour));
    }
    if (!values.empty()) text += fmt::format("    {}\n", fmt::join(values, ", "));
    return text;
}

}  // namespace isax
