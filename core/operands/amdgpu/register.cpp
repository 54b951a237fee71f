#include "core/operands/amdgpu/register.h"

#include <algorithm>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

/// Where bound, zero stands for the operand's implicit register and one for the register in the field.
constexpr unsigned kNamedPart = 1;
constexpr unsigned kScalarBits = 7;
constexpr unsigned kVgprBits = 8;

}  // namespace

RegisterKind::RegisterKind(const Setting& settings, SharedTables& tables, unsigned accumulatorPart)
    : file_(tables.get<RegisterFile>(settings.at("table"))),
      groups_(groupsFrom(settings.at("accepts"))),
      dwords_(static_cast<uint16_t>(settings.integerOr("dwords", 1))),
      accumulatorPart_(accumulatorPart) {
    called_ = settings.textOr("called");
    for (const std::string& name : settings.wordsOf("except")) {
        const auto range = file_->find(name);
        if (!range) settings.reject("'" + name + "' is not a register");
        excludedNames_.push_back(name);
        excluded_.push_back(*range);
    }
    if (const Setting* off = settings.find("off")) off_ = static_cast<unsigned>(off->integer());
}

unsigned RegisterKind::toField(unsigned code, unsigned width) const {
    code = storedCode(code);
    if (width == kVgprBits && (groups_ == Vgpr || groups_ == Agpr)) return code - kFirstVgpr;
    return width < kScalarBits ? code >> (kScalarBits - width) : code;
}

unsigned RegisterKind::fromField(unsigned value, unsigned width) const {
    if (width == kVgprBits && (groups_ == Vgpr || groups_ == Agpr)) return value + kFirstVgpr;
    return width < kScalarBits ? value << (kScalarBits - width) : value;
}

unsigned RegisterKind::groupsOf(const Operand& operand) const {
    return operand.has(accumulatorPart_) ? groups_ | Agpr : groups_;
}

unsigned RegisterKind::inItsFile(const Instruction& instruction, const Operand& operand,
                                 unsigned code) const {
    const bool accumulator = (groups_ & Agpr) != 0 || instruction.get(operand, accumulatorPart_) != 0;
    return accumulator && code >= kFirstVgpr ? code + (kFirstAgpr - kFirstVgpr) : code;
}

bool RegisterKind::excludes(unsigned code) const {
    return std::ranges::any_of(excluded_, [code](Register range) { return code - range.code < range.count; });
}

unsigned RegisterKind::implicitCode(const Operand& operand) const {
    return file_->find(operand.implicitRegister).value_or(Register{kCodeCount}).code;
}

unsigned RegisterKind::code(const Instruction& instruction, const Operand& operand) const {
    if (!operand.has(0)) return implicitCode(operand);
    if (operand.has(kNamedPart) && instruction.get(operand, kNamedPart) == 0) return operand.defaultValue;
    return inItsFile(instruction, operand, fromField(instruction.get(operand), instruction.widthOf(operand)));
}

bool RegisterKind::refuse(Parser& parser, const Operand& operand) const {
    if (!parser.explaining()) return false;
    const Instruction& instruction = parser.instruction();
    return parser.fail(parser.operandSpan(), "{} must be {}", describe(instruction, operand),
                       accepts(*instruction.layout, operand));
}

std::optional<Register> RegisterKind::takeRegister(Parser& parser, const Operand& operand) const {
    const auto range = file_->parse(parser);
    if (!range) return std::nullopt;
    const uint8_t group = file_->groupOf(range->code);
    // A field that drops the low bits of a code can name null only as a pair, and where its code is even.
    const bool anySize =
        file_->isNull(range->code) &&
        (parser.instruction().widthOf(operand) >= kScalarBits || (dwords_ == 2 && range->code % 2 == 0));
    const bool sized = range->count == dwords_ || (group == State && dwords_ == 2) || anySize;
    if ((group & groupsOf(operand)) != 0 && sized && !excludes(range->code)) {
        return setAccumulator(parser, operand, accumulatorPart_, range->code) ? range : std::nullopt;
    }
    if ((group & groupsOf(operand)) != 0 && !sized && operand.has(0) && called_.empty()) {
        const TextSpan span = parser.operandSpan();
        parser.fail(span, "{} takes {} register{}, and {} is {}", operand.name, dwords_,
                    dwords_ == 1 ? "" : "s", parser.written(span), range->count);
    } else {
        refuse(parser, operand);
    }
    return std::nullopt;
}

