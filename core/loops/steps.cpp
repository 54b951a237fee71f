#include "core/loops/steps.h"

#include <algorithm>
#include <cstdlib>

#include "core/codec/decoder.h"
#include "core/codec/form_printer.h"

namespace isax::loops {
namespace {

Registers registersOf(const RegisterRange& range) {
    Registers all = 0;
    for (int number = range.first; number < range.first + range.count; ++number) {
        if (!range.contains(number)) continue;
        if (range.file == 'r') all |= general(number);
        if (range.file == 's') all |= singles(number, 1);
        if (range.file == 'd') all |= singles(2 * number, 2);
        if (range.file == 'q') all |= vector(number);
    }
    return all;
}

Registers registersNamed(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, Registers>, 8> kNamed{{{"apsr", kFlags},
                                                                                   {"APSR_nzcv", kFlags},
                                                                                   {"vpr", kPredicate},
                                                                                   {"p0", kPredicate},
                                                                                   {"r12", general(12)},
                                                                                   {"sp", general(kSp)},
                                                                                   {"lr", general(kLr)},
                                                                                   {"pc", general(kPc)}}};
    for (const auto& [known, registers] : kNamed) {
        if (name == known) return registers;
    }
    return name.size() == 2 && name[0] == 'q' ? vector(name[1] - '0') : 0;
}

/// The first number in an operand's text.
uint32_t numberIn(const std::string& text) {
    const size_t start = text.find_first_of("-0123456789");
    return start == std::string::npos ? 0 : static_cast<uint32_t>(std::strtoll(&text[start], nullptr, 0));
}

class StepReader {
public:
    StepReader(const Isa& isa, const Instruction& instruction, const Context& context, Step& step)
        : isa_(isa), instruction_(instruction), context_(context), step_(step) {}

    void read() {
        const Layout& layout = *instruction_.layout;
        step_.predicable = isa_.bound(*step_.form).servesBlock == Block::Kind::Vpt;
        if (context_.block.kind == Block::Kind::It) step_.condition = context_.block.conditions[0];
        for (const std::string& name : layout.implicitReads) step_.reads |= registersNamed(name);
        for (const std::string& name : layout.implicitWrites) step_.writes |= registersNamed(name);
        for (const Operand& operand : layout.operands) readOperand(operand);
        if (step_.traits.doubleWidth) step_.elementBits *= 2;
        if (step_.condition != kAlways) step_.reads |= kFlags;
        if (step_.inVectorBlock()) step_.reads |= kPredicate;
        step_.kills = kills();
    }

private:
    [[nodiscard]] std::string textOf(const Operand& operand) const {
        return printOperand(isa_, instruction_, operand, context_);
    }

    void access(const Operand& operand, Registers registers) {
        if (operand.access != Access::Write) step_.reads |= registers;
        if (operand.access != Access::Read) step_.writes |= registers;
    }

    void readOperand(const Operand& operand) {
        const OperandKind& kind = isa_.kindOf(operand);
        const std::string_view name = operand.name;
        if (const RegisterRange range = kind.registers(instruction_, operand); range.file != 0) {
            readRegister(operand, range);
        } else if (kind.opensBlocks()) {
            step_.opens = kind.openedBlock(instruction_, operand);
        } else if (const auto target = kind.branchTarget(instruction_, operand, context_.address)) {
            step_.relative = true;
            if (step_.traits.branch) step_.target = static_cast<uint32_t>(*target);
        } else if (name == "dt" || name == "dt2") {
            const std::string type = textOf(operand);
            step_.elementBits = std::max(step_.elementBits, static_cast<uint8_t>(numberIn(type)));
            step_.floating |= type.starts_with('f');
        } else if (name == "imm" || name == "offset") {
            if (!step_.floating && step_.elementBits <= 32) step_.constant = numberIn(textOf(operand));
        } else if (name == "shift") {
            readShift(operand);
        } else if (name == "condition") {
            step_.condition = static_cast<uint8_t>(instruction_.get(operand));
        } else if (name == "test") {
            step_.test = static_cast<uint8_t>(instruction_.get(operand));
        } else if (name == "sysreg" || name == "flags") {
            const Registers named = registersNamed(textOf(operand));
            access(operand, named != 0 ? named : operand.access == Access::Read ? kFlags : 0);
            step_.namesControl = named == 0;
        }
    }

    void readRegister(const Operand& operand, const RegisterRange& range) {
        access(operand, registersOf(range));
        const std::string_view name = operand.name;
        const auto number = static_cast<int8_t>(range.first);
        if (name == "base") step_.base = number;
        if (name == "rn") step_.sources[0] = number;
        if (name == "rt" || name == "rt2") step_.transferred[name == "rt2" ? 1 : 0] = number;
        if (range.file != (step_.predicable ? 'q' : 'r')) return;
        if (name == "qn") step_.sources[0] = number;
        if (name == "rm" || name == "qm") step_.sources[1] = number;
        if (operand.role == "DstRC") step_.result = number;
    }

