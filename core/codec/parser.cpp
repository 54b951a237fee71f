#include "core/codec/parser.h"

#include <algorithm>

#include "core/codec/isa.h"

namespace isax {

// Progress counts half characters, so that a complaint about a token lies between its start and the next
// one's.
void Parser::record(TextSpan span, std::string message) {
    record({span, std::max(2 * span.end, 2 * span.begin + 2) - 1, std::move(message)});
}

void Parser::record(Failure failure) {
    if (!failure_ || failure.progress > failure_->progress) failure_ = std::move(failure);
}

bool Parser::failExpecting(std::string_view what, const Operand* missing) {
    if (!explaining()) return false;
    const bool mnemonicEnded = inMnemonic_ && (rest().empty() || rest()[0] == ' ');
    const TextSpan token = mnemonicEnded ? TextSpan{position(), position()} : nextToken();
    constexpr size_t kLongestQuote = 40;
    std::string found = fmt::format(", found '{}'", written(token).substr(0, kLongestQuote));
    if (token.empty()) found = mnemonicEnded ? " in the mnemonic" : ", but the line ends";
    const std::string expected = fmt::format("expected {}", what);
    record({token, 2 * token.begin, expected + found, missing, expected.size()});
    return false;
}

bool Parser::failExpecting(const Operand& operand) {
    if (!explaining()) return false;
    const std::string accepted = isa_.kindOf(operand).accepts(*instruction_.layout, operand);
    return failExpecting(inMnemonic_ ? accepted : fmt::format("{} ({})", operand.name, accepted), &operand);
}

bool Parser::expect(char mark) {
    return take(mark) || (explaining() && failExpecting(fmt::format("'{}'", mark)));
}

bool Parser::failToFit(const Operand& operand, unsigned part) {
    const TextSpan span = operandSpan();
    if (!operand.has(part)) return fail(span, "this encoding has no bits for '{}'", written(span));
    const Field& field = instruction_.layout->fields[operand.parts[part]];
    return fail(span, "'{}' does not fit the {}-bit field {}", written(span), field.width, field.name);
}

bool Parser::failToAgree(const Operand& operand, unsigned part) {
    const TextSpan span = operandSpan();
    const Field& field = instruction_.layout->fields[operand.parts[part]];
    const std::string& doc = isa_.note(field.note);
    return fail(span, "'{}' must agree with an earlier operand: both are held in {}{}{}", written(span),
                field.name, doc.empty() ? "" : ". ", doc);
}

}  // namespace isax
