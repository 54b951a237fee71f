#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/register_file.h"
#include "core/operands/amdgpu/vgpr_range.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kAccumulatorPart = 2;

/// A list in brackets names any VGPRs. Its entries after the first take a byte each, in up to three fields.
constexpr unsigned kListFields = 3;
constexpr unsigned kPerWord = 4;
constexpr unsigned kMaxListed = 16;
constexpr unsigned kVgprs = kFirstAgpr - kFirstVgpr;

constexpr unsigned listWordsFor(unsigned entries) {
    return (entries + kPerWord - 2) / kPerWord;
}

/// How many entries the operand's fields have room for.
unsigned capacityOf(const Instruction& instruction, const Operand& operand) {
    unsigned entries = 1;
    for (unsigned part = kFirstListPart; part < kFirstListPart + kListFields; ++part)
        entries += instruction.widthOf(operand, part) / 8;
    return entries;
}

/// The number of the first VGPR of a list's entry. `fields` is an Instruction or a Printer.
template <typename Fields>
uint16_t entryAt(Fields& fields, const Operand& operand, unsigned place) {
    if (place-- == 0) return static_cast<uint16_t>(fields.get(operand));
    return (fields.get(operand, kFirstListPart + (place / kPerWord)) >> (8 * (place % kPerWord))) & 0xffU;
}

/// The VGPRs of an address, one by one.
struct Numbers {
    std::array<uint16_t, kMaxListed> items{};
    unsigned count = 0;

    bool add(unsigned first, unsigned more) {
        if (count + more > items.size()) return false;
        for (unsigned step = 0; step < more; ++step) items[count++] = static_cast<uint16_t>(first + step);
        return true;
    }
    [[nodiscard]] bool consecutive(unsigned from, unsigned size) const {
        for (unsigned step = 1; step < size; ++step) {
            if (items[from + step] != items[from] + step) return false;
        }
        return true;
    }
};

/// What the field holds for v0: a 9-bit source field keeps its lower half for scalars.
unsigned originOf(const Instruction& instruction, const Operand& operand) {
    return instruction.widthOf(operand) > 8 ? kFirstVgpr : 0;
}

/// Consecutive VGPRs of which the field holds only the first. `off` is none.
class VgprRange final : public OperandKind {
public:
    VgprRange(const Setting& settings, SharedTables& tables)
        : file_(tables.get<RegisterFile>(settings.at("table"))) {
        for (const Setting& count : settings.at("counts").children) {
            counts_.push_back(static_cast<unsigned>(count.integer()));
        }
        if (counts_.empty()) settings.reject("counts must list at least one size");
        if (const Setting* list = settings.find("list")) {
            list->allowOnly({"sizes"});
            for (const Setting& size : list->at("sizes").children) {
                if (size.integer() < 1 || size.integer() > 8) size.reject("an entry has 1 to 8 registers");
                entrySizes_.push_back(static_cast<unsigned>(size.integer()));
            }
        }
    }

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        return {"count", "acc", "list_words", "list1", "list2", "list3"};
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (operand.has(kFirstListPart) && (parser.peek() == '[' || !operand.has(kListWordsPart)))
            return parseList(parser, operand);
        Register range{kFirstVgpr, 0};
        if (!parser.takeWord("off")) {
            if (!file_->comesNext(parser)) return parser.failExpecting(operand);
            const auto written = file_->parse(parser);
            if (!written) return false;
            range = *written;
        }
        const unsigned groups = operand.has(kAccumulatorPart) ? Vgpr | Agpr : Vgpr;
        if ((file_->groupOf(range.code) & groups) == 0 || !allows(range.count)) {
            return parser.explaining() && parser.fail(parser.operandSpan(), "{} must be {}", operand.name,
                                                      accepts(*parser.instruction().layout, operand));
        }
        return setAccumulator(parser, operand, kAccumulatorPart, range.code) &&
               parser.set(operand,
                          storedCode(range.code) - kFirstVgpr + originOf(parser.instruction(), operand)) &&
               parser.set(operand, kCountPart, range.count + 1U);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const auto count = static_cast<uint16_t>(countOf(printer.instruction(), operand, counts_.front()));
        const unsigned origin = originOf(printer.instruction(), operand);
        if (printer.get(operand) < origin) return printer.reserved(operand);
        const uint32_t first = printer.get(operand) - origin;
        if (!allows(count)) {
            printer.findings().flag(Status::Invalid, &operand, "{} cannot be {} registers", operand.name,
                                    count);
        }
        if (isListed(printer.instruction(), operand)) return printList(printer, operand, count);
        const unsigned bank = printer.get(operand, kAccumulatorPart) != 0 ? kFirstAgpr : kFirstVgpr;
        if (count != 0) return file_->print(printer, operand, {static_cast<uint16_t>(bank + first), count});
        printer.text().put("off");
        if (first != 0) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} is ignored, since the address has no VGPR",
                                    printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& operand) const override {
        std::string sizes;
        for (const unsigned count : counts_) {
            if (count == 0) continue;
            if (!sizes.empty()) sizes += count == counts_.back() ? " or " : ", ";
            sizes += std::to_string(count);
        }
        return sizes + (counts_.back() == 1 ? " VGPR" : " VGPRs") +
               (operand.has(kAccumulatorPart) ? " or AGPRs" : "") + (allows(0) ? ", or off" : "");
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        return allows(0) ? std::vector<std::string>{"off"} : std::vector<std::string>{};
    }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        const auto count = static_cast<uint16_t>(countOf(instruction, operand, counts_.front()));
        if (count == 0) return {};
        if (isListed(instruction, operand)) return rangeOf(numbersOf(instruction, operand, count));
        return {instruction.get(operand, kAccumulatorPart) != 0 ? 'a' : 'v',
                static_cast<uint16_t>(instruction.get(operand) - originOf(instruction, operand)), count};
    }

