#include "core/program/symbol_table.h"

#include <algorithm>

#include "core/codec/scanner.h"

namespace isax {

const Definition* SymbolTable::define(std::string_view name, const Definition& definition) {
    std::vector<Definition>& all = definitions_[name];
    const bool isLabel = definition.kind == Definition::Kind::Label;
    if (!all.empty() && !isDigit(name[0]) && (!eachLine_ || all.back().line == definition.line) &&
        (isLabel || all.back().kind == Definition::Kind::Label)) {
        return &all.back();
    }
    hasVariables_ |= !isLabel;
    all.push_back(definition);
    return nullptr;
}

const Definition* SymbolTable::find(std::string_view name, uint32_t offset, uint32_t line) const {
    const bool numeric = isDigit(name[0]);
    const auto found = definitions_.find(numeric ? name.substr(0, name.size() - 1) : name);
    if (found == definitions_.end()) return nullptr;

    const std::vector<Definition>& all = found->second;
    const auto next = std::ranges::lower_bound(all, offset, {}, &Definition::offset);
    const auto visible = [&](const Definition& each) {
        return !eachLine_ || each.line == line ? &each : nullptr;
    };
    const Definition* before = next != all.begin() ? visible(*(next - 1)) : nullptr;
    const Definition* after = next != all.end() ? visible(*next) : nullptr;
    if (numeric) return name.back() == 'b' || name.back() == 'B' ? before : after;
    return before != nullptr ? before : after;
}

void SymbolTable::aliasRegister(std::string_view alias, std::string name, uint32_t offset, uint32_t line) {
    aliases_[fold(alias)].push_back({offset, line, std::move(name)});
}

std::string SymbolTable::withoutAliases(std::string_view operands, uint32_t offset, uint32_t line) const {
    const std::string folded = fold(operands);
    std::string result;
    for (size_t at = 0; at < operands.size();) {
        size_t end = at;
        while (isWordChar(folded[end]) || folded[end] == '.' || folded[end] == '$') ++end;
        std::string_view word = operands.substr(at, std::max<size_t>(end - at, 1));
        const size_t next = at + word.size();
        if (const auto found = aliases_.find(folded.substr(at, end - at)); found != aliases_.end()) {
            const auto after = std::ranges::lower_bound(found->second, offset, {}, &Alias::offset);
            const Alias* alias = after != found->second.begin() ? &*(after - 1) : nullptr;
            if (alias != nullptr && !alias->name.empty() && (!eachLine_ || alias->line == line))
                word = alias->name;
        }
        result += word;
        at = next;
    }
    return result;
}

const Location* SymbolTable::poolWord(uint32_t offset) const {
    const auto found = poolWords_.find(offset);
    return found == poolWords_.end() ? nullptr : &found->second;
}

}  // namespace isax
