#include <algorithm>
#include <array>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/register_file.h"
#include "core/operands/amdgpu/vgpr_range.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kAccumulatorPart = 2;

/// A list in brackets names any VGPRs. Those after the first take a byte each, in dwords after the
/// instruction.
constexpr unsigned kFirstListPart = kListWordsPart + 1;
constexpr unsigned kMaxListWords = 3;
constexpr unsigned kPerWord = 4;

constexpr unsigned listWordsFor(unsigned count) {
    return (count + kPerWord - 2) / kPerWord;
}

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
    }

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        return {"count", "acc", "list_words", "list1", "list2", "list3"};
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (operand.has(kListWordsPart) && parser.take('[')) return parseList(parser, operand);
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
        if (printer.get(operand, kListWordsPart) != 0) return printList(printer, operand, count);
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
        const bool listed = instruction.get(operand, kListWordsPart) != 0;
        return {instruction.get(operand, kAccumulatorPart) != 0 ? 'a' : 'v',
                static_cast<uint16_t>(instruction.get(operand) - originOf(instruction, operand)),
                listed ? uint16_t{1} : count};
    }

private:
    bool parseList(Parser& parser, const Operand& operand) const {
        std::array<uint32_t, kMaxListWords> words{};
        unsigned count = 0;
        do {
            const auto next = file_->parse(parser);
            if (!next) return false;
            if (file_->groupOf(next->code) != Vgpr || next->count != 1 || count > kMaxListWords * kPerWord) {
                return parser.fail(parser.operandSpan(), "a list of addresses holds up to {} single VGPRs",
                                   counts_.back());
            }
            const uint32_t number = next->code - kFirstVgpr;
            if (count == 0 && !parser.set(operand, number)) return false;
            if (count != 0) words[(count - 1) / kPerWord] |= number << (8 * ((count - 1) % kPerWord));
            ++count;
        } while (parser.take(','));
        if (!parser.expect(']')) return false;
        for (unsigned word = 0; word < listWordsFor(count); ++word) {
            if (!parser.set(operand, kFirstListPart + word, words[word])) return false;
        }
        if (!allows(count))
            return parser.fail(parser.operandSpan(), "{} cannot be {} VGPRs", operand.name, count);
        return parser.set(operand, kListWordsPart, listWordsFor(count)) &&
               parser.set(operand, kCountPart, count + 1);
    }

    void printList(Printer& printer, const Operand& operand, unsigned count) const {
        const unsigned words = printer.get(operand, kListWordsPart);
        bool spare = words > listWordsFor(count);
        printer.text().put('[');
        file_->print(printer, operand, {static_cast<uint16_t>(kFirstVgpr + printer.get(operand)), 1});
        for (unsigned place = 0; place < words * kPerWord; ++place) {
            const uint32_t number =
                (printer.get(operand, kFirstListPart + (place / kPerWord)) >> (8 * (place % kPerWord))) &
                0xffU;
            if (place + 1 >= count) {
                spare |= number != 0;
                continue;
            }
            printer.text().put(", ");
            file_->print(printer, operand, {static_cast<uint16_t>(kFirstVgpr + number), 1});
        }
        printer.text().put(']');
        if (words < listWordsFor(count)) {
            printer.findings().flag(Status::Invalid, &operand,
                                    "{} leaves no room for the {} VGPRs of the address",
                                    printer.fieldName(operand, kListWordsPart), count);
        } else if (spare) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "the bytes after the last VGPR of the address are ignored");
        }
    }

    [[nodiscard]] bool allows(unsigned count) const {
        return std::ranges::find(counts_, count) != counts_.end();
    }

    std::shared_ptr<const RegisterFile> file_;
    std::vector<unsigned> counts_;  ///< Ascending. The first is shown where nothing states the count.
};

}  // namespace

std::unique_ptr<OperandKind> makeVgprRange(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "counts"});
    return std::make_unique<VgprRange>(settings, tables);
}

}  // namespace isax::amdgpu
