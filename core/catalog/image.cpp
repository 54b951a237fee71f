#include "core/catalog/image.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <cstring>
#include <sstream>
#include <utility>

namespace isax {

/// Reads cereal's binary format straight from memory, several times faster than through a stream.
class MemoryArchive : public cereal::InputArchive<MemoryArchive, cereal::AllowEmptyClassElision> {
public:
    explicit MemoryArchive(std::string_view image) : InputArchive(this), rest_(image) {}

    std::string_view take(size_t size) {
        if (size > rest_.size()) throw std::runtime_error("the catalog is damaged; build it again");
        return std::exchange(rest_, rest_.substr(size)).substr(0, size);
    }
    void read(void* into, size_t size) {
        if (size != 0) std::memcpy(into, take(size).data(), size);
    }

private:
    std::string_view rest_;
};

template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
void load(MemoryArchive& archive, Number& number) {
    archive.read(&number, sizeof number);
}

void load(MemoryArchive& archive, std::string& text) {
    cereal::size_type size = 0;
    archive.read(&size, sizeof size);
    if (size != 0) text = archive.take(size);
}

template <typename Data>
void load(MemoryArchive& archive, cereal::BinaryData<Data>& block) {
    archive.read(block.data, block.size);
}

template <typename Size>
void load(MemoryArchive& archive, cereal::SizeTag<Size>& tag) {
    archive(tag.size);
}

template <typename Value>
void load(MemoryArchive& archive, cereal::NameValuePair<Value>& pair) {
    archive(pair.value);
}

}  // namespace isax

template <>
struct cereal::traits::detail::get_output_from_input<isax::MemoryArchive> {
    using type = BinaryOutputArchive;
};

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
ISAX_STORED(Half, instruction, opcode, name)
ISAX_STORED(Form, instruction, layout, name, suffix, variant, otherNames, suffixPrinted, alias, shadowed,
            opcode, mask, match, note, second)
ISAX_STORED(Identity, id, commutesTo, traits, nearest)
ISAX_STORED(FormatMark, name, size, mask, match, opcodeBits, firstOpcodeBits)
ISAX_STORED(IsaTables, instructions, forms, layouts, classes, rules, tables, formats, notes, decodeTree,
            decodeOrder, hasMnemonicOperands)
ISAX_STORED(ElfNames, machine, chipMask, chips, codeMark)
ISAX_STORED(Dialect, architecture, title, comments, separator, optionalCommas, unitBytes, wideFrom, padding,
            alignCountsBytes, addendsInPlace, passedOver, metadataBlocks, commutedOperands, laneMasks, elf)
ISAX_STORED(LlvmTarget, triple, cpu, features)
ISAX_STORED(Target, name, generation, label, summary, aliases, shownByDefault, dialect, llvm, group, modes,
            base, chip, lanes)

// The tree is most of a target's image, and is copied in one piece.
void save(cereal::BinaryOutputArchive& archive, const std::vector<DecodeNode>& nodes) {
    archive(nodes.size(), cereal::binary_data(nodes.data(), nodes.size() * sizeof(DecodeNode)));
}

void load(MemoryArchive& archive, std::vector<DecodeNode>& nodes) {
    size_t count = 0;
    archive(count);
    nodes.resize(count);
    archive.read(nodes.data(), count * sizeof(DecodeNode));
}

namespace {

template <typename Value>
std::string imageOf(const Value& value) {
    std::ostringstream out;
    cereal::BinaryOutputArchive{out}(value);
    return std::move(out).str();
}

template <typename Value>
Value fromImage(std::string_view image) {
    Value value;
    MemoryArchive{image}(value);
    return value;
}

}  // namespace

std::string toImage(const IsaTables& tables) {
    IsaTables rest = tables;
    rest.layouts.clear();
    return imageOf(rest);
}

std::string toImage(const Layout& layout) {
    return imageOf(layout);
}

std::string toImage(const std::vector<Target>& targets) {
    return imageOf(targets);
}

IsaTables tablesFromImage(std::string_view image) {
    return fromImage<IsaTables>(image);
}

Layout layoutFromImage(std::string_view image) {
    return fromImage<Layout>(image);
}

std::vector<Target> targetsFromImage(std::string_view image) {
    return fromImage<std::vector<Target>>(image);
}

}  // namespace isax
