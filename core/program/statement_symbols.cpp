#include "core/program/program_state.h"

namespace isax {

Value StatementSymbols::at(const Location& location) const {
    return {program_.sections[location.section].addressOf(location), location.section, true};
}

Value StatementSymbols::guess() const {
    guessed_ = true;
    constexpr int64_t kWithinAnyBranch = 8;
    return {statement_.address + kWithinAnyBranch, statement_.section, true};
}

bool StatementSymbols::defines(std::string_view name) const {
    if (name == ".") return true;
    if (reading_ && !program_.symbols.hasVariables()) return false;
    return program_.symbols.find(name, statement_.offset, statement_.line) != nullptr;
}

std::optional<Value> StatementSymbols::find(std::string_view name) const {
    if (name == ".") return reading_ ? guess() : Value{statement_.address, statement_.section, true};
    const Definition* found = program_.symbols.find(name, statement_.offset, statement_.line);
    if (found != nullptr && found->kind == Definition::Kind::Constant) {
        return Value{.number = found->number, .late = found->offset > statement_.offset};
    }
    if (reading_) return guess();
    if (found == nullptr) {
        return isDigit(name[0]) ? std::nullopt
                                : std::optional(Value{.section = Value::kExternal, .late = true});
    }
    if (found->kind == Definition::Kind::Label) {
        Value value = at(found->location);
        value.exported = program_.symbols.isExported(name);
        return value;
    }

    // Names may be defined by each other, in a circle or doubling at each step.
    constexpr unsigned kDeepest = 64;
    constexpr unsigned kMostExpressions = 1000;
    const StatementSymbols& outermost = user_ != nullptr ? *user_ : *this;
    if (user_ == nullptr) expressionsEvaluated_ = 0;
    if (depth_ == kDeepest || ++outermost.expressionsEvaluated_ > kMostExpressions) return std::nullopt;
    const Placed definedAt{.line = found->line,
                           .offset = found->offset,
                           .address = static_cast<uint32_t>(at(found->location).number),
                           .section = found->location.section};
    StatementSymbols inner(program_, definedAt, false);
    inner.user_ = &outermost;
    inner.depth_ = depth_ + 1;
    std::optional<Value> value = inner.evaluate(found->expression);
    if (value) value->late = true;
    return value;
}

Value StatementSymbols::pooled(std::string_view expression) const {
    const Location* word = reading_ ? nullptr : program_.symbols.poolWord(statement_.offset);
    if (word != nullptr) return at(*word);
    pooledExpression_ = expression;
    return guess();
}

std::optional<Value> StatementSymbols::evaluate(std::string_view expression) const {
    const std::string folded = fold(expression);
    const Context here = context();
    Instruction none;
    Parser parser(program_.isa, Scanner(expression, folded), none, here, Notation::Native, false);
    const std::optional<Value> value = parser.symbolic();
    return parser.atEnd() ? value : std::nullopt;
}

}  // namespace isax
