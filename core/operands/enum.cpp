#include <fmt/format.h>

#include <algorithm>

#include "core/operands/kinds.h"

namespace isax {
namespace {

/// One of a list of names: a data type, a condition, `BYTE_0`.
class EnumKind final : public OperandKind {
public:
    explicit EnumKind(const Setting& settings)
        : numeric_(settings.booleanOr("numeric")),
          takesAnyNumber_(numeric_ && !settings.booleanOr("only_named")),
          prefix_(settings.textOr("prefix")) {
        for (const Setting& entry : settings.entriesOf("values")) {
            if (entry.isTable()) entry.allowOnly({"value", "doc"});
            const int64_t value = entry.isTable() ? entry.at("value").integer() : entry.integer();
            names_.push_back({entry.key, fold(entry.key), static_cast<uint32_t>(value)});
        }
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.inMnemonic()) {
            if (!prefix_.empty()) parser.take(prefix_[0]);
            parser.tokenStart();
        }
        const Name* name = longestAt(parser.rest(), parser.inMnemonic());
        // Digits may begin an expression, as in `#90 * 2`.
        const bool number = !parser.inMnemonic() && (numeric_ || !prefix_.empty()) && parser.atExpression() &&
                            (name == nullptr || name->folded.empty() || isDigit(name->folded[0]));
        if (number) return parseNumber(parser, operand);
        if (name == nullptr) return parser.failExpecting(operand);
        parser.skip(name->folded.size());
        return parser.set(operand, name->value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t value = printer.get(operand);
        const auto name = std::ranges::find(names_, value, &Name::value);
        printer.text().put(prefix_);
        if (name != names_.end()) {
            printer.text().put(name->printed);
            return;
        }
        printer.text().putDecimal(value);
        if (!takesAnyNumber_) printer.reserved(operand);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        std::vector<std::string> words = vocabulary();
        if (takesAnyNumber_) words.emplace_back("a number");
        if (words.size() < 2) return words.empty() ? "nothing" : words.front();
        return fmt::format("{} or {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words;
        for (const Name& name : names_) {
            if (!name.printed.empty()) words.push_back(prefix_ + name.printed);
        }
        return words;
    }

    [[nodiscard]] std::vector<std::string> keywords(const Operand& /*operand*/) const override {
        std::vector<std::string> words;
        for (const Name& name : names_) {
            std::string word(name.folded.begin(), std::ranges::find_if_not(name.folded, isWordChar));
            if (!word.empty() && !std::ranges::contains(words, word)) words.push_back(std::move(word));
        }
        return words;
    }

    [[nodiscard]] bool admits(uint32_t value) const override {
        return takesAnyNumber_ || std::ranges::contains(names_, value, &Name::value);
    }

private:
    struct Name {
        std::string printed;
        std::string folded;
        uint32_t value;
    };

    [[nodiscard]] const Name* longestAt(std::string_view text, bool inMnemonic) const {
        const Name* longest = nullptr;
        for (const Name& name : names_) {
            const size_t size = name.folded.size();
            if (!text.starts_with(name.folded) || (longest != nullptr && size <= longest->folded.size()))
                continue;
            const bool endsMidWord =
                size > 0 && size < text.size() && isWordChar(text[size]) && isWordChar(text[size - 1]);
            if (inMnemonic || !endsMidWord) longest = &name;
        }
        return longest;
    }

    bool parseNumber(Parser& parser, const Operand& operand) const {
        const std::optional<int64_t> value = parser.expression();
        if (!value) return false;
        const auto name = std::ranges::find(names_, std::to_string(*value), &Name::folded);
        if (name != names_.end()) return parser.set(operand, name->value);
        if (numeric_ && *value == static_cast<uint32_t>(*value) && admits(static_cast<uint32_t>(*value)))
            return parser.set(operand, static_cast<uint32_t>(*value));
        return parser.explaining() && parser.fail(parser.operandSpan(), "{} must be {}, not {}", operand.name,
                                                  accepts(*parser.instruction().layout, operand), *value);
    }

    std::vector<Name> names_;
    bool numeric_;
    bool takesAnyNumber_;
    std::string prefix_;
};

}  // namespace

std::unique_ptr<OperandKind> makeEnumKind(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "values", "numeric", "only_named", "prefix"});
    return std::make_unique<EnumKind>(settings);
}

}  // namespace isax
