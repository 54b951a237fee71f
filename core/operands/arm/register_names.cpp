#include "core/operands/arm/register_names.h"

#include "core/codec/operand_kind.h"

namespace isax::arm {

RegisterNames::RegisterNames(const Setting& table) : letter_(table.at("letter").text()[0]) {
    table.allowOnly({"letter", "count", "names", "also"});
    const int64_t count = table.at("count").integer();
    if (count < 1 || count > 32) table.reject("a register file has 1 to 32 registers");
    for (int64_t number = 0; number < count; ++number) printed_.push_back(letter_ + std::to_string(number));
    for (const std::string_view group : {"names", "also"}) {
        for (const Setting& entry : table.entriesOf(group)) {
            if (entry.integer() < 0 || entry.integer() >= count) entry.reject("no register has this number");
            const auto number = static_cast<unsigned>(entry.integer());
            named_.emplace_back(entry.key, number);
            if (group == "names") printed_[number] = entry.key;
        }
    }
}

uint32_t RegisterNames::initials() const {
    uint32_t initials = initialOf(letter_);
    for (const auto& [name, value] : named_) initials |= initialOf(name[0]);
    return initials;
}

std::optional<unsigned> RegisterNames::number(std::string_view word) const {
    if (word.size() >= 2 && word[0] == letter_ && isDigit(word[1])) {
        if (word.size() == 2) return word[1] - '0';
        if (word.size() == 3 && word[1] != '0' && isDigit(word[2]))
            return (word[1] - '0') * 10 + (word[2] - '0');
    }
    for (const auto& [name, value] : named_) {
        if (sameWord(name, word)) return value;
    }
    return std::nullopt;
}

}  // namespace isax::arm
