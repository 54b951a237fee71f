#include "core/operands/amdgpu/register_file.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace isax::amdgpu {
namespace {

constexpr unsigned kMaxListDepth = 4;

uint16_t codeFrom(const Setting& entry, unsigned count) {
    const int64_t code = entry.at("code").integer();
    if (code < 0 || code + count > kCodeCount) entry.reject("a register's code must be below 768");
    return static_cast<uint16_t>(code);
}

}  // namespace

uint8_t groupsFrom(const Setting& words) {
    constexpr std::array<std::string_view, 7> kNames{"vgpr",   "sgpr",    "state", "lds",
                                                     "inline", "literal", "agpr"};
    unsigned groups = 0;
    for (const std::string& word : words.words()) {
        const auto* found = std::ranges::find(kNames, word);
        if (found == kNames.end()) words.reject("'" + word + "' is not a group of registers or constants");
        groups |= 1U << (found - kNames.begin());
    }
    return static_cast<uint8_t>(groups);
}

bool setAccumulator(Parser& parser, const Operand& operand, unsigned part, unsigned code) {
    if (!operand.has(part) || code < kFirstVgpr) return true;
    const uint32_t value = code >= kFirstAgpr ? 1 : 0;
    if (parser.isSet(operand, part) && parser.instruction().get(operand, part) != value) {
        return parser.fail(parser.operandSpan(),
                           "{} must be in {}: one bit chooses for it and an earlier operand", operand.name,
                           value != 0 ? "VGPRs" : "AGPRs");
    }
    return parser.set(operand, part, value);
}

std::string_view RegisterFile::Bank::alignmentRule() const {
    return code >= kFirstVgpr
               ? "{0} is not aligned: on this target {1} vector registers must start at an even one"
               : "{0} is not aligned: {1} scalar registers must start at a multiple of {2}";
}

unsigned RegisterFile::Bank::alignmentOf(unsigned tuple) const {
    return std::min(std::bit_ceil(tuple), alignment);
}

RegisterFile::RegisterFile(const Setting& table) {
    table.allowOnly({"banks", "named", "inverse_two_pi", "half_constants", "reserved"});
    reserved_ = table.wordsOf("reserved");
    inlineFloats_ = {table.find("inverse_two_pi") != nullptr, table.find("half_constants") != nullptr};
    for (const Setting& entry : table.entriesOf("banks")) {
        entry.allowOnly({"prefix", "code", "count", "alignment"});
        const auto count = static_cast<uint16_t>(entry.at("count").integer());
        const Bank bank{entry.at("prefix").text(), codeFrom(entry, count), count,
                        static_cast<unsigned>(std::max<int64_t>(1, entry.integerOr("alignment", 1)))};
        const Group vector = bank.code >= kFirstAgpr ? Agpr : Vgpr;
        std::fill_n(groups_.begin() + bank.code, count, bank.code >= kFirstVgpr ? vector : Sgpr);
        banks_.push_back(bank);
    }
    for (const Setting& entry : table.entriesOf("named")) addNamed(entry);
}

void RegisterFile::addNamed(const Setting& entry) {
    entry.allowOnly({"name", "code", "pair", "group", "discards"});
    const uint16_t count = entry.booleanOr("pair") ? 2 : 1;
    const uint16_t code = codeFrom(entry, count);
    if (entry.booleanOr("discards")) null_ = code;
    const Setting* group = entry.find("group");
    std::fill_n(groups_.begin() + code, count, group != nullptr ? groupsFrom(*group) : uint8_t{Sgpr});
    for (const std::string& name : entry.at("name").words()) {
        named_.push_back({name, {code, count}});
        if (count == 1) continue;
        named_.push_back({name + "_lo", {code, 1}});
        named_.push_back({name + "_hi", {static_cast<uint16_t>(code + 1), 1}});
    }
}

const RegisterFile::Bank* RegisterFile::bankNamed(std::string_view word) const {
    for (const Bank& bank : banks_) {
        const size_t length = bank.prefix.size();
        if (word.empty() || word[0] != bank.prefix[0]) continue;
        if (word.size() > length && !isDigit(word[length])) continue;
        if (length == 1 || word.starts_with(bank.prefix)) return &bank;
    }
    return nullptr;
}

const RegisterFile::Bank* RegisterFile::bankAt(unsigned code) const {
    for (const Bank& bank : banks_) {
        if (code - bank.code < bank.count) return &bank;
    }
    return nullptr;
}

const RegisterFile::Named* RegisterFile::namedAt(Register range) const {
    if (groupOf(range.code) == State || isNull(range.code)) range.count = 1;
    const auto found = std::ranges::find(named_, range, &Named::range);
    return found == named_.end() ? nullptr : &*found;
}

std::optional<Register> RegisterFile::find(std::string_view name) const {
    for (const Named& named : named_) {
        if (sameWord(named.name, name)) return named.range;
    }
    return std::nullopt;
}

std::vector<std::string> RegisterFile::names(uint8_t groups, unsigned count) const {
    std::vector<std::string> names;
    for (const Named& named : named_) {
        const Register range{named.range.code, static_cast<uint16_t>(count)};
        if ((groupOf(range.code) & groups) != 0 && namedAt(range) == &named) names.push_back(named.name);
    }
    return names;
}

