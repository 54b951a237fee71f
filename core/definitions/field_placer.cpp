#include "core/definitions/field_placer.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/codec/scanner.h"
#include "core/definitions/target_view.h"

namespace isax {
namespace {

constexpr uint64_t kAllOnes = ~uint64_t{0};

unsigned widthOf(const std::vector<BitSpan>& bits) {
    unsigned width = 0;
    for (const BitSpan span : bits) width += span.width();
    return width;
}

}  // namespace

std::vector<BitSpan> parseBitSpans(const Setting& bits) {
    Scanner scanner(bits.text(), bits.text());
    const auto takeBit = [&] {
        const std::string_view digits = scanner.takeWord();
        uint8_t bit = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), bit);
        if (error != std::errc{} || end != digits.end() || bit >= kMaxInstructionBytes * 8) {
            bits.reject("bits are written as in \"22,15:13\", and are below 160");
        }
        return bit;
    };
    std::vector<BitSpan> spans;
    while (!scanner.atEnd()) {
        const uint8_t high = takeBit();
        const uint8_t low = scanner.take(':') ? takeBit() : high;
        if (low > high || low / 32 != high / 32)
            bits.reject("a range of bits runs from high to low within one word");
        spans.push_back({high, low});
        scanner.take(',');
    }
    if (widthOf(spans) > 32) bits.reject("a field has 32 bits at most");
    return spans;
}

FieldPlacer::FieldPlacer(const Setting& recipe, Layout& layout, Form& form, NoteMaker note)
    : recipe_(recipe), layout_(layout), form_(form), note_(std::move(note)) {
    layout_.fields.resize(1);
}

const Setting* FieldPlacer::definitionOf(const std::string& name) const {
    const std::span<const Setting> fields = recipe_.entriesOf("fields");
    auto found = std::ranges::find(fields, name, &Setting::key);
    if (found == fields.end()) {
        found = std::ranges::find_if(fields, [&](const Setting& field) {
            return field.key.size() == name.size() && fold(field.key) == fold(name);
        });
    }
    return found == fields.end() || alternativeOf(*found) == nullptr ? nullptr : &*found;
}

FieldIndex FieldPlacer::placed(const std::string& name) const {
    const auto found = std::ranges::find(layout_.fields, name, &Field::name);
    return found == layout_.fields.end() ? kNoField : static_cast<FieldIndex>(found - layout_.fields.begin());
}

Field FieldPlacer::fieldFrom(const Setting& definition) const {
    const Setting& applying = *alternativeOf(definition);
    if (!applying.isTable()) return {.name = definition.key, .bits = parseBitSpans(applying)};
    applying.allowOnly({"bits", "doc"});
    return {.name = definition.key,
            .bits = parseBitSpans(applying.at("bits")),
            .note = note_(applying.textOr("doc"))};
}

bool FieldPlacer::isFree(const Field& field) const {
    return taken_.read(field.bits) == 0;
}

FieldIndex FieldPlacer::place(Field field, const Setting& user) {
    if (!isFree(field))
        user.reject(fmt::format("in {}, the field {} overlaps another", form_.name, field.name));
    if (layout_.fields.size() == kMaxFields)
        user.reject(fmt::format("a form has {} fields at most", kMaxFields - 1));
    taken_.write(field.bits, kAllOnes);
    field.width = static_cast<uint8_t>(field.bits.empty() ? 32 : widthOf(field.bits));
    layout_.fields.push_back(std::move(field));
    return static_cast<FieldIndex>(layout_.fields.size() - 1);
}

FieldIndex FieldPlacer::bind(const std::string& name, const Setting& user) {
    const Setting* definition = definitionOf(name);
    const FieldIndex existing = placed(definition != nullptr ? definition->key : name);
    if (existing != kNoField) return existing;
    if (definition == nullptr)
        user.reject(fmt::format("{} has no field {}, which {} needs", layout_.format, name, form_.name));
    return place(fieldFrom(*definition), user);
}

FieldIndex FieldPlacer::bindAt(const std::string& name, const Setting& bits, const std::string& doc) {
    Field field{.name = name, .bits = parseBitSpans(bits), .note = note_(doc)};
    const FieldIndex existing = placed(name);
    if (existing != kNoField && layout_.fields[existing].bits == field.bits) return existing;
    return place(std::move(field), bits);
}

void FieldPlacer::fix(const std::vector<BitSpan>& bits, int64_t value, const Setting& user) {
    if (value < 0 || (value >> widthOf(bits)) != 0) {
        user.reject(fmt::format("in {}, {:#x} does not fit {}", form_.name, value, describe(bits)));
    }
    Bits mask;
    Bits match;
    mask.write(bits, kAllOnes);
    match.write(bits, static_cast<uint64_t>(value));
    if (mask != Bits::fromHead(mask.head())) user.reject("fixed bits must lie within bits 63:0");
    if (((match.head() ^ form_.match) & mask.head() & form_.mask) != 0) {
        user.reject(fmt::format("in {}, {} already has another fixed value", form_.name, describe(bits)));
    }
    form_.mask |= mask.head();
    form_.match |= match.head();
}

