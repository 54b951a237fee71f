// Parser's expressions, with numbers, labels and symbols.

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "core/codec/parser.h"

namespace isax {
namespace {

constexpr unsigned kMaxDepth = 200;

struct Operator {
    std::string_view text;
    int precedence;
    uint64_t (*apply)(int64_t, int64_t);
};

constexpr uint64_t bitsOf(int64_t value) {
    return static_cast<uint64_t>(value);
}

/// A true comparison is all ones, as in the GNU assembler.
constexpr uint64_t truth(bool holds) {
    return holds ? ~uint64_t{0} : 0;
}

// Longer spellings come first. Arithmetic wraps.
constexpr std::array<Operator, 20> kOperators{{
    {"||", 1, [](int64_t a, int64_t b) -> uint64_t { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](int64_t a, int64_t b) -> uint64_t { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](int64_t a, int64_t b) { return truth(a == b); }},
    {"!=", 3, [](int64_t a, int64_t b) { return truth(a != b); }},
    {"<>", 3, [](int64_t a, int64_t b) { return truth(a != b); }},
    {"<=", 3, [](int64_t a, int64_t b) { return truth(a <= b); }},
    {">=", 3, [](int64_t a, int64_t b) { return truth(a >= b); }},
    {"<<", 6, [](int64_t a, int64_t b) { return bitsOf(a) << b; }},
    {">>", 6, [](int64_t a, int64_t b) { return bitsOf(a) >> b; }},
    {"<", 3, [](int64_t a, int64_t b) { return truth(a < b); }},
    {">", 3, [](int64_t a, int64_t b) { return truth(a > b); }},
    {"+", 4, [](int64_t a, int64_t b) { return bitsOf(a) + bitsOf(b); }},
    {"-", 4, [](int64_t a, int64_t b) { return bitsOf(a) - bitsOf(b); }},
    {"|", 5, [](int64_t a, int64_t b) { return bitsOf(a | b); }},
    {"!", 5, [](int64_t a, int64_t b) { return bitsOf(a | ~b); }},
    {"^", 5, [](int64_t a, int64_t b) { return bitsOf(a ^ b); }},
    {"&", 5, [](int64_t a, int64_t b) { return bitsOf(a & b); }},
    {"*", 6, [](int64_t a, int64_t b) { return bitsOf(a) * bitsOf(b); }},
    {"/", 6, [](int64_t a, int64_t b) { return b == -1 ? 0 - bitsOf(a) : bitsOf(a / b); }},
    {"%", 6, [](int64_t a, int64_t b) { return b == -1 ? 0 : bitsOf(a % b); }},
}};

bool isNameChar(char c) {
    return isWordChar(c) || c == '.' || c == '$';
}

/// The name or numeric label's reference (`1b`) that comes next; empty if there is none.
TextSpan nextName(Parser& parser) {
    const uint32_t begin = parser.tokenStart();
    const std::string_view rest = parser.rest();
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, isNameChar));
    if (name.empty() || (name[0] == '.' && name.size() > 1 && isDigit(name[1]))) return {};
    if (isDigit(name[0])) {
        const bool local =
            (name.back() == 'b' || name.back() == 'f') && std::all_of(name.begin(), name.end() - 1, isDigit);
        if (!local) return {};
    }
    return {begin, begin + static_cast<uint32_t>(name.size())};
}

class ExpressionReader {
public:
    explicit ExpressionReader(Parser& parser) : parser_(parser) {}

    bool binary(int leastPrecedence, Value& left) {
        const uint32_t begin = parser_.tokenStart();
        if (!term(left)) return false;
        for (const Operator* found = peekOperator(); found != nullptr && found->precedence >= leastPrecedence;
             found = peekOperator()) {
            parser_.skip(found->text.size());
            Value right;
            if (!binary(found->precedence + 1, right) || !apply(*found, left, right, parser_.spanFrom(begin)))
                return false;
        }
        return true;
    }

    bool term(Value& value) {
        const char first = parser_.peek();
        if (isDigit(first)) return number(value);
        if (depth_ == kMaxDepth)
            return parser_.fail(parser_.nextToken(), "expressions may nest {} deep at most", kMaxDepth);
        ++depth_;
        const bool read = compound(first, value);
        --depth_;
        return read;
    }

private:
    bool compound(char first, Value& value) {
        const uint32_t begin = parser_.position();
        if (parser_.take('(')) return binary(0, value) && parser_.expect(')');
        if (first == '-' || first == '+' || first == '~' || first == '!') {
            parser_.skip(1);
            if (!term(value) || (first != '+' && !requireNumber(value, parser_.spanFrom(begin))))
                return false;
            if (first == '!') value.number = value.number == 0 ? 1 : 0;
            if (first == '-' || first == '~')
                value.number = static_cast<int64_t>(~bitsOf(value.number) + (first == '-' ? 1 : 0));
            return true;
        }
        const std::string_view rest = parser_.rest();
        if (first == '\'' && rest.size() >= 3 && rest[2] == '\'') {
            value.number = static_cast<uint8_t>(parser_.written({begin + 1, begin + 2})[0]);
            parser_.skip(3);
            return true;
        }
        return parser_.atName() ? symbol(value) : parser_.failExpecting("a number");
    }

    bool symbol(Value& value) {
        const TextSpan name = nextName(parser_);
        parser_.moveTo(name.end);
        const std::optional<Value> found = parser_.context().symbols->find(parser_.written(name));
        if (!found)
            return parser_.fail(name, "'{:.60}' is not defined, or has no value", parser_.written(name));
        value = *found;
        // A specifier such as @rel32@lo asks the linker for the value.
        while (parser_.rest().starts_with('@')) {
            parser_.skip(1);
            parser_.takeWord();
            value = {.section = Value::kExternal, .late = true};
        }
        return true;
    }

