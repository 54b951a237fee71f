#include <algorithm>
#include <utility>

#include "core/operands/amdgpu/constants.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/halves.h"
#include "core/operands/amdgpu/register.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

enum Part : uint8_t { Neg = 1, Abs, Sext, LiteralWord, Scalar, Accumulator, High };
static_assert(High == kHighPart);
/// Set if the text names halves in the style that the mode does not print. It has the place of SDWA's bit,
/// since no target has both.
constexpr Part kOtherStyle = Scalar;

/// What stands around a source, outermost first: `sext(x)`, or `-` or `neg(`, then `abs(`, `lit(` and `|`.
struct Wrapping {
    bool sext = false;
    bool neg = false;
    bool abs = false;
    bool bars = false;
    bool lit = false;
    uint8_t outerParentheses = 0;
    bool litInsideBars = false;
};

/// A register or a constant, with the modifiers that its bound parts allow.
class Source final : public RegisterKind, public ConstantKind {
public:
    Source(const Setting& settings, SharedTables& tables)
        : RegisterKind(settings, tables, Accumulator),
          constants_(valueTypeFrom(settings.at("type")), file().inlineFloats(), settings.booleanOr("bfloat"),
                     settings.booleanOr("splat")),
          noModifiers_(settings.textOr("no_modifiers")),
          halfInField_(settings.booleanOr("half_in_field")),
          namesHalves_(settings.find("names_halves") != nullptr) {}

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        return {"neg", "abs", "sext", "literal", halfInField_ || namesHalves_ ? "style" : "scalar",
                "acc", "high"};
    }

    [[nodiscard]] unsigned code(const Instruction& instruction, const Operand& operand) const override {
        const uint32_t value = instruction.get(operand);
        if (halfInField_) {
            const unsigned whole = fromField(value, instruction.widthOf(operand));
            return whole >= kFirstVgpr ? whole & ~kHighInField : whole;
        }
        if (!hasScalarBit(operand))
            return inItsFile(instruction, operand, fromField(value, instruction.widthOf(operand)));
        return instruction.get(operand, Scalar) != 0 ? value : value + kFirstVgpr;
    }

    [[nodiscard]] bool printsAlone() const override { return !halfInField_ || namesHalves_; }

    bool parse(Parser& parser, const Operand& operand) const override {
        Wrapping wrapping;
        bool isRegister = file().comesNext(parser);
        if (!isRegister) {
            if (!open(parser, wrapping)) return false;
            isRegister = file().comesNext(parser);
        }
        if (!isRegister) return parseConstant(parser, operand, wrapping);
        auto range = takeRegister(parser, operand);
        if (!range || !parseHalf(parser, operand, *range) || !close(parser, wrapping)) return false;
        if (wrapping.lit) return parser.fail(parser.operandSpan(), "lit() takes a number, not a register");
        return setModifiers(parser, operand, wrapping) && setCode(parser, operand, range->code);
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const unsigned value = code(printer.instruction(), operand);
        const bool isRegister = file().groupOf(value) != 0;
        const bool neg = printer.get(operand, Neg) != 0;
        const bool abs = printer.get(operand, Abs) != 0;
        const bool sext = printer.get(operand, Sext) != 0;
        // Before a number, a minus sign would be read as part of it.
        const bool negCall = neg && !abs && !isRegister;

        if (sext) text.put("sext(");
        if (neg) text.put(negCall ? "neg(" : "-");
        if (abs) text.put('|');
        if (isRegister) {
            printRegister(printer, operand, value);
        } else {
            printConstant(printer, operand, value);
        }
        if (halfInField_ || operand.has(High)) printHalf(printer, operand, value >= kFirstVgpr);
        if (abs) text.put('|');
        if (negCall || sext) text.put(')');
    }

    [[nodiscard]] std::optional<ConstantReading> constant(const Isa& isa, const Instruction& instruction,
                                                          const Operand& operand) const override {
        const unsigned value = code(instruction, operand);
        auto reading = value == kLiteralCode ? constants_.readLiteral(isa, *instruction.layout,
                                                                      instruction.get(operand, LiteralWord))
                                             : constants_.readInline(value);
        if (reading && (instruction.get(operand, Neg) != 0 || instruction.get(operand, Abs) != 0))
            reading->note += reading->note.empty() ? "The sign modifiers apply afterwards."
                                                   : " The sign modifiers apply afterwards.";
        return reading;
    }