bool RegisterKind::parse(Parser& parser, const Operand& operand) const {
    if (off_ && parser.takeWord("off")) return parser.set(operand, *off_);
    if (!file_->comesNext(parser)) return parser.failExpecting(operand);
    const auto range = takeRegister(parser, operand);
    if (!range) return false;
    if (!operand.has(0)) return range->code == implicitCode(operand) || refuse(parser, operand);
    if (operand.has(kNamedPart)) {
        const bool named = range->code != operand.defaultValue;
        return parser.set(operand, kNamedPart, named ? 1 : 0) && parser.set(operand, named ? range->code : 0);
    }
    return parser.set(operand, toField(range->code, parser.instruction().widthOf(operand)));
}

void RegisterKind::printRegister(Printer& printer, const Operand& operand, unsigned code) const {
    const uint8_t group = file_->groupOf(code);
    if (group == 0) return printer.reserved(operand);
    file_->print(printer, operand, {static_cast<uint16_t>(code), dwords_});
    const bool tooWideForNull =
        dwords_ > 2 && file_->isNull(code) && printer.instruction().widthOf(operand) < kScalarBits;
    if (((group & groupsOf(operand)) == 0 || excludes(code) || tooWideForNull) &&
        printer.findings().status() != Status::Invalid) {
        Findings& findings = printer.findings();
        findings.flag(Status::Invalid, &operand, "{} value {} is not allowed: {} must be {}",
                      printer.fieldName(operand), printer.get(operand), operand.name,
                      findings.explaining() ? accepts(*printer.instruction().layout, operand) : "");
    }
}

void RegisterKind::print(Printer& printer, const Operand& operand) const {
    const uint32_t value = printer.get(operand);
    if (off_ == value) return printer.text().put("off");
    printRegister(printer, operand, code(printer.instruction(), operand));
    if (operand.has(kNamedPart) &&
        (printer.get(operand, kNamedPart) != 0 ? value == operand.defaultValue : value != 0)) {
        printer.findings().flag(Status::Noncanonical, &operand,
                                "this register is written with {} and {} zero", printer.fieldName(operand),
                                printer.fieldName(operand, kNamedPart));
    }
}

std::string RegisterKind::accepts(const Layout& /*layout*/, const Operand& operand) const {
    if (!called_.empty()) return called_;
    if (!operand.has(0) && !operand.implicitRegister.empty()) return operand.implicitRegister;
    const auto tuple = [this](std::string_view one, std::string_view bank) {
        if (dwords_ == 1) return fmt::format("{} {}", one, bank);
        return dwords_ == 2 ? fmt::format("a pair of {}s", bank) : fmt::format("{} {}s", dwords_, bank);
    };
    std::vector<std::string> choices;
    if (off_) choices.emplace_back("off");
    if ((groups_ & Vgpr) != 0) choices.push_back(tuple("a", "VGPR"));
    if ((groupsOf(operand) & Agpr) != 0) choices.push_back(tuple("an", "AGPR"));
    if ((groups_ & Sgpr) != 0) choices.push_back(tuple("an", "SGPR"));
    for (size_t index = 0; index < excludedNames_.size(); ++index) {
        choices.back() += (index == 0 ? " other than " : " and ") + excludedNames_[index];
    }
    if ((groups_ & Inline) != 0)
        choices.emplace_back((groups_ & Literal) != 0 ? "a constant" : "an inline constant");
    std::string list;
    for (const std::string& choice : choices) {
        if (!list.empty()) list += &choice == &choices.back() ? " or " : ", ";
        list += choice;
    }
    return list;
}

std::vector<std::string> RegisterKind::vocabulary() const {
    std::vector<std::string> words = file_->names(groups_, dwords_);
    std::erase_if(words, [this](const std::string& name) {
        return excludes(file_->find(name).value_or(Register{}).code);
    });
    if (off_) words.emplace_back("off");
    return words;
}

RegisterRange RegisterKind::registers(const Instruction& instruction, const Operand& operand) const {
    const auto first = static_cast<uint16_t>(code(instruction, operand));
    const uint8_t group = off_ == first || file_->isNull(first) ? 0 : file_->groupOf(first);
    if (group == Vgpr) return {'v', static_cast<uint16_t>(first - kFirstVgpr), dwords_};
    if (group == Agpr) return {'a', static_cast<uint16_t>(first - kFirstAgpr), dwords_};
    if (group == State) return {'s', first, 1};
    return group == Sgpr ? RegisterRange{'s', first, dwords_} : RegisterRange{};
}

std::unique_ptr<OperandKind> makeRegister(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "accepts", "dwords", "except", "off", "called"});
    return std::make_unique<RegisterKind>(settings, tables);
}

}  // namespace isax::amdgpu
