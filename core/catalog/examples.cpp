#include "core/catalog/examples.h"

#include <algorithm>

namespace isax {
namespace {

/// Finds the valid instruction that strays least from the values that `[table.examples]` prefers.
class ExampleSearch {
public:
    ExampleSearch(const Isa& isa, const Form& form, const Setting& preferred, const Context& context = {})
        : isa_(isa), context_(context), instruction_{&form, &isa.layoutOf(form)} {
        for (const Operand& operand : instruction_.layout->operands) {
            for (unsigned part = 0; part < kMaxParts; ++part) addSlot(preferred, operand, part);
        }
    }

    std::optional<Example> find() {
        constexpr unsigned kMostChanges = 3;
        for (unsigned changes = 0; changes <= kMostChanges; ++changes) {
            if (search(0, changes)) return found();
        }
        return std::nullopt;
    }

private:
    struct Slot {
        FieldIndex field;
        std::vector<uint32_t> values;  ///< The best first.
    };

    void addSlot(const Setting& preferred, const Operand& operand, unsigned part) {
        const FieldIndex index = operand.parts[part];
        const Field& field = instruction_.layout->fields[index];
        if (field.bits.empty() || std::ranges::contains(slots_, index, &Slot::field)) return;

        std::vector<uint32_t> values;
        const auto offer = [&](int64_t wide) {
            const auto value = static_cast<uint32_t>(wide);
            const bool fits = wide >= 0 && wide <= lowMask(field.width) &&
                              (part != 0 || isa_.kindOf(operand).admits(value));
            if (fits && !std::ranges::contains(values, value)) values.push_back(value);
        };
        const auto offerListed = [&](const std::string& key) {
            for (const Setting& value : preferred.entriesOf(key)) offer(value.integer());
        };
        if (part == 0) offerListed(isa_.classOf(operand).key);
        if (part == 0) offerListed(operand.name);
        offerListed(field.name);
        offer(part == 0 ? operand.defaultValue : 0);
        constexpr size_t kEnough = 6;
        constexpr uint32_t kWidest = 512;
        for (uint32_t value = 0; value < kWidest && values.size() < kEnough; ++value) offer(value);
        if (values.empty()) return;
        instruction_.values[index] = values.front();
        slots_.push_back({index, std::move(values)});
    }

    bool search(size_t first, unsigned changes) {
        if (changes == 0) return isValid();
        for (size_t at = first; at < slots_.size(); ++at) {
            const Slot& slot = slots_[at];
            for (size_t choice = 1; choice < slot.values.size(); ++choice) {
                instruction_.values[slot.field] = slot.values[choice];
                if (search(at + 1, changes - 1)) return true;
            }
            instruction_.values[slot.field] = slot.values.front();
        }
        return false;
    }

    bool isValid() {
        decode(isa_, toCode(isa_.dialect(), bitsOf(isa_, instruction_), instruction_.layout->size).storage,
               context_, decoded_);
        if (decoded_.status != Status::Valid) return false;
        const Form& read = *decoded_.instruction.form;
        const Form& own = *instruction_.form;
        const bool synonym =
            read.instruction != own.instruction && read.layout == own.layout && read.match == own.match;
        return &read == &own || synonym;
    }

    /// A synonym's bits decode as the instruction that overrides it, so its text comes from its own form.
    Example found() {
        Example example{
            .trace = trace(isa_, toCode(isa_.dialect(), decoded_.bits, decoded_.instruction.size).bytes(),
                           context_)};
        example.source = instruction_.form->mnemonic() +
                         example.trace.text.substr(decoded_.instruction.form->mnemonic().size());
        example.bytes = example.trace.bytes;
        return example;
    }

    const Isa& isa_;
    Context context_;
    Instruction instruction_;
    std::vector<Slot> slots_;
    Decoded decoded_;
};

/// For a form that exists only in a block.
std::optional<Example> exampleInBlock(const Isa& isa, const Form& form, const Setting& preferred) {
    const Block block{isa.bound(form).servesBlock};
    if (!block.open()) return std::nullopt;
    const auto opener = tryAssemble(isa, preferred.textOr(fold(block.name()) + "_opener"));
    if (!opener) return std::nullopt;
    const Trace opening = trace(isa, *opener);
    std::optional<Example> example = ExampleSearch(isa, form, preferred, opening.next).find();
    if (!example) return std::nullopt;
    example->source = opening.text + " " + isa.dialect().separator + " " + example->source;
    example->bytes.insert(example->bytes.begin(), opening.bytes.begin(), opening.bytes.end());
    return example;
}

}  // namespace

std::optional<Example> exampleOf(const Isa& isa, const Form& form) {
    static const Setting kNoPreferences;
    const std::vector<Setting>& tables = isa.tables().tables;
    const auto found = std::ranges::find(tables, kExamplesTable, &Setting::key);
    const Setting& preferred = found != tables.end() ? *found : kNoPreferences;

    if (form.alias) return std::nullopt;
    std::optional<Example> example = ExampleSearch(isa, form, preferred).find();
    if (!example) return exampleInBlock(isa, form, preferred);

    // The filler's bits, read inside the block, spell it with the right condition.
    for (Context context = example->trace.next; context.block.open();) {
        const auto filler = tryAssemble(isa, preferred.textOr(fold(context.block.name()) + "_filler"));
        if (!filler) return std::nullopt;
        const Trace inside = trace(isa, *filler, context);
        example->source += " " + isa.dialect().separator + " " + inside.text;
        example->bytes.insert(example->bytes.end(), inside.bytes.begin(), inside.bytes.end());
        context = inside.next;
    }
    return example;
}

}  // namespace isax
