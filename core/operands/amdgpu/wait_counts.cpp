#include <algorithm>
#include <utility>

#include "core/codec/explaining.h"
#include "core/model/bits.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr std::string_view kSaturating = "_sat";

/// `vmcnt(0) lgkmcnt(1)`. A counter that is left out is at its maximum, which means not to wait for it.
class WaitCounts final : public OperandKind, public PackedKind {
public:
    explicit WaitCounts(const Setting& settings) : once_(settings.booleanOr("once")) {
        for (const Setting& entry : settings.entriesOf("counters")) {
            entry.allowOnly({"name", "bits"});
            Counter counter{entry.at("name").text()};
            unsigned width = 0;
            for (const Setting& piece : entry.at("bits").children) {
                const bool pair = piece.children.size() == 2;
                const int64_t high = pair ? piece.children[0].integer() : -1;
                const int64_t low = pair ? piece.children[1].integer() : -1;
                if (low < 0 || high < low || high > 15) piece.reject("a piece is [high, low] within 16 bits");
                counter.bits.push_back({static_cast<uint8_t>(high), static_cast<uint8_t>(low)});
                width += counter.bits.back().width();
            }
            counter.max = lowMask(width);
            noWait_.write(counter.bits, counter.max);
            counters_.push_back(std::move(counter));
        }
        if (counters_.empty()) settings.reject("counters must list at least one");
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("counters such as {}(0), or a 16-bit number", counters_.front().name);
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words;
        words.reserve(counters_.size());
        for (const Counter& counter : counters_) words.push_back(counter.name);
        return words;
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!atCall(parser)) return parseBits(parser, operand, true);
        Bits value = noWait_;
        uint32_t named = 0;
        do {
            if (!parseCounter(parser, value, named)) return false;
        } while (parser.take('&') || parser.take(',') || !parser.atEnd());
        return parser.set(operand, value.words[0]);
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const Bits value = Bits::fromHead(printer.get(operand));
        // Only the number can state bits that belong to no counter.
        if ((value.head() & ~noWait_.head()) != 0 && !printer.portable()) return text.putHex(value.head());
        const bool waits = (value.head() & noWait_.head()) != noWait_.head();
        if (!waits && printer.portable()) {
            text.put(counters_.front().name);
            text.put(kSaturating);
            return text.put("(-1)");
        }
        std::string_view separator;
        for (const Counter& counter : counters_) {
            const uint32_t count = value.read(counter.bits);
            if (waits && count == counter.max) continue;
            text.put(std::exchange(separator, " "));
            text.put(counter.name);
            text.put('(');
            text.putDecimal(count);
            text.put(')');
        }
    }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        const Bits value = Bits::fromHead(instruction.get(operand));
        std::vector<Subfield> parts;
        for (const Counter& counter : counters_) {
            const uint32_t count = value.read(counter.bits);
            parts.push_back({counter.name, counter.bits,
                             count == counter.max ? "does not wait"
                             : count == 0 ? "waits until none is outstanding"
                                          : fmt::format("waits until at most {} outstanding", count)});
        }
        return parts;
    }

private:
    struct Counter {
        std::string name;
        std::vector<BitSpan> bits;
        uint32_t max = 0;
    };

    bool parseCounter(Parser& parser, Bits& value, uint32_t& named) const {
        std::string_view name = parser.peekWord();
        const bool saturates = name.ends_with(kSaturating);
        if (saturates) name.remove_suffix(kSaturating.size());
        const auto counter = std::ranges::find(counters_, name, &Counter::name);
        if (counter == counters_.end()) return parser.failExpecting("the name of a counter");
        parser.takeWord();
        const uint32_t bit = 1U << (counter - counters_.begin());
        if (once_ && (named & bit) != 0) return parser.fail(parser.operandSpan(), "{} is given twice", name);
        named |= bit;
        if (!parser.expect('(')) return false;
        const auto count = saturates ? parser.expression() : takeInRange(parser, name, 0, counter->max);
        if (!count) return false;
        if (parser.portable() && *count == counter->max) {
            parser.findings().warn("{}({}) does not wait at all on this target", name, *count);
        }
        value.write(counter->bits, std::min<uint64_t>(static_cast<uint64_t>(*count), counter->max));
        return parser.expect(')');
    }

    bool once_;  ///< Otherwise the last of two counts wins.
    std::vector<Counter> counters_;
    Bits noWait_;
};

}  // namespace

std::unique_ptr<OperandKind> makeWaitCounts(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "counters", "once"});
    return std::make_unique<WaitCounts>(settings);
}

}  // namespace isax::amdgpu