    void readShift(const Operand& operand) {
        constexpr std::array kTypes{Operation::ShiftLeft, Operation::ShiftRight, Operation::ShiftRightSigned,
                                    Operation::Other};
        if (step_.predicable) return;
        const uint32_t amount = numberIn(textOf(operand));
        if (!operand.has(1)) {
            step_.constant = amount;
            return;
        }
        step_.shift = kTypes[instruction_.get(operand, 1) % kTypes.size()];
        step_.shiftAmount = static_cast<uint8_t>(amount);
    }

    [[nodiscard]] Registers kills() const {
        if (step_.condition != kAlways || (step_.traits.loopStart && step_.traits.branch)) return 0;
        Registers whole = step_.writes;
        if (step_.traits.partialFlags) whole &= ~kFlags;
        if (step_.inVectorBlock() && !step_.traits.load) whole &= ~kVectors;
        for (int number = 0; number < kVectorCount; ++number) {
            if ((whole & singles(4 * number, 1)) != 0) whole |= handedOver(number);
        }
        return whole;
    }

    const Isa& isa_;
    const Instruction& instruction_;
    const Context& context_;
    Step& step_;
};

bool isPadding(const Program& program, const Placed& statement) {
    const std::string_view text = program.textOf(statement);
    const std::string_view directive = text.substr(0, text.find_first_of(" \t"));
    return statement.size == 0 ||
           (!text.contains(',') && (directive.ends_with("align") || directive.ends_with("ALIGN")));
}

}  // namespace

Traits traitsOf(const Identity& identity) {
    static constexpr std::array<std::pair<std::string_view, bool Traits::*>, 19> kMarks{
        {{"load", &Traits::load},
         {"store", &Traits::store},
         {"whole_word", &Traits::wholeWord},
         {"partial_flags", &Traits::partialFlags},
         {"branch", &Traits::branch},
         {"call", &Traits::call},
         {"tests_register", &Traits::testsRegister},
         {"loop_start", &Traits::loopStart},
         {"loop_end", &Traits::loopEnd},
         {"tail_predicated", &Traits::tailPredicated},
         {"makes_tail_predicate", &Traits::makesTailPredicate},
         {"vector", &Traits::vector},
         {"tail_predicable", &Traits::tailPredicable},
         {"horizontal_reduction", &Traits::reduces},
         {"double_width_result", &Traits::doubleWidth},
         {"crosses_lanes", &Traits::crossesLanes},
         {"keeps_zero", &Traits::keepsZero},
         {"absorbs_zero", &Traits::absorbsZero},
         {"uses_predicate_as_data", &Traits::usesPredicateAsData}}};
    // In the order of Operation.
    static constexpr std::array<std::string_view, 16> kOperations{"",
                                                                  "copies",
                                                                  "inverts",
                                                                  "sets_top_half",
                                                                  "adds",
                                                                  "subtracts",
                                                                  "subtracts_reversed",
                                                                  "masks",
                                                                  "clears_bits",
                                                                  "shifts_left",
                                                                  "shifts_right",
                                                                  "shifts_right_signed",
                                                                  "selects",
                                                                  "selects_or_increments",
                                                                  "increments_if",
                                                                  "accumulates_product"};
    Traits traits;
    for (const auto& [word, mark] : kMarks) traits.*mark = identity.hasTrait(word);
    for (size_t index = 1; index < kOperations.size(); ++index) {
        if (identity.hasTrait(kOperations[index])) traits.operation = static_cast<Operation>(index);
    }
    return traits;
}

std::vector<Step> stepsOf(const Program& program) {
    const Isa& isa = program.isa();
    std::vector<std::optional<Traits>> traits(isa.tables().instructions.size());
    std::vector<Step> steps;
    steps.reserve(program.statements().size());
    Decoded decoded;
    for (const Placed& statement : program.statements()) {
        const bool data = statement.kind == Placed::Kind::Data;
        if (data && isPadding(program, statement)) continue;
        Step& step = steps.emplace_back();
        step.placed = &statement;
        if (data || statement.refused) continue;
        const Context context{statement.address, statement.block};
        decode(isa, program.bytesOf(statement), context, decoded);
        if (decoded.status == Status::Invalid) continue;
        step.form = decoded.instruction.form;
        std::optional<Traits>& known = traits[step.form->instruction];
        if (!known) known = traitsOf(isa.identityOf(*step.form));
        step.traits = *known;
        StepReader(isa, decoded.instruction, context, step).read();
        // A branch that a linker is to complete points at itself, and such a constant is not yet its value.
        if (step.target == statement.address && !step.traits.loopEnd) step.target.reset();
        if (step.constant && program.textOf(statement).contains(':'))
            step.traits.operation = Operation::Other;
    }
    const auto place = [](const Step& step) { return std::pair(step.placed->section, step.placed->address); };
    if (!std::ranges::is_sorted(steps, {}, place)) std::ranges::stable_sort(steps, {}, place);
    return steps;
}

}  // namespace isax::loops
