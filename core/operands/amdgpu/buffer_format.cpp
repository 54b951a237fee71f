#include <algorithm>
#include <iterator>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kNumberPart = 1;

/// The same names, each with its place in the list as its value.
std::vector<Setting> numbered(std::span<const Setting> entries) {
    std::vector<Setting> names;
    for (const Setting& entry : entries) {
        names.push_back(
            {.type = Setting::Type::Integer, .key = entry.key, .number = static_cast<int64_t>(names.size())});
    }
    return names;
}

/// The data and number formats of a typed access: `format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]`.
class BufferFormat final : public OperandKind {
public:
    explicit BufferFormat(const Setting& settings)
        : data_(settings.entriesOf("data")),
          number_(settings.entriesOf("number")),
          unified_(numbered(settings.entriesOf("unified"))) {
        for (const Setting& entry : settings.entriesOf("unified")) {
            pairs_.push_back({static_cast<uint32_t>(pairs_.size()),
                              static_cast<uint32_t>(entry.at("dfmt").integer()),
                              static_cast<uint32_t>(entry.at("nfmt").integer())});
        }
    }

    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"nfmt"}; }
    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        if (!unified_.empty())
            return "[BUF_FMT_ name], [data format,number format], or a number from 0 to 127";
        return "[data format,number format], either of them alone, or a number from 0 to 127";
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        if (!unified_.empty()) return unified_.names();
        std::vector<std::string> words = data_.names();
        std::ranges::move(number_.names(), std::back_inserter(words));
        return words;
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (parser.isSet(operand) && !parser.portable()) {
            return parser.fail(parser.operandSpan(), "the format was already given {}",
                               unified_.empty() ? "by dfmt or nfmt" : "before soffset");
        }
        if (!parser.take('[')) {
            const auto both = takeInRange(parser, "the format", 0, 127);
            if (both && !unified_.empty()) return parser.set(operand, static_cast<uint32_t>(*both));
            return both && parser.set(operand, static_cast<uint32_t>(*both % 16)) &&
                   parser.set(operand, kNumberPart, static_cast<uint32_t>(*both / 16));
        }
        if (const auto whole = unified_.take(parser))
            return parser.expect(']') && parser.set(operand, *whole);
        std::optional<uint32_t> data;
        std::optional<uint32_t> number;
        do {
            if (const auto dataName = data ? std::nullopt : data_.take(parser)) {
                data = dataName;
            } else if (const auto numberName = number ? std::nullopt : number_.take(parser)) {
                number = numberName;
            } else {
                return parser.failExpecting(
                    "a BUF_DATA_FORMAT_ or BUF_NUM_FORMAT_ name of this target, at most one of each");
            }
        } while (parser.take(','));
        return parser.expect(']') &&
               setPair(parser, operand, data.value_or(operand.defaultValue), number.value_or(0));
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        uint32_t data = printer.get(operand);
        uint32_t number = printer.get(operand, kNumberPart);
        if (!unified_.empty()) {
            const auto pair = std::ranges::find(pairs_, data, &Pair::unified);
            if (pair == pairs_.end()) return text.putDecimal(data);
            if (!printer.portable()) {
                text.put('[');
                text.put(unified_.nameOf(data));
                return text.put(']');
            }
            data = pair->data;
            number = pair->number;
        }
        const bool showsData = data != operand.defaultValue || number == 0;
        text.put('[');
        if (showsData) text.put(data_.nameOf(data));
        if (showsData && number != 0) text.put(',');
        if (number != 0) text.put(number_.nameOf(number));
        text.put(']');
    }

    [[nodiscard]] bool isDefault(const Instruction& instruction, const Operand& operand) const override {
        return instruction.get(operand) == operand.defaultValue && instruction.get(operand, kNumberPart) == 0;
    }

private:
    struct Pair {
        uint32_t unified;
        uint32_t data;
        uint32_t number;
    };

    bool setPair(Parser& parser, const Operand& operand, uint32_t data, uint32_t number) const {
        if (unified_.empty()) return parser.set(operand, data) && parser.set(operand, kNumberPart, number);
        for (const Pair& pair : pairs_) {
            if (pair.data == data && pair.number == number) return parser.set(operand, pair.unified);
        }
        return parser.fail(parser.operandSpan(), "no format of this target combines {} with {}",
                           data_.nameOf(data), number_.nameOf(number));
    }

    Symbols data_;
    Symbols number_;
    Symbols unified_;  ///< Where one field numbers the pairs that exist.
    std::vector<Pair> pairs_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBufferFormat(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "data", "number", "unified"});
    return std::make_unique<BufferFormat>(settings);
}

}  // namespace isax::amdgpu
