#include "tests/support/form_cases.h"

#include <algorithm>

#include "core/codec/decoder.h"
#include "core/codec/form_printer.h"

namespace isax::test {
namespace {

constexpr unsigned kSearchTrials = 20'000;
constexpr unsigned kFieldTrials = 24;
constexpr uint32_t kBoundaryReach = 64;
/// What a field with no bits may count up to.
constexpr uint32_t kHighestUnstored = 15;

/// Registers must often be aligned and literals narrow, which evenly spread values would seldom be.
uint32_t draw(std::mt19937& random, uint32_t highest) {
    const uint32_t value = random() & highest;
    switch (random() % 4) {
        case 0:
            return value & ~3U;
        case 1:
            return value & 0xffffU;
        case 2:
            return (value & 0x1cU) | (highest - (highest >> 1));
        default:
            return value;
    }
}

std::string printed(const Isa& isa, const Instruction& instruction) {
    const Context context;
    TextBuffer text;
    Findings findings(false);
    Printer printer(isa, instruction, context, Notation::Native, text, findings);
    printInstruction(printer);
    return std::string(text.view());
}

Bytes toBytes(const Code& code) {
    return {code.bytes().begin(), code.bytes().end()};
}

}  // namespace

Bytes rawBytes(const Isa& isa, const Instruction& instruction) {
    const Form& form = *instruction.form;
    Bits bits = isa.bound(form).packing.pack(instruction);
    const Bits head = Bits::fromHead((bits.head() & ~form.mask) | form.match);
    std::copy_n(head.words.begin(), 2, bits.words.begin());
    const bool fixedSize = isa.dialect().wideFrom != 0;
    return toBytes(toCode(isa.dialect(), bits, fixedSize ? instruction.layout->size : kMaxInstructionBytes));
}

bool standsAlone(const Isa& isa, const Form& form) {
    return std::ranges::none_of(isa.layoutOf(form).operands, [&](const Operand& operand) {
        return isa.classOf(operand).booleanOr("only_inside") || isa.classOf(operand).booleanOr("pooled");
    });
}

FormCases::FormCases(const Isa& isa, const Form& form) : isa_(isa), form_(form), decodable_(!form.alias) {
    const Layout& layout = isa.layoutOf(form);
    for (const Operand& operand : layout.operands) {
        for (unsigned part = 0; part < kMaxParts; ++part) {
            const FieldIndex index = operand.parts[part];
            if (index == kNoField || std::ranges::contains(slots_, index, &Slot::field)) continue;
            const Field& field = layout.fields[index];
            if (field.bits.empty() && !form.alias) continue;  // The decoder derives it.
            slots_.push_back({index, part == 0 ? operand.copy : kNoField,
                              field.bits.empty() ? kHighestUnstored : lowMask(field.width),
                              part == 0 ? operand.defaultValue : 0});
        }
    }
    std::mt19937 random(static_cast<uint32_t>(form.match ^ (form.match >> 32)));
    distinct_ = findAny(random);
    const auto overrides = [&](const Form& other) {
        return other.instruction != form.instruction && other.mask == form.mask && other.match == form.match;
    };
    if (!distinct_ && std::ranges::any_of(isa.tables().forms, overrides)) {
        decodable_ = false;
        distinct_ = findAny(random);
    }
    if (distinct_) spreadApart(*distinct_, random);
}

std::optional<FormCase> FormCases::realize(const Instruction& instruction) const {
    if (!decodable_) {
        const std::string text = printed(isa_, instruction);
        const auto assembled = tryAssemble(isa_, text);
        if (!assembled || assembled->instruction.form != &form_) return std::nullopt;
        return FormCase{instruction,
                        toBytes(toCode(isa_.dialect(), assembled->bits, assembled->instruction.size)), text};
    }
    Bytes bytes = rawBytes(isa_, instruction);
    Decoded decoded;
    decode(isa_, bytes, {}, decoded);
    if (decoded.status != Status::Valid || decoded.instruction.form != &form_) return std::nullopt;
    bytes.resize(decoded.instruction.size);
    return FormCase{instruction, std::move(bytes), std::string(decoded.text.view())};
}

std::optional<FormCase> FormCases::changed(const FormCase& base, const Slot& slot, uint32_t value) const {
    Instruction instruction = base.instruction;
    instruction.values[slot.field] = value;
    if (slot.copy != kNoField) instruction.values[slot.copy] = value;
    return realize(instruction);
}

std::optional<FormCase> FormCases::findAny(std::mt19937& random) const {
    Instruction instruction{.form = &form_, .layout = &isa_.layoutOf(form_)};
    instruction.size = instruction.layout->size;
    for (unsigned trial = 0; trial < kSearchTrials; ++trial) {
        for (const Slot& slot : slots_) {
            // Flags and modifiers mostly keep their defaults, since few mixtures of them are legal.
            const bool narrow = slot.highest < 8;
            const bool keep = random() % 8 < (narrow ? 7 - trial % 8 : trial % 5);
            instruction.values[slot.field] = keep ? slot.usual : draw(random, slot.highest);
            if (slot.copy != kNoField) instruction.values[slot.copy] = instruction.values[slot.field];
        }
        if (auto found = realize(instruction)) return found;
    }
    return std::nullopt;
}

void FormCases::spreadApart(FormCase& found, std::mt19937& random) const {
    std::vector<uint32_t> taken{0};
    for (const Slot& slot : slots_) {
        if (slot.highest == 1) continue;
        for (unsigned trial = 0; trial < kFieldTrials; ++trial) {
            // The high values of a wide field come first: there they are the plain registers.
            uint32_t value = draw(random, slot.highest);
            if (slot.highest > UINT16_MAX) value &= UINT16_MAX;
            if (slot.highest > UINT8_MAX && trial < kFieldTrials / 2) value |= UINT8_MAX + 1;
            if (std::ranges::contains(taken, value & UINT8_MAX)) continue;
            if (auto better = changed(found, slot, value)) {
                found = std::move(*better);
                break;
            }
        }
        taken.push_back(found.instruction.values[slot.field] & UINT8_MAX);
    }
}

std::vector<FormCase> FormCases::boundaries() const {
    const FormCase& base = distinct_.value();
    std::vector<FormCase> cases;
    for (const Slot& slot : slots_) {
        for (const bool fromTop : {false, true}) {
            for (uint32_t step = 0; step <= std::min(slot.highest, kBoundaryReach); ++step) {
                auto found = changed(base, slot, fromTop ? slot.highest - step : step);
                if (!found) continue;
                if (found->text != base.text) cases.push_back(std::move(*found));
                break;
            }
        }
    }
    return cases;
}

FormCase FormCases::wandered(uint32_t seed) const {
    std::mt19937 random(seed);
    FormCase current = distinct_.value();
    for (size_t step = 0; step < 2 * slots_.size(); ++step) {
        const Slot& slot = slots_[random() % slots_.size()];
        if (auto next = changed(current, slot, draw(random, slot.highest))) current = std::move(*next);
    }
    return current;
}

}  // namespace isax::test