bool RegisterFile::reserves(std::string_view word) const {
    const auto startsIt = [&](const std::string& name) {
        const std::string_view rest = word.substr(std::min(name.size(), word.size()));
        return word.starts_with(name) &&
               (name.ends_with('_') || rest == "_lo" || rest == "_hi" || std::ranges::all_of(rest, isDigit));
    };
    return std::ranges::any_of(reserved_, startsIt);
}

bool RegisterFile::comesNext(Parser& parser) const {
    const char first = parser.peek();
    if (first < 'a' || first > 'z') return first == '[';
    const std::string_view word = parser.peekWord();
    return bankNamed(word) != nullptr || find(word).has_value();
}

std::optional<Register> RegisterFile::place(Parser& parser, const Bank& bank, int64_t first, int64_t last,
                                            uint32_t start) {
    const auto refuse = [&](std::string_view rule, auto... args) -> std::optional<Register> {
        const TextSpan span = parser.spanFrom(start);
        parser.fail(span, fmt::runtime(rule), parser.written(span), args...);
        return std::nullopt;
    };
    if (first > last) return refuse("{} runs backwards: the lower register comes first");
    if (first < 0 || last >= bank.count) {
        return refuse("{0} is out of range: this target has {1}0 to {1}{2}", std::string_view(bank.prefix),
                      bank.count - 1);
    }
    const auto count = static_cast<uint16_t>(last - first + 1);
    if (count > 1 && first % bank.alignmentOf(count) != 0) {
        return refuse(bank.alignmentRule(), count, bank.alignmentOf(count));
    }
    return Register{static_cast<uint16_t>(bank.code + first), count};
}

std::optional<Register> RegisterFile::parse(Parser& parser, unsigned depth) const {
    const uint32_t start = parser.tokenStart();
    if (depth < kMaxListDepth && parser.peek() == '[') return parseList(parser, depth + 1);

    const std::string_view word = parser.takeWord();
    const Bank* bank = bankNamed(word);
    if (bank == nullptr) {
        if (const auto named = find(word)) return named;
        parser.moveTo(start);
        parser.failExpecting("a register");
        return std::nullopt;
    }
    if (word.size() > bank->prefix.size()) {
        int64_t index = kCodeCount;  // Left as it is if the digits overflow.
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data() + bank->prefix.size(), end, index).ptr == end) {
            return place(parser, *bank, index, index, start);
        }
        parser.fail(parser.spanFrom(start), "{} is not a register", word);
        return std::nullopt;
    }
    if (!parser.expect('[')) return std::nullopt;
    const auto first = parser.expression();
    const auto last = first && parser.take(':') ? parser.expression() : first;
    if (!last || !first || !parser.expect(']')) return std::nullopt;
    return place(parser, *bank, *first, *last, start);
}

std::optional<Register> RegisterFile::parseList(Parser& parser, unsigned depth) const {
    const uint32_t start = parser.tokenStart();
    parser.skip(1);
    auto whole = parse(parser, depth);
    if (!whole) return std::nullopt;
    const Bank* bank = bankAt(whole->code);
    bool singles = whole->count == 1 || bank == nullptr;
    bool consecutive = true;
    while (singles && consecutive && parser.take(',')) {
        const auto next = parse(parser, depth);
        if (!next) return std::nullopt;
        singles = next->count == 1;
        consecutive = next->code == whole->code + whole->count && bankAt(next->code) == bank;
        ++whole->count;
    }
    const bool named = whole->count == 1 || (groupOf(whole->code) == Sgpr && namedAt(*whole) != nullptr);
    if (!singles || !consecutive || (bank == nullptr && !named)) {
        parser.fail(parser.spanFrom(start), "a list must hold single, consecutive registers of one kind");
        return std::nullopt;
    }
    if (!parser.expect(']')) return std::nullopt;
    if (bank == nullptr) return whole;
    const int64_t first = whole->code - bank->code;
    return place(parser, *bank, first, first + whole->count - 1, start);
}

void RegisterFile::print(Printer& printer, const Operand& operand, Register range) const {
    TextBuffer& text = printer.text();
    const Bank* bank = bankAt(range.code);
    if (bank == nullptr) {
        if (const Named* named = namedAt(range)) return text.put(named->name);
        return printer.findings().flag(Status::Invalid, &operand, "{} value {} names no {}-bit register",
                                       printer.fieldName(operand), printer.get(operand), range.count * 32);
    }
    const unsigned first = range.code - bank->code;
    text.put(bank->prefix);
    if (range.count == 1) return text.putDecimal(first);
    text.put('[');
    text.putDecimal(first);
    text.put(':');
    text.putDecimal(first + range.count - 1);
    text.put(']');
    if (first + range.count > bank->count) {
        printer.findings().flag(Status::Invalid, &operand, "{} needs {} registers and runs past {}{}",
                                printer.fieldName(operand), range.count, bank->prefix, bank->count - 1);
    } else if (first % bank->alignmentOf(range.count) != 0) {
        printer.findings().flag(Status::Unpredictable, &operand, fmt::runtime(bank->alignmentRule()),
                                printer.fieldName(operand), range.count, bank->alignmentOf(range.count));
    }
}

}  // namespace isax::amdgpu
