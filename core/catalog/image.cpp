#include "core/catalog/image.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

namespace isax {

// Structured bindings name every member, so a new one that is not stored fails to compile.
#define ISAX_STORED(Type, ...)                      \
    template <typename Archive>                     \
    void serialize(Archive& archive, Type& value) { \
        auto& [__VA_ARGS__] = value;                \
        archive(__VA_ARGS__);                       \
    }

ISAX_STORED(BitSpan, high, low)
ISAX_STORED(Origin, file, line)
ISAX_STORED(Setting, type, key, string, number, children, origin)
ISAX_STORED(Field, name, bits, use, width, rest, note)
ISAX_STORED(Operand, name, role, operandClass, index, access, parts, copy, defaultValue, optional, inMnemonic,
            required, alwaysPrinted, modifier, keys, tiedTo, implicitRegister, commutesAt, note)
ISAX_STORED(Piece, type, index, text)
ISAX_STORED(Layout, format, size, fields, operands, syntax, rules, implicitReads, implicitWrites)
ISAX_STORED(Form, instruction, layout, name, suffix, variant, otherNames, suffixPrinted, alias, shadowed,
            opcode, mask, match, note)
ISAX_STORED(Identity, id, commutesTo, traits, nearest)
ISAX_STORED(FormatMark, name, size, mask, match, opcodeBits)
ISAX_STORED(DecodeNode, first, count, shift)
ISAX_STORED(IsaTables, instructions, forms, layouts, classes, rules, tables, formats, notes, decodeTree,
            decodeOrder)
ISAX_STORED(Dialect, architecture, title, comments, separator, optionalCommas, unitBytes, wideFrom,
            commutedOperands)
ISAX_STORED(Target, name, generation, label, summary, aliases, shownByDefault, dialect)

namespace {

template <typename Value>
std::string save(const Value& value) {
    std::ostringstream out;
    cereal::BinaryOutputArchive{out}(value);
    return std::move(out).str();
}

template <typename Value>
Value load(std::string_view image) {
    std::istringstream in{std::string(image)};
    Value value;
    cereal::BinaryInputArchive{in}(value);
    return value;
}

}  // namespace

std::string toImage(const IsaTables& tables) {
    return save(tables);
}

std::string toImage(const std::vector<Target>& targets) {
    return save(targets);
}

IsaTables tablesFromImage(std::string_view image) {
    return load<IsaTables>(image);
}

std::vector<Target> targetsFromImage(std::string_view image) {
    return load<std::vector<Target>>(image);
}

}  // namespace isax
