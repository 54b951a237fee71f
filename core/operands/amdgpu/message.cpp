#include <algorithm>
#include <array>

#include "core/codec/explaining.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr uint32_t kMaxNarrowId = 15;
constexpr uint32_t kMaxWideId = 255;
constexpr uint32_t kMaxOperation = 7;
constexpr uint32_t kMaxStream = 3;
constexpr unsigned kOperationShift = 4;
constexpr unsigned kStreamShift = 8;

/// `sendmsg(MSG_GS, GS_OP_EMIT, 0)`. A message given by name must have just the arguments that it takes.
class Message final : public OperandKind, public PackedKind {
public:
    explicit Message(const Setting& settings)
        : names_(settings.entriesOf("messages")),
          wide_(settings.booleanOr("wide")),
          maxId_(wide_ ? kMaxWideId : kMaxNarrowId) {
        for (const Setting& entry : settings.entriesOf("messages")) {
            if (!entry.isTable()) continue;
            entry.allowOnly({"value", "operations", "streams"});
            if (entry.find("operations") == nullptr) continue;
            const auto id = static_cast<size_t>(entry.at("value").integer());
            if (id > kMaxNarrowId) entry.reject("a message with operations has a value from 0 to 15");
            details_[id] = {Symbols(entry.entriesOf("operations")), entry.booleanOr("streams")};
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "sendmsg(message), with its operation and stream if it has them, or a 16-bit number";
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words = names_.names();
        for (const Details& details : details_) {
            for (const std::string& name : details.operations.names()) {
                if (!std::ranges::contains(words, name)) words.push_back(name);
            }
        }
        return words;
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!takeCall(parser, "sendmsg")) return parseBits(parser, operand, false);
        auto id = names_.take(parser);
        const bool named = id.has_value();
        if (!named) id = names_.takeOrNumber(parser, "the message", maxId_);
        if (!id) return false;
        std::optional<uint32_t> operation;
        std::optional<uint32_t> stream;
        if (parser.take(',')) {
            operation = detailsOf(*id).operations.takeOrNumber(parser, "the operation", kMaxOperation);
            if (!operation) return false;
            if (parser.peek() == ',') {
                stream = takeArgument(parser, "the stream", 0, kMaxStream);
                if (!stream) return false;
            }
        }
        if (!parser.expect(')') || (named && !check(parser, *id, operation, stream.has_value())))
            return false;
        return parser.set(operand, pack(*id, operation.value_or(0), stream.value_or(0)));
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const uint32_t value = printer.get(operand);
        const uint32_t id = value & maxId_;
        const uint32_t operation = wide_ ? 0 : (value >> kOperationShift) & kMaxOperation;
        const uint32_t stream = wide_ ? 0 : (value >> kStreamShift) & kMaxStream;
        if (pack(id, operation, stream) != value) return text.putDecimal(value);

        const Details& details = detailsOf(id);
        const std::string_view operationName = details.operations.nameOf(operation);
        const bool operationFits = details.operations.empty() ? operation == 0 : !operationName.empty();
        const bool named =
            !names_.nameOf(id).empty() && operationFits && (stream == 0 || details.hasStream(operation));
        text.put("sendmsg(");
        if (named) {
            text.put(names_.nameOf(id));
            if (!operationName.empty()) text.put(", ");
            text.put(operationName);
        } else {
            // By number, a port would pass this message off as whatever another target has there.
            if (printer.portable() && !names_.nameOf(id).empty()) {
                text.put(names_.nameOf(id));
            } else {
                text.putDecimal(id);
            }
            text.put(", ");
            text.putDecimal(operation);
        }
        if (!named || details.hasStream(operation)) {
            text.put(", ");
            text.putDecimal(stream);
        }
        text.put(')');
    }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        const uint32_t value = instruction.get(operand);
        const uint32_t operation = (value >> kOperationShift) & kMaxOperation;
        const Details& details = detailsOf(value & maxId_);
        const auto named = [](std::string_view name) {
            return std::string(name.empty() ? "has no name on this target" : name);
        };
        if (wide_) return {{"message", {{kStreamShift - 1, 0}}, named(names_.nameOf(value & maxId_))}};
        constexpr const char* kUnused = "not used by this message";
        return {{"message", {{kOperationShift - 1, 0}}, named(names_.nameOf(value & maxId_))},
                {"operation",
                 {{kOperationShift + 2, kOperationShift}},
                 details.operations.empty() ? kUnused : named(details.operations.nameOf(operation))},
                {"stream",
                 {{kStreamShift + 1, kStreamShift}},
                 details.hasStream(operation) ? "the geometry stream" : kUnused}};
    }

private:
    struct Details {
        Symbols operations;
        bool streams = false;

        /// Operation 0 does nothing, and so has no stream.
        [[nodiscard]] bool hasStream(uint32_t operation) const { return streams && operation != 0; }
    };

    /// The ids that have no room for an operation share the details of 0, which is no message.
    [[nodiscard]] const Details& detailsOf(uint32_t id) const {
        return details_[id <= kMaxNarrowId ? id : 0];
    }

    static uint32_t pack(uint32_t id, uint32_t operation, uint32_t stream) {
        return id | (operation << kOperationShift) | (stream << kStreamShift);
    }

    bool check(Parser& parser, uint32_t id, std::optional<uint32_t> operation, bool hasStream) const {
        const Details& details = detailsOf(id);
        const std::string_view name = names_.nameOf(id);
        if (details.operations.empty())
            return !operation || parser.fail(parser.operandSpan(), "{} takes no operation", name);
        if (!operation || details.operations.nameOf(*operation).empty()) {
            return parser.fail(parser.operandSpan(), "{} needs one of the operations {}", name,
                               details.operations.listed());
        }
        return !hasStream || details.hasStream(*operation) ||
               parser.fail(parser.operandSpan(), "{} takes no stream", details.operations.nameOf(*operation));
    }

    Symbols names_;
    bool wide_;  ///< The id has eight bits, which cover those of the operation.
    uint32_t maxId_;
    std::array<Details, kMaxNarrowId + 1> details_;
};

}  // namespace

std::unique_ptr<OperandKind> makeMessage(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "messages", "wide"});
    return std::make_unique<Message>(settings);
}

}  // namespace isax::amdgpu