private:
    /// How many VGPRs an entry has when `left` remain: the last that there is room for takes them all.
    [[nodiscard]] unsigned entrySize(unsigned place, unsigned left, unsigned capacity) const {
        if (place + 1 >= capacity) return left;
        return std::min(left, place < entrySizes_.size() ? entrySizes_[place] : 1U);
    }

    bool parseList(Parser& parser, const Operand& operand) const {
        const bool bracketed = parser.take('[');
        Numbers numbers;
        std::array<unsigned, kMaxListed> sizes{};
        unsigned entries = 0;
        do {
            if (!file_->comesNext(parser)) return parser.failExpecting(operand);
            const auto next = file_->parse(parser);
            if (!next) return false;
            if (file_->groupOf(next->code) != Vgpr || !numbers.add(next->code - kFirstVgpr, next->count)) {
                return parser.fail(parser.operandSpan(), "a list of addresses holds up to {} VGPRs",
                                   counts_.back());
            }
            sizes[entries++] = next->count;
        } while (bracketed && parser.take(','));
        if (bracketed && !parser.expect(']')) return false;
        if (!allows(numbers.count))
            return parser.fail(parser.operandSpan(), "{} cannot be {} VGPRs", operand.name, numbers.count);
        return storeList(parser, operand, numbers, sizes);
    }

    /// A port may part the same registers into other entries than it was given.
    bool storeList(Parser& parser, const Operand& operand, const Numbers& numbers,
                   std::span<const unsigned> written) const {
        const unsigned capacity = capacityOf(parser.instruction(), operand);
        std::array<uint32_t, kListFields> words{};
        unsigned place = 0;
        for (unsigned done = 0; done < numbers.count; ++place) {
            const unsigned size = entrySize(place, numbers.count - done, capacity);
            if (parser.portable() ? !numbers.consecutive(done, size) : written[place] != size)
                return parser.explaining() && failShape(parser, operand, numbers.count);
            if (place != 0)
                words[(place - 1) / kPerWord] |= uint32_t{numbers.items[done]}
                                                 << (8 * ((place - 1) % kPerWord));
            done += size;
        }
        for (unsigned word = 0; word < listWordsFor(place); ++word) {
            if (!parser.set(operand, kFirstListPart + word, words[word])) return false;
        }
        return parser.set(operand, numbers.items[0]) && parser.set(operand, kCountPart, numbers.count + 1) &&
               (!operand.has(kListWordsPart) || parser.set(operand, kListWordsPart, listWordsFor(place)));
    }

    bool failShape(Parser& parser, const Operand& operand, unsigned count) const {
        const unsigned capacity = capacityOf(parser.instruction(), operand);
        std::vector<unsigned> sizes;
        for (unsigned left = count; left != 0; left -= sizes.back())
            sizes.push_back(entrySize(static_cast<unsigned>(sizes.size()), left, capacity));
        if (sizes.size() == count) {
            return parser.fail(parser.operandSpan(), "{} must list its {} VGPRs one by one, in brackets",
                               operand.name, count);
        }
        return parser.fail(parser.operandSpan(),
                           "{} must list its {} VGPRs as {} entries, of {} consecutive registers",
                           operand.name, count, sizes.size(), fmt::format("{}", fmt::join(sizes, ", ")));
    }

    [[nodiscard]] Numbers numbersOf(const Instruction& instruction, const Operand& operand,
                                    unsigned count) const {
        const unsigned capacity = capacityOf(instruction, operand);
        Numbers numbers;
        for (unsigned place = 0; numbers.count < count; ++place) {
            if (!numbers.add(entryAt(instruction, operand, place),
                             entrySize(place, count - numbers.count, capacity)))
                break;
        }
        return numbers;
    }

    /// Covers every listed register. Past its first sixteen places a range cannot leave any out.
    static RegisterRange rangeOf(const Numbers& numbers) {
        const auto listed = std::span(numbers.items).first(numbers.count);
        if (listed.empty()) return {};
        const auto [least, most] = std::ranges::minmax(listed);
        RegisterRange range{'v', least, static_cast<uint16_t>(most - least + 1)};
        for (unsigned place = 0; place < std::min<unsigned>(range.count, 16); ++place) {
            if (!std::ranges::contains(listed, least + place)) range.gaps |= 1U << place;
        }
        return range;
    }

    void printVgprs(Printer& printer, const Operand& operand, unsigned first, unsigned count) const {
        if (first >= kVgprs) return printer.reserved(operand);
        file_->print(printer, operand,
                     {static_cast<uint16_t>(kFirstVgpr + first), static_cast<uint16_t>(count)});
    }

    /// The same registers read the same however a target parts them into entries.
    void printPortably(Printer& printer, const Operand& operand, const Numbers& numbers) const {
        if (numbers.consecutive(0, numbers.count))
            return printVgprs(printer, operand, numbers.items[0], numbers.count);
        for (unsigned at = 0; at < numbers.count; ++at) {
            printer.text().put(at == 0 ? "[" : ", ");
            printVgprs(printer, operand, numbers.items[at], 1);
        }
        printer.text().put(']');
    }

    void printList(Printer& printer, const Operand& operand, unsigned count) const {
        if (printer.portable())
            return printPortably(printer, operand, numbersOf(printer.instruction(), operand, count));
        const unsigned capacity = capacityOf(printer.instruction(), operand);
        const bool optional = operand.has(kListWordsPart);
        const unsigned words = optional ? printer.get(operand, kListWordsPart) : 1;
        const unsigned room = std::min(capacity, 1 + (words * kPerWord));
        const bool bracketed = optional || count > 1;
        unsigned place = 0;
        unsigned left = count;
        for (; left != 0 && place < room; ++place) {
            const unsigned size = entrySize(place, left, capacity);
            if (bracketed) printer.text().put(place == 0 ? "[" : ", ");
            printVgprs(printer, operand, entryAt(printer, operand, place), size);
            left -= size;
        }
        if (bracketed) printer.text().put(']');

        bool spare = optional && words > listWordsFor(place);
        for (; place < room; ++place) spare |= entryAt(printer, operand, place) != 0;
        if (left != 0) {
            printer.findings().flag(Status::Invalid, &operand,
                                    "{} leaves no room for the {} VGPRs of the address",
                                    printer.fieldName(operand, kListWordsPart), count);
        } else if (spare) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "the bytes after the last VGPR of the address are ignored");
        }
    }

    [[nodiscard]] bool allows(unsigned count) const { return std::ranges::contains(counts_, count); }

    std::shared_ptr<const RegisterFile> file_;
    std::vector<unsigned> counts_;      ///< Ascending. The first is shown where nothing states the count.
    std::vector<unsigned> entrySizes_;  ///< Of a list's first entries, where they are not single VGPRs.
};

}  // namespace

std::unique_ptr<OperandKind> makeVgprRange(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "counts", "list"});
    return std::make_unique<VgprRange>(settings, tables);
}

}  // namespace isax::amdgpu