void FieldPlacer::placePins() {
    for (const Setting& pin : recipe_.entriesOf("pin")) {
        const size_t before = layout_.fields.size();
        const FieldIndex index = bind(pin.key, pin);
        const bool choosesHalf = std::ranges::any_of(recipe_.entriesOf("halves"), [&](const Setting& half) {
            return half.textOr("opcode") == pin.key;
        });
        if (index == before) layout_.fields[index].use = choosesHalf ? FieldUse::Opcode : FieldUse::Fixed;
        fix(layout_.fields[index].bits, pin.integer(), pin);
    }
}

void FieldPlacer::placeFree(Field field, const Bits& wanted, const Bits& values, const Setting& user) {
    for (unsigned word = 0; word * 4 < layout_.size; ++word) {
        field.bits.clear();
        for (unsigned bit = std::min(word * 32 + 32, layout_.size * 8U); bit-- > word * 32;) {
            if (!wanted.test(bit) || taken_.test(bit)) continue;
            if (!field.bits.empty() && field.bits.back().low == bit + 1) {
                --field.bits.back().low;
            } else {
                field.bits.push_back({static_cast<uint8_t>(bit), static_cast<uint8_t>(bit)});
            }
        }
        field.rest = values.read(field.bits);
        if (!field.bits.empty()) place(field, user);
    }
}

void FieldPlacer::placePicture(const Setting& picture) {
    std::string marks = picture.text();
    std::erase(marks, ' ');
    if (marks.size() != size_t{layout_.size} * 8) {
        picture.reject(fmt::format("this picture has {} bits, and {} has {}", marks.size(), layout_.format,
                                   layout_.size * 8));
    }
    Bits fixed;
    Bits shouldBe;
    Bits ignored;
    Bits ones;
    for (size_t at = 0; at < marks.size(); ++at) {
        const auto bit = static_cast<uint8_t>(marks.size() - 1 - at);
        const char mark = marks[at];
        if (mark == '0' || mark == '1') {
            fixed.flip(bit);
            fix({{bit, bit}}, mark - '0', picture);
        } else if (mark == '.' ? !taken_.test(bit) : taken_.test(bit)) {
            picture.reject(fmt::format("in {}, bit {} is marked '{}' but {} operand holds it", form_.name,
                                       bit, mark, mark == '.' ? "no" : "an"));
        } else if (mark == 'o' || mark == 'i') {
            shouldBe.flip(bit);
            if (mark == 'i') ones.flip(bit);
        } else if (mark == 'x') {
            ignored.flip(bit);
        } else if (mark != '.') {
            picture.reject("a picture is made of 0, 1, '.', o, i and x");
        }
    }
    placeFree({.name = "opcode",
               .use = FieldUse::Opcode,
               .note = note_("The fixed bits that choose this instruction")},
              fixed, {}, picture);
    if (layout_.fields.back().use == FieldUse::Opcode) {
        form_.opcode = Bits::fromHead(form_.match).read(layout_.fields.back().bits);
    }
    placeFree({.name = "should_be",
               .use = FieldUse::ShouldBe,
               .note = note_("Any other value than the assembler's is unpredictable")},
              shouldBe, ones, picture);
    placeFree(
        {.name = "ignored", .use = FieldUse::Ignored, .note = note_("The processor ignores these bits")},
        ignored, {}, picture);
}

void FieldPlacer::placeLeftovers(const Setting& user) {
    const Setting* resting = recipe_.find("rest");
    for (const Setting& entry : recipe_.entriesOf("rest")) {
        if (!has(entry.key)) entry.reject(fmt::format("{} has no field {}", layout_.format, entry.key));
    }
    // A field with a resting value goes first, since another may overlap it.
    for (const bool withValue : {true, false}) {
        for (const Setting& definition : recipe_.entriesOf("fields")) {
            const Setting* value = resting != nullptr ? resting->find(definition.key) : nullptr;
            if (alternativeOf(definition) == nullptr || (value != nullptr) != withValue) continue;
            Field field = fieldFrom(definition);
            if (field.bits.empty() || field.bits.front().high >= layout_.size * 8 || !isFree(field)) continue;
            field.use = FieldUse::Ignored;
            field.rest = value != nullptr ? static_cast<uint32_t>(value->integer()) : 0;
            place(std::move(field), user);
        }
    }
    Bits everything;
    everything.words.fill(~0U);
    placeFree({.name = "RESERVED",
               .use = FieldUse::Ignored,
               .note = note_("No field of this encoding uses these bits")},
              everything, {}, user);
}

void FieldPlacer::finish(const Setting& opcode, int64_t offset) {
    placePins();
    if (opcode.isText()) {
        placePicture(opcode);
        return;
    }
    if (has("OP") || opcode.integer() != 0) {
        Field& field = layout_.fields[bind("OP", opcode)];
        field.use = FieldUse::Opcode;
        fix(field.bits, opcode.integer() + offset, opcode);
        form_.opcode = static_cast<uint32_t>(opcode.integer() + offset);
    }
    placeLeftovers(opcode);
}

}  // namespace isax
