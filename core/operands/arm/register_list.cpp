#include "core/operands/arm/factories.h"
#include "core/operands/arm/register_names.h"

namespace isax::arm {
namespace {

/// A fixed number of consecutive registers, `{q0, q1}` or `{q0-q1}`. The field holds the first.
class RegisterList final : public OperandKind {
public:
    RegisterList(const Setting& settings, SharedTables& tables)
        : names_(tables.get<RegisterNames>(settings.at("file"))),
          length_(static_cast<unsigned>(settings.at("length").integer())) {
        settings.allowOnly({"kind", "doc", "file", "length"});
        if (length_ == 0 || length_ > names_->count()) settings.reject("the list does not fit the file");
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.take('{')) return parser.failExpecting(operand);
        const std::optional<unsigned> first = takeRegister(parser);
        if (!first) return false;
        unsigned last = *first;
        while (parser.peek() == ',' || parser.peek() == '-') {
            const bool range = parser.peek() == '-';
            parser.skip(1);
            const uint32_t start = parser.tokenStart();
            const std::optional<unsigned> next = takeRegister(parser);
            if (!next) return false;
            if (range ? *next < last : *next != last + 1) {
                return parser.fail(
                    parser.spanFrom(start),
                    "the registers of a list must be consecutive and rising: {} cannot follow {}",
                    names_->name(*next), names_->name(last));
            }
            last = *next;
        }
        if (!parser.expect('}')) return false;
        if (last - *first + 1 != length_) {
            return parser.fail(parser.operandSpan(), "the list must hold {} registers, not {}", length_,
                               last - *first + 1);
        }
        return parser.set(operand, *first);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t first = printer.get(operand);
        if (!admits(first)) {
            printer.findings().flag(Status::Invalid, &operand,
                                    "{} value {} is reserved: a list of {} would run past {}",
                                    printer.fieldName(operand), first, length_, lastName());
            return;
        }
        for (unsigned index = 0; index < length_; ++index) {
            printer.text().put(index == 0 ? "{" : ", ");
            printer.text().put(names_->name(first + index));
        }
        printer.text().put('}');
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("a list of {} consecutive registers, such as {{{}-{}}}", length_, names_->name(0),
                           names_->name(length_ - 1));
    }

    [[nodiscard]] bool admits(uint32_t value) const override { return value + length_ <= names_->count(); }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        return {names_->letter(), static_cast<uint16_t>(instruction.get(operand)),
                static_cast<uint16_t>(length_)};
    }

private:
    [[nodiscard]] const std::string& lastName() const { return names_->name(names_->count() - 1); }

    std::optional<unsigned> takeRegister(Parser& parser) const {
        const std::string_view word = parser.peekWord();
        const std::optional<unsigned> number = names_->number(word);
        if (!number || *number >= names_->count()) {
            parser.fail(parser.nextToken(), "a list holds registers from {} to {}", names_->name(0),
                        lastName());
            return std::nullopt;
        }
        parser.skip(word.size());
        return number;
    }

    std::shared_ptr<const RegisterNames> names_;
    unsigned length_;
};

}  // namespace

std::unique_ptr<OperandKind> makeRegisterList(const Setting& settings, SharedTables& tables) {
    return std::make_unique<RegisterList>(settings, tables);
}

}  // namespace isax::arm