    bool number(Value& value) {
        const uint32_t begin = parser_.position();
        std::string_view digits = parser_.takeWord();
        int base = 10;
        if (digits.size() > 1 && digits[0] == '0') {
            base = digits[1] == 'x' ? 16 : (digits[1] == 'b' ? 2 : 8);
            if (base != 8) digits.remove_prefix(2);
        }
        uint64_t bits = 0;
        // Each base by name, so that each gets its own quick conversion.
        const auto [end, error] = base == 10   ? std::from_chars(digits.begin(), digits.end(), bits)
                                  : base == 16 ? std::from_chars(digits.begin(), digits.end(), bits, 16)
                                               : std::from_chars(digits.begin(), digits.end(), bits, base);
        const bool whole = std::all_of(end, digits.end(), [](char c) { return c == 'u' || c == 'l'; });
        value.number = static_cast<int64_t>(bits);
        if (error == std::errc{} && whole && !parser_.rest().starts_with('.')) return true;

        parser_.moveTo(begin);
        if (parser_.atName()) return symbol(value);
        if (!parser_.takeReal()) parser_.takeWord();
        const TextSpan span = parser_.spanFrom(begin);
        return parser_.fail(
            span, "'{:.40}' {}", parser_.written(span),
            error == std::errc::result_out_of_range ? "does not fit 64 bits" : "is not an integer");
    }

    const Operator* peekOperator() {
        const char next = parser_.peek();
        if (next == ',' || next == '\0' || next == ']' || next == ':' || next == ')' || isWordChar(next))
            return nullptr;
        for (const Operator& candidate : kOperators) {
            if (startsWith(parser_.rest(), candidate.text)) return &candidate;
        }
        return nullptr;
    }

    bool requireNumber(const Value& value, TextSpan span) {
        return value.absolute() || parser_.fail(span,
                                                "an address can only have a number added or taken away, or "
                                                "another address of its section");
    }

    bool apply(const Operator& applied, Value& left, const Value& right, TextSpan span) {
        if ((applied.text == "/" || applied.text == "%") && right.number == 0 && right.absolute())
            return parser_.fail(span, "division by zero");
        if ((applied.text == "<<" || applied.text == ">>") && bitsOf(right.number) > 63) {
            return parser_.fail(span, "a shift in an expression must be by 0 to 63");
        }
        Value result = left;
        if (applied.text == "+" && left.absolute()) {
            result = right;
            result.addend = static_cast<int64_t>(applied.apply(right.addend, left.number));
        } else if ((applied.text == "+" || applied.text == "-") && right.absolute()) {
            result.addend = static_cast<int64_t>(applied.apply(left.addend, right.number));
        } else if (applied.text == "-" && left.section == right.section && left.section != Value::kExternal) {
            result = {};
        } else if (applied.text == "-" && !left.absolute() &&
                   right.section == parser_.context().symbols->section()) {
            // Relative to this place: a linker can do that too.
            const auto here = static_cast<int64_t>(parser_.context().address);
            left = {
                .number = left.inPlace() + here - right.number, .section = Value::kExternal, .late = true};
            return true;
        } else if (!requireNumber(left, span) || !requireNumber(right, span)) {
            return false;
        }
        result.number = static_cast<int64_t>(applied.apply(left.number, right.number));
        result.late = left.late || right.late;
        left = result;
        return true;
    }

    Parser& parser_;
    unsigned depth_ = 0;
};

std::optional<int64_t> numberOf(Parser& parser, const Value& value, uint32_t begin) {
    if (value.absolute()) return value.number;
    const TextSpan span = parser.spanFrom(begin);
    parser.fail(span, "'{:.60}' {}, and only a number can stand here", parser.written(span),
                value.section == Value::kExternal ? "is not defined in this program" : "is an address");
    return std::nullopt;
}

}  // namespace

bool Parser::atName() {
    return context_.symbols != nullptr && !nextName(*this).empty();
}

bool Parser::atKnownName() {
    const TextSpan name = nextName(*this);
    return !name.empty() && context_.symbols->defines(written(name));
}

std::optional<int64_t> Parser::expression() {
    const uint32_t begin = tokenStart();
    Value value;
    return ExpressionReader(*this).binary(0, value) ? numberOf(*this, value, begin) : std::nullopt;
}

std::optional<int64_t> Parser::term() {
    const uint32_t begin = tokenStart();
    Value value;
    return ExpressionReader(*this).term(value) ? numberOf(*this, value, begin) : std::nullopt;
}

std::optional<Value> Parser::symbolic() {
    Value value;
    return ExpressionReader(*this).binary(0, value) ? std::optional(value) : std::nullopt;
}

std::optional<int64_t> Parser::distanceTo(const Value& target, uint64_t base) const {
    if (context_.symbols == nullptr || target.section != context_.symbols->section()) return std::nullopt;
    return static_cast<int64_t>(bitsOf(target.number) - base);
}

std::optional<Value> Parser::pooled() {
    const uint32_t begin = tokenStart();
    if (!symbolic()) return std::nullopt;
    if (context_.symbols != nullptr) return context_.symbols->pooled(written(spanFrom(begin)));
    fail(spanFrom(begin), "this constant needs a literal pool, which only a whole program has");
    return std::nullopt;
}

}  // namespace isax
