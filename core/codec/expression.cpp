// Constant expressions: Parser::expression and Parser::term.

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

class ExpressionReader {
public:
    explicit ExpressionReader(Parser& parser) : parser_(parser) {}

    std::optional<int64_t> binary(int leastPrecedence) {
        const uint32_t begin = parser_.tokenStart();
        std::optional<int64_t> left = term();
        while (left) {
            const Operator* found = peekOperator();
            if (found == nullptr || found->precedence < leastPrecedence) break;
            parser_.skip(found->text.size());
            const std::optional<int64_t> right = binary(found->precedence + 1);
            if (!right || !defined(*found, *right, parser_.spanFrom(begin))) return std::nullopt;
            left = static_cast<int64_t>(found->apply(*left, *right));
        }
        return left;
    }

    std::optional<int64_t> term() {
        const char first = parser_.peek();
        if (isDigit(first)) return number();
        if (depth_ == kMaxDepth) {
            parser_.fail(parser_.nextToken(), "expressions may nest {} deep at most", kMaxDepth);
            return std::nullopt;
        }
        ++depth_;
        const std::optional<int64_t> value = compound(first);
        --depth_;
        return value;
    }

private:
    std::optional<int64_t> compound(char first) {
        if (parser_.take('(')) {
            const std::optional<int64_t> value = binary(0);
            return value && parser_.expect(')') ? value : std::nullopt;
        }
        if (first == '-' || first == '+' || first == '~' || first == '!') {
            parser_.skip(1);
            const std::optional<int64_t> value = term();
            if (!value || first == '+') return value;
            if (first == '!') return *value == 0 ? 1 : 0;
            return static_cast<int64_t>(first == '-' ? 0 - bitsOf(*value) : ~bitsOf(*value));
        }
        const std::string_view rest = parser_.rest();
        if (first == '\'' && rest.size() >= 3 && rest[2] == '\'') {
            const uint32_t at = parser_.position() + 1;
            parser_.skip(3);
            return parser_.written({at, at + 1})[0];
        }
        parser_.failExpecting("a number");
        return std::nullopt;
    }

    std::optional<int64_t> number() {
        const uint32_t begin = parser_.position();
        std::string_view digits = parser_.takeWord();
        int base = 10;
        if (digits.size() > 1 && digits[0] == '0') {
            base = digits[1] == 'x' ? 16 : (digits[1] == 'b' ? 2 : 8);
            if (base != 8) digits.remove_prefix(2);
        }
        uint64_t value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
        const std::string_view suffix(end, digits.end());
        const bool whole = suffix.find_first_not_of("ul") == std::string_view::npos;
        if (error == std::errc{} && whole && !parser_.rest().starts_with('.'))
            return static_cast<int64_t>(value);

        parser_.moveTo(begin);
        if (!parser_.takeReal()) parser_.takeWord();
        const TextSpan span = parser_.spanFrom(begin);
        parser_.fail(span, "'{:.40}' {}", parser_.written(span),
                     error == std::errc::result_out_of_range ? "does not fit 64 bits" : "is not an integer");
        return std::nullopt;
    }

    const Operator* peekOperator() {
        const char next = parser_.peek();
        if (next == ',' || next == '\0' || next == ']' || next == ')' || isWordChar(next)) return nullptr;
        for (const Operator& candidate : kOperators) {
            if (parser_.rest().starts_with(candidate.text)) return &candidate;
        }
        return nullptr;
    }

    bool defined(const Operator& applied, int64_t right, TextSpan span) {
        if ((applied.text == "/" || applied.text == "%") && right == 0)
            return parser_.fail(span, "division by zero");
        if ((applied.text == "<<" || applied.text == ">>") && bitsOf(right) > 63) {
            return parser_.fail(span, "a shift in an expression must be by 0 to 63");
        }
        return true;
    }

    Parser& parser_;
    unsigned depth_ = 0;
};

}  // namespace

std::optional<int64_t> Parser::expression() {
    return ExpressionReader(*this).binary(0);
}

std::optional<int64_t> Parser::term() {
    return ExpressionReader(*this).term();
}

}  // namespace isax
