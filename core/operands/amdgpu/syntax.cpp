#include "core/operands/amdgpu/syntax.h"

#include "core/model/bits.h"

namespace isax::amdgpu {

bool atCall(Parser& parser) {
    const uint32_t start = parser.tokenStart();
    const bool call = !parser.takeWord().empty() && parser.peek() == '(';
    parser.moveTo(start);
    return call;
}

bool takeCall(Parser& parser, std::string_view name) {
    const uint32_t start = parser.position();
    if (parser.takeWord(name) && parser.take('(')) return true;
    parser.moveTo(start);
    return false;
}

std::optional<int64_t> takeInRange(Parser& parser, std::string_view what, int64_t min, int64_t max) {
    const uint32_t start = parser.tokenStart();
    const bool wrapped = parser.peek() == 'l' && takeCall(parser, "lit");
    const auto value = parser.expression();
    if (!value || (wrapped && !parser.expect(')'))) return std::nullopt;
    if (*value >= min && *value <= max) return value;
    if (min == max) {
        parser.fail(parser.spanFrom(start), "{} must be {}, not {}", what, min, *value);
    } else {
        parser.fail(parser.spanFrom(start), "{} must be from {} to {}, not {}", what, min, max, *value);
    }
    return std::nullopt;
}

std::optional<uint32_t> takeArgument(Parser& parser, std::string_view what, uint32_t min, uint32_t max) {
    if (!parser.expect(',')) return std::nullopt;
    const auto value = takeInRange(parser, what, min, max);
    if (!value) return std::nullopt;
    return static_cast<uint32_t>(*value);
}

bool parseBits(Parser& parser, const Operand& operand, bool eitherSign) {
    const uint32_t mask = lowMask(parser.instruction().widthOf(operand));
    const auto value = takeInRange(parser, operand.name, eitherSign ? -int64_t{mask / 2} - 1 : 0, mask);
    return value && parser.set(operand, static_cast<uint32_t>(*value) & mask);
}

std::string describe(const Instruction& instruction, const Operand& operand) {
    if (instruction.form == nullptr || !instruction.form->suffixPrinted) return operand.name;
    return fmt::format("{} of the {} encoding", operand.name, instruction.form->suffix);
}

Symbols::Symbols(std::span<const Setting> entries) {
    for (const Setting& written : entries) {
        // A symbol whose number depends on the target is a list, of which one entry is left.
        if (written.type == Setting::Type::List && written.children.empty()) continue;
        const Setting& entry = written.type == Setting::Type::List ? written.children.front() : written;
        const auto value = static_cast<uint32_t>((entry.isTable() ? entry.at("value") : entry).integer());
        symbols_.push_back(
            {written.key, fold(written.key), value, entry.isTable() ? entry.textOr("doc") : ""});
        if (const Setting* was = entry.isTable() ? entry.find("was") : nullptr)
            symbols_.push_back({was->text(), fold(was->text()), value, "", true});
    }
}

std::optional<uint32_t> Symbols::take(Parser& parser) const {
    const std::string_view word = parser.peekWord();
    for (const Symbol& symbol : symbols_) {
        if (symbol.folded != word) continue;
        parser.skip(word.size());
        return symbol.value;
    }
    return std::nullopt;
}

std::string_view Symbols::nameOf(uint32_t value) const {
    for (const Symbol& symbol : symbols_) {
        if (symbol.value == value) return symbol.name;
    }
    return {};
}

std::string_view Symbols::portableNameOf(uint32_t value) const {
    for (const Symbol& symbol : symbols_) {
        if (symbol.value == value && symbol.former) return symbol.name;
    }
    return nameOf(value);
}

std::string_view Symbols::docOf(uint32_t value) const {
    const auto symbol = std::ranges::find(symbols_, value, &Symbol::value);
    return symbol == symbols_.end() ? std::string_view() : symbol->doc;
}

std::vector<std::string> Symbols::names() const {
    std::vector<std::string> names;
    names.reserve(symbols_.size());
    for (const Symbol& symbol : symbols_) names.push_back(symbol.name);
    return names;
}

std::string Symbols::listed() const {
    std::string list;
    for (const Symbol& symbol : symbols_) {
        if (!symbol.former) list += (list.empty() ? "" : ", ") + symbol.name;
    }
    return list;
}

std::optional<uint32_t> Symbols::takeOrNumber(Parser& parser, std::string_view what, uint32_t max) const {
    if (const auto symbol = take(parser)) return symbol;
    const uint32_t start = parser.tokenStart();
    const auto number = takeInRange(parser, what, 0, max);
    if (!number) {
        parser.moveTo(start);
        const std::string_view word = parser.takeWord();
        if (parser.explaining() && !word.empty() && !isDigit(word[0]) && !symbols_.empty()) {
            // Reaches past the word, so that this wins over the expression's own complaint.
            const TextSpan span = parser.spanFrom(start);
            parser.fail({start, std::max(span.end, parser.nextToken().end)},
                        "{} cannot be {} on this target, which has {}", what, parser.written(span), listed());
        }
        return std::nullopt;
    }
    const auto value = static_cast<uint32_t>(*number);
    if (parser.portable() && !nameOf(value).empty()) {
        parser.fail(parser.spanFrom(start), "{} {} is {} on this target", what, value, nameOf(value));
        return std::nullopt;
    }
    return value;
}

}  // namespace isax::amdgpu