private:
    [[nodiscard]] bool takesLiteral(const Operand& operand) const {
        return (groups() & Literal) != 0 && operand.has(LiteralWord);
    }

    [[nodiscard]] bool hasScalarBit(const Operand& operand) const {
        return operand.has(Scalar) && !halfInField_ && !namesHalves_;
    }
    [[nodiscard]] bool takesHalves(const Operand& operand) const {
        return operand.has(High) || (halfInField_ && operand.has(kOtherStyle));
    }

    /// Reads any `.l` or `.h`, and leaves in `range` the code that the field is to hold.
    bool parseHalf(Parser& parser, const Operand& operand, Register& range) const {
        const Half half = takeHalf(parser);
        if (half == Half::Unnamed && !halfInField_ && !operand.has(High)) return true;
        const TextSpan span = parser.operandSpan();
        if (range.code < kFirstVgpr) {
            if (half == Half::High && parser.portable()) return parser.set(operand, High, 1);
            return half == Half::Unnamed || parser.fail(span, "only a VGPR has the halves .l and .h");
        }
        if (half == Half::High && !takesHalves(operand) && parser.portable())
            return parser.fail(span, "{} of this instruction cannot be the high half of a VGPR",
                               operand.name);
        if (half != Half::Unnamed && !takesHalves(operand))
            return parser.fail(span, "{} is written as a whole register here, without .l or .h",
                               operand.name);
        if (takesHalves(operand) && !parser.portable() &&
            !parser.set(operand, kOtherStyle, (half == Half::Unnamed) == namesHalves_ ? 1 : 0))
            return false;
        if (!halfInField_)
            return half == Half::Unnamed || parser.set(operand, High, half == Half::High ? 1 : 0);
        if (range.code >= kFirstVgpr + kHighInField) {
            return parser.explaining() &&
                   parser.fail(span, "{} reaches only v0 to v127: the top bit of its field chooses the half",
                               describe(parser.instruction(), operand));
        }
        if (half == Half::High) range.code += kHighInField;
        return true;
    }

    void printHalf(Printer& printer, const Operand& operand, bool isVgpr) const {
        if (!isVgpr) return printScalarHalf(printer, operand);
        const bool high =
            (halfInField_ ? printer.get(operand) & kHighInField : printer.get(operand, High)) != 0;
        if (!takesHalves(operand)) {
            if (!high) return;
            return printer.findings().flag(
                Status::Invalid, &operand,
                "{} value {} is the high half of a VGPR, which has a name only in true16 mode",
                printer.fieldName(operand), printer.get(operand));
        }
        const Instruction& instruction = printer.instruction();
        const bool named = printer.portable()
                               ? high && !portsThroughOpSel(printer.isa(), *instruction.layout)
                               : (instruction.get(operand, kOtherStyle) == 0) == namesHalves_ ||
                                     (halfInField_ && anyHigh(instruction, operand));
        if (named) printer.text().put(high ? ".h" : ".l");
    }

    /// Whether a high half stands among the operands that must be written in one style with this one.
    static bool anyHigh(const Instruction& instruction, const Operand& operand) {
        return std::ranges::any_of(instruction.layout->operands, [&](const Operand& other) {
            return other.parts[kOtherStyle] == operand.parts[kOtherStyle] &&
                   isHighInField(instruction.get(other), instruction.widthOf(other));
        });
    }

    /// Only `op_sel` states the half of anything but a VGPR. Ports write `.h` there too, to keep it with its
    /// source.
    static void printScalarHalf(Printer& printer, const Operand& operand) {
        if (printer.get(operand, High) == 0) return;
        const Layout& layout = *printer.instruction().layout;
        if (layout.findOperand("op_sel") == nullptr) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} is set, and the text can state it only for a VGPR",
                                    printer.fieldName(operand, High));
        }
        if (printer.portable() && !portsThroughOpSel(printer.isa(), layout)) printer.text().put(".h");
    }

    /// A minus sign is a modifier only before a register or an absolute value.
    bool takeMinus(Parser& parser) const {
        const uint32_t start = parser.position();
        if (parser.take('-') &&
            (parser.peek() == '|' || parser.peekWord() == "abs" || file().comesNext(parser))) {
            return true;
        }
        parser.moveTo(start);
        return false;
    }

    bool open(Parser& parser, Wrapping& wrapping) const {
        if (isDigit(parser.peek())) return true;
        const auto call = [&](std::string_view name) {
            const bool taken = takeCall(parser, name);
            if (taken) ++wrapping.outerParentheses;
            return taken;
        };
        const uint32_t start = parser.position();
        if (parser.take('-') && parser.take('-')) {
            return parser.fail(parser.operandSpan(), "two minus signs are ambiguous: write neg(-x)");
        }
        parser.moveTo(start);
        wrapping.sext = call("sext");
        if (!wrapping.sext) {
            wrapping.neg = takeMinus(parser) || call("neg");
            wrapping.abs = call("abs");
        }
        wrapping.lit = call("lit") || (!isFloat(constants_.type()) && call("lit64"));
        if (!wrapping.sext && !wrapping.abs && parser.take('|')) {
            wrapping.abs = wrapping.bars = true;
            wrapping.litInsideBars = !wrapping.lit && takeCall(parser, "lit");
            wrapping.lit = wrapping.lit || wrapping.litInsideBars;
        }
        return true;
    }

    static bool close(Parser& parser, const Wrapping& wrapping) {
        if (wrapping.litInsideBars && !parser.expect(')')) return false;
        if (wrapping.bars && !parser.expect('|')) return false;
        for (unsigned open = wrapping.outerParentheses; open > 0; --open) {
            if (!parser.expect(')')) return false;
        }
        return true;
    }

    bool setModifiers(Parser& parser, const Operand& operand, const Wrapping& wrapping) const {
        if (!wrapping.neg && !wrapping.abs && !wrapping.sext) return true;
        if (!noModifiers_.empty()) return parser.fail(parser.operandSpan(), "{}", noModifiers_);
        const auto set = [&](Part part, bool written, std::string_view name) {
            if (!written || operand.has(part)) return parser.set(operand, part, written ? 1 : 0);
            return parser.explaining() && parser.fail(parser.operandSpan(), "{} takes no {} modifier",
                                                      describe(parser.instruction(), operand), name);
        };
        return set(Neg, wrapping.neg, "neg") && set(Abs, wrapping.abs, "abs") &&
               set(Sext, wrapping.sext, "sext");
    }

    bool setCode(Parser& parser, const Operand& operand, unsigned value) const {
        if (!hasScalarBit(operand))
            return parser.set(operand, toField(value, parser.instruction().widthOf(operand)));
        return parser.set(operand, Scalar, value < kFirstVgpr ? 1 : 0) &&
               parser.set(operand, value % kFirstVgpr);
    }

    /// Takes an expression whose value is not known where it is written, which is always a literal.
    std::optional<Value> takeLate(Parser& parser) const {
        const uint32_t start = parser.tokenStart();
        const bool plainNumber = isDigit(parser.peek()) &&
                                 (parser.takeReal() || !parser.takeWord().empty()) &&
                                 (parser.atEnd() || parser.peek() == ',');
        parser.moveTo(start);
        if (plainNumber || parser.context().symbols == nullptr) return std::nullopt;
        if (!parser.atExpression() && (!parser.atName() || file().reserves(parser.peekWord())))
            return std::nullopt;
        const bool isReal = parser.takeReal() || (parser.take('-') && parser.takeReal());
        parser.moveTo(start);
        const std::optional<Value> value = isReal || parser.peek() == '|' ? std::nullopt : parser.symbolic();
        if (value && value->late) return value;
        parser.moveTo(start);
        return std::nullopt;
    }

    bool parseConstant(Parser& parser, const Operand& operand, Wrapping wrapping) const {
        if (const std::optional<Value> late = takeLate(parser)) {
            if (wrapping.outerParentheses > 0 || wrapping.neg || wrapping.abs) {
                return parser.fail(parser.operandSpan(),
                                   "a symbol whose value comes later takes no modifier");
            }
            if (!late->absolute() && operand.has(LiteralWord) && parser.isSet(operand, LiteralWord)) {
                return parser.fail(parser.operandSpan(),
                                   "an instruction has one literal, which a linker's symbol cannot share");
            }
            if (!late->absolute()) parser.leaveUnresolved();
            const int64_t number = late->absolute() ? late->number : 0;
            const bool fits = number >= INT32_MIN && number <= UINT32_MAX;
            return setLiteral(
                parser, operand,
                {.literal = fits ? std::optional(static_cast<uint32_t>(number)) : std::nullopt});
        }
        if (!parser.atExpression() && parser.peek() != '.') return parser.failExpecting(operand);
        auto number = takeNumber(parser, wrapping.bars && !wrapping.litInsideBars);
        if (!number || !close(parser, wrapping)) return false;
        if ((groups() & Inline) == 0) return refuse(parser, operand);

        // An encoding with a literal has no modifier bits, so the sign goes into the value. An integer
        // that stands for half of a double has no place for it.
        const bool folds =
            isFloat(constants_.type()) && (number->real || constants_.type() != ValueType::F64);
        if (folds && takesLiteral(operand) && !operand.has(Neg) && noModifiers_.empty()) {
            number->neg = std::exchange(wrapping.neg, false);
            number->abs = std::exchange(wrapping.abs, false);
        }
        const auto constant = constants_.encode(parser, *number);
        if (!constant || !setModifiers(parser, operand, wrapping)) return false;
        if (!wrapping.lit && constants_.choosesInline(parser, *constant)) {
            return setCode(parser, operand, constant->inlineCode.value_or(0));
        }
        return setLiteral(parser, operand, *constant);
    }

    bool setLiteral(Parser& parser, const Operand& operand, const Constant& constant) const {
        const TextSpan span = parser.operandSpan();
        if (!takesLiteral(operand)) {
            return parser.fail(span, "{} needs a literal, which {} of {} cannot carry on this target",
                               parser.written(span), operand.name, parser.instruction().layout->format);
        }
        if (!constant.literal)
            return parser.fail(span, "{} does not fit a 32-bit literal", parser.written(span));
        return setSharedLiteral(parser, operand, LiteralWord, *constant.literal) &&
               setCode(parser, operand, kLiteralCode);
    }

    void printConstant(Printer& printer, const Operand& operand, unsigned value) const {
        if (value == kLiteralCode && takesLiteral(operand)) {
            constants_.printLiteral(printer, operand, printer.get(operand, LiteralWord));
        } else if (value == kLiteralCode) {
            printer.findings().flag(Status::Invalid, &operand,
                                    "{} value 255 asks for a literal, which {} cannot carry",
                                    printer.fieldName(operand), printer.instruction().layout->format);
        } else if (!constants_.printInline(printer, value)) {
            printer.reserved(operand);
        } else if ((groups() & Inline) == 0) {
            printer.findings().flag(Status::Invalid, &operand,
                                    "{} value {} is a constant, and {} must be a register",
                                    printer.fieldName(operand), value, operand.name);
        }
    }

    Constants constants_;
    std::string noModifiers_;
    bool halfInField_;
    bool namesHalves_;  ///< The mode prints `.l` and `.h`.
};

}  // namespace

std::unique_ptr<OperandKind> makeSource(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "accepts", "dwords", "type", "off_the_bus", "bfloat",
                        "no_modifiers", "half_in_field", "names_halves", "splat"});
    return std::make_unique<Source>(settings, tables);
}

}  // namespace isax::amdgpu
