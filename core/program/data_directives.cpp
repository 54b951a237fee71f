#include "core/program/data_directives.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace isax {
namespace {

constexpr int64_t kLargestFill = int64_t{64} << 20;

bool fits(int64_t number, unsigned size) {
    return size == 8 || (number >= -(int64_t{1} << (8 * size - 1)) && number < (int64_t{1} << (8 * size)));
}

template <typename ReadOne>
bool readList(Arguments& arguments, ReadOne readOne) {
    if (arguments->atEnd()) return true;
    do {
        if (!readOne(arguments->tokenStart())) return false;
    } while (arguments->take(','));
    return arguments.finish();
}

bool readIntegers(Arguments& arguments, unsigned size, Data& data) {
    return readList(arguments, [&](uint32_t begin) {
        const std::optional<Value> value = arguments->symbolic();
        if (!value) return false;
        // A relocation's name, as in sym(GOT).
        if (!value->absolute() && arguments->take('(') &&
            (arguments->takeWord().empty() || !arguments->expect(')')))
            return false;
        if (!value->absolute()) data.unresolved = arguments->spanFrom(begin);
        if (value->absolute() && !fits(value->number, size) && !(data.sizeOnly && value->late)) {
            return arguments->fail(arguments->spanFrom(begin), "{} does not fit {} byte{}", value->number,
                                   size, size == 1 ? "" : "s");
        }
        appendValue(arguments->isa().dialect(), *value, size, data.bytes);
        return true;
    });
}

bool readReals(Arguments& arguments, unsigned size, Data& data) {
    return readList(arguments, [&](uint32_t begin) {
        const bool negative = arguments->take('-');
        std::optional<double> real = arguments->takeReal();
        if (!real) {
            const std::optional<int64_t> whole = arguments.count("the number", 0, INT64_MAX);
            if (!whole) return false;
            real = static_cast<double>(*whole);
        }
        const double value = negative ? -*real : *real;
        if (std::isinf(size == 4 ? static_cast<float>(value) : value))
            return arguments->fail(arguments->spanFrom(begin), "this number is too large");
        appendValue(
            {},
            {size == 4 ? std::bit_cast<int32_t>(static_cast<float>(value)) : std::bit_cast<int64_t>(value)},
            size, data.bytes);
        return true;
    });
}

/// `size` 0 lets the value choose.
bool readInstructions(Arguments& arguments, unsigned size, Data& data) {
    const Dialect& dialect = arguments->isa().dialect();
    return readList(arguments, [&](uint32_t begin) {
        const std::optional<int64_t> word =
            arguments.count("an instruction", 0, size == 2 ? UINT16_MAX : UINT32_MAX);
        if (!word) return false;
        const bool narrow = dialect.unitBytes == 2 && *word < dialect.wideFrom;
        if (size == 0 && dialect.unitBytes == 2 && !narrow && *word >> 16 < dialect.wideFrom) {
            return arguments->fail(
                arguments->spanFrom(begin),
                "this is neither a 16-bit nor a 32-bit instruction: write .inst.n or .inst.w");
        }
        const Code code =
            toCode(dialect, {{static_cast<uint32_t>(*word)}}, size != 0 ? size : (narrow ? 2 : 4));
        data.bytes.insert(data.bytes.end(), code.bytes().begin(), code.bytes().end());
        ++data.instructions;
        return true;
    });
}

/// Reads what follows a backslash, and returns how many characters that was; 0 if it is no escape.
size_t readEscape(std::string_view text, std::vector<uint8_t>& bytes) {
    constexpr std::string_view kLetters = "bfnrt\"\\";
    constexpr std::string_view kMeanings = "\b\f\n\r\t\"\\";
    if (const size_t letter = kLetters.find(text[0]); letter != std::string_view::npos) {
        bytes.push_back(kMeanings[letter]);
        return 1;
    }
    const bool hex = text[0] == 'x' || text[0] == 'X';
    const std::string_view digits = hex ? text.substr(1, 2) : text.substr(0, 3);
    uint8_t byte = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), byte, hex ? 16 : 8);
    bytes.push_back(byte);
    return error == std::errc{} ? end - text.begin() : 0;
}

