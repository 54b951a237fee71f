#include <algorithm>

#include "core/operands/arm/factories.h"
#include "core/operands/arm/register_names.h"

namespace isax::arm {
namespace {

constexpr unsigned kCount = 1;

/// Any number of consecutive registers, `{s0-s3}` or `{d8, d9}`. The field holds the first, and a part how
/// many.
class RegisterRun final : public OperandKind {
public:
    RegisterRun(const Setting& settings, SharedTables& tables)
        : names_(tables.get<RegisterNames>(settings.at("file"))), closer_(settings.textOr("ends_with")) {
        settings.allowOnly({"kind", "doc", "file", "pairs", "ends_with"});
        if (const Setting* pairs = settings.find("pairs")) pairs_ = tables.get<RegisterNames>(*pairs);
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.take('{')) return parser.failExpecting(operand);
        Run run;
        bool closed = false;
        do {
            closed = !closer_.empty() && parser.takeWord(closer_);
            if (!closed && !extend(parser, run)) return false;
        } while (!closed && parser.take(','));
        if (!closer_.empty() && !closed)
            return parser.fail(parser.nextToken(), "the list must end with {}", closer_);
        return parser.expect('}') && parser.set(operand, run.first) &&
               parser.set(operand, kCount, run.end - run.first);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t first = printer.get(operand);
        const uint32_t count = printer.get(operand, kCount);
        if (!admits(first)) {
            printer.reserved(operand);
            return;
        }
        const uint32_t least = closer_.empty() ? 1 : 0;
        const uint32_t shown = std::clamp(count, least, names_->count() - first);
        if (shown != count) {
            printer.findings().flag(Status::Unpredictable, &operand,
                                    "a list of {} registers from {} is unpredictable", count,
                                    names_->name(first));
        } else if (count == 0 && first != 0) {
            printer.findings().flag(Status::Noncanonical, &operand, "{} is ignored in an empty list",
                                    printer.fieldName(operand));
        }
        printer.text().put('{');
        for (uint32_t index = 0; index < shown; ++index) {
            printer.text().put(names_->name(first + index));
            if (index + 1 < shown || !closer_.empty()) printer.text().put(", ");
        }
        printer.text().put(closer_);
        printer.text().put('}');
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("a list of consecutive registers, such as {{{0}0-{0}3{1}{2}}}", names_->letter(),
                           closer_.empty() ? "" : ", ", closer_);
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"count"}; }
    [[nodiscard]] bool admits(uint32_t value) const override { return value < names_->count(); }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        const uint32_t first = instruction.get(operand);
        const uint32_t count = instruction.get(operand, kCount);
        if (count == 0 || !admits(first)) return {};
        return {names_->letter(), static_cast<uint16_t>(first),
                static_cast<uint16_t>(std::min(count, names_->count() - first))};
    }

private:
    struct Run {
        unsigned first = 0;
        unsigned end = 0;
    };

    /// Reads one register or range, which must go on where `run` stops.
    bool extend(Parser& parser, Run& run) const {
        const uint32_t start = parser.tokenStart();
        const std::optional<Run> low = takeRegister(parser);
        const std::optional<Run> high = low && parser.take('-') ? takeRegister(parser) : low;
        if (!high) return false;
        if (run.end == 0) run = {low->first, low->first};
        if (low->first != run.end || high->first < low->first)
            return parser.fail(parser.spanFrom(start),
                               "the registers of a list must be consecutive and rising");
        run.end = high->end;
        return true;
    }

    std::optional<Run> takeRegister(Parser& parser) const {
        const std::string_view word = parser.peekWord();
        const std::optional<unsigned> pair = pairs_ ? pairs_->number(word) : std::nullopt;
        const std::optional<unsigned> first = pair ? *pair * 2 : names_->number(word);
        if (first) parser.skip(word.size());
        if (first && admits(*first)) return Run{*first, *first + (pair ? 2 : 1)};
        parser.fail(first ? parser.operandSpan() : parser.nextToken(),
                    "this list holds registers from {} to {}", names_->name(0),
                    names_->name(names_->count() - 1));
        return std::nullopt;
    }

    std::shared_ptr<const RegisterNames> names_;
    std::shared_ptr<const RegisterNames> pairs_;  ///< A file whose registers each stand for two; may be null.
    std::string closer_;
};

}  // namespace

std::unique_ptr<OperandKind> makeRegisterRun(const Setting& settings, SharedTables& tables) {
    return std::make_unique<RegisterRun>(settings, tables);
}

}  // namespace isax::arm