/// Each is followed by `terminators` zero bytes.
bool readStrings(Arguments& arguments, unsigned terminators, Data& data) {
    return readList(arguments, [&](uint32_t begin) {
        if (!arguments->expect('"')) return false;
        const auto end = static_cast<uint32_t>(begin + 1 + arguments->rest().size());
        const std::string_view text = arguments->written({begin + 1, end});
        size_t at = 0;
        while (at < text.size() && text[at] != '"') {
            if (text[at++] != '\\') {
                data.bytes.push_back(text[at - 1]);
                continue;
            }
            const size_t length = at < text.size() ? readEscape(text.substr(at), data.bytes) : 0;
            if (length == 0) return arguments->fail({begin, end}, "this string has an unknown escape");
            at += length;
        }
        if (at == text.size()) return arguments->fail({begin, end}, "this string is not closed");
        arguments->skip(at + 1);
        data.bytes.insert(data.bytes.end(), terminators, 0);
        return true;
    });
}

/// `.space count, byte`, or with `sized`, `.fill count, size, value`.
bool readFill(Arguments& arguments, unsigned sized, Data& data) {
    const uint32_t begin = arguments->tokenStart();
    const std::optional<int64_t> count = arguments.count("the count", 0, kLargestFill);
    const std::optional<int64_t> size =
        count && sized != 0 && arguments.hasAnother() ? arguments.count("the size", 1, 8) : 1;
    if (!count || !size) return false;
    const int64_t most = lowMask(8 * static_cast<unsigned>(*size));
    const std::optional<int64_t> value =
        arguments.hasAnother() ? arguments.count("the value", -most / 2 - 1, most) : 0;
    if (!value || !arguments.finish()) return false;
    if (*count * *size > kLargestFill)
        return arguments->fail(arguments->spanFrom(begin), "one directive may fill 64 MiB at most");

    std::vector<uint8_t> pattern;
    appendValue({}, {*value & most}, static_cast<unsigned>(*size), pattern);
    data.bytes.resize(*count * *size);
    for (size_t at = 0; *value != 0 && at < data.bytes.size(); at += pattern.size())
        std::ranges::copy(pattern, &data.bytes[at]);
    return true;
}

struct DataDirective {
    std::string_view name;
    bool (*read)(Arguments&, unsigned, Data&);
    unsigned setting;
};

constexpr std::array<DataDirective, 23> kDirectives{{
    {".byte", readIntegers, 1},       {".short", readIntegers, 2},    {".hword", readIntegers, 2},
    {".2byte", readIntegers, 2},      {".long", readIntegers, 4},     {".int", readIntegers, 4},
    {".word", readIntegers, 4},       {".4byte", readIntegers, 4},    {".quad", readIntegers, 8},
    {".8byte", readIntegers, 8},      {".float", readReals, 4},       {".single", readReals, 4},
    {".double", readReals, 8},        {".inst", readInstructions, 0}, {".inst.n", readInstructions, 2},
    {".inst.w", readInstructions, 4}, {".ascii", readStrings, 0},     {".asciz", readStrings, 1},
    {".string", readStrings, 1},      {".space", readFill, 0},        {".skip", readFill, 0},
    {".zero", readFill, 0},           {".fill", readFill, 1},
}};

}  // namespace

bool isDataDirective(std::string_view name) {
    return std::ranges::contains(kDirectives, name, &DataDirective::name);
}

bool readData(Arguments& arguments, Data& data) {
    const auto* directive = std::ranges::find(kDirectives, arguments.name(), &DataDirective::name);
    return directive->read(arguments, directive->setting, data);
}

void appendValue(const Dialect& dialect, const Value& value, unsigned size, std::vector<uint8_t>& bytes) {
    const int64_t placeholder = dialect.addendsInPlace ? value.inPlace() : 0;
    const auto number = static_cast<uint64_t>(value.absolute() ? value.number : placeholder);
    for (unsigned index = 0; index < size; ++index)
        bytes.push_back(static_cast<uint8_t>(number >> (8 * index)));
}

}  // namespace isax
