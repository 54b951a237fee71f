#include <algorithm>

#include "core/codec/explaining.h"
#include "core/model/bits.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kByte = 1;

/// An element's value built from one byte. Part 0 is `cmode`, which says where the byte goes and so tells
/// instructions apart.
class VectorImmediate final : public OperandKind, public PackedKind {
public:
    explicit VectorImmediate(const Setting& settings)
        : bits_(static_cast<unsigned>(settings.at("bits").integer())),
          inverted_(settings.booleanOr("inverted")),
          eitherSign_(settings.booleanOr("either_sign")) {
        settings.allowOnly({"kind", "doc", "bits", "modes", "inverted", "either_sign"});
        if (bits_ != 8 && bits_ != 16 && bits_ != 32 && bits_ != 64)
            settings.reject("bits is 8, 16, 32 or 64");
        for (const Setting& mode : settings.at("modes").children) {
            modes_.push_back(static_cast<uint32_t>(mode.integer()));
            if (modes_.back() > 14 || shiftOf(modes_.back()) >= bits_) mode.reject("not a mode of this size");
        }
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::optional<int64_t> written = takeConstant(parser, operand);
        if (!written) return false;
        const std::optional<uint64_t> element = toElement(*written);
        const std::optional<Encoding> encoding = element ? encode(*element) : std::nullopt;
        if (encoding)
            return parser.set(operand, encoding->mode) && parser.set(operand, kByte, encoding->byte);
        if (!parser.explaining()) return false;
        const TextSpan span = parser.operandSpan();
        if (!element) {
            return parser.fail(span, "{} is out of range: an element holds 0 to {:#x}", parser.written(span),
                               ones());
        }
        return parser.fail(span, "{} cannot be encoded: it must be {}", parser.written(span), patterns());
    }

    void print(Printer& printer, const Operand& operand) const override {
        const Encoding encoding{printer.get(operand), printer.get(operand, kByte)};
        if (!admits(encoding.mode)) {
            printer.reserved(operand);
            return;
        }
        const uint64_t element = expand(encoding);
        printer.text().put('#');
        printer.text().putHex(element);
        const uint32_t chosen = encode(element).value_or(encoding).mode;
        if (chosen != encoding.mode) {
            printer.findings().flag(Status::Noncanonical, &operand, "{} is {}, and {:#x} assembles with {}",
                                    printer.fieldName(operand), encoding.mode, element, chosen);
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("a constant that is {}", patterns());
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"byte"}; }
    [[nodiscard]] bool admits(uint32_t value) const override { return std::ranges::contains(modes_, value); }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        const Encoding encoding{instruction.get(operand), instruction.get(operand, kByte)};
        return {{"mode",
                 {{3, 0}},
                 bits_ == 64 ? "each bit fills a byte"
                             : fmt::format("shifted left by {}{}", shiftOf(encoding.mode),
                                           fillsWithOnes(encoding.mode) ? ", with ones below" : "")},
                {"byte",
                 {{7, 0}},
                 fmt::format("gives {:#x} in each {}-bit element", flipped(expand(encoding)), bits_),
                 kByte}};
    }

private:
    struct Encoding {
        uint32_t mode = 0;
        uint32_t byte = 0;
    };

    [[nodiscard]] uint64_t ones() const { return ~uint64_t{0} >> (64 - bits_); }
    [[nodiscard]] uint64_t flipped(uint64_t element) const { return inverted_ ? element ^ ones() : element; }

    [[nodiscard]] std::optional<uint64_t> toElement(int64_t written) const {
        const auto value = static_cast<uint64_t>(written);
        if (value <= ones()) return value;
        if (!eitherSign_) return std::nullopt;
        // A negative value, or the same as a 32-bit word: the bits above the element are all ones.
        const bool fits = (value | ones()) == ~uint64_t{0} || (value | ones()) == lowMask(32);
        return fits ? std::optional(value & ones()) : std::nullopt;
    }

    static bool fillsWithOnes(uint32_t mode) { return mode == 12 || mode == 13; }
    static unsigned shiftOf(uint32_t mode) {
        if (fillsWithOnes(mode)) return 8 * (mode - 11);
        return mode < 12 ? 8 * ((mode >> 1) & 3U) : 0;
    }

    [[nodiscard]] uint64_t expand(Encoding encoding) const {
        uint64_t element = 0;
        if (bits_ == 64) {
            for (unsigned bit = 0; bit < 8; ++bit)
                element |= (uint64_t{0xff} * ((encoding.byte >> bit) & 1U)) << (8 * bit);
        } else {
            const unsigned shift = shiftOf(encoding.mode);
            element = (encoding.byte << shift) | (fillsWithOnes(encoding.mode) ? lowMask(shift) : 0);
        }
        return flipped(element);
    }

    [[nodiscard]] std::optional<Encoding> encode(uint64_t element) const {
        const uint64_t stored = flipped(element);
        for (const uint32_t mode : modes_) {
            Encoding encoding{mode};
            if (bits_ == 64) {
                for (unsigned bit = 0; bit < 8; ++bit) encoding.byte |= ((stored >> (8 * bit)) & 1U) << bit;
            } else {
                encoding.byte = (stored >> shiftOf(mode)) & 0xffU;
            }
            if (expand(encoding) == element) return encoding;
        }
        return std::nullopt;
    }

    /// "0x00XY or 0xXY00"
    [[nodiscard]] std::string patterns() const {
        if (bits_ == 64) return "made of the bytes 0x00 and 0xff";
        std::vector<std::string> texts;
        for (const uint32_t mode : modes_) {
            std::string digits = fmt::format("{:0{}x}", expand({mode, 0}), bits_ / 4);
            texts.push_back("0x" + digits.replace(digits.size() - 2 - shiftOf(mode) / 4, 2, "XY"));
        }
        return oneOf(texts);
    }

    unsigned bits_;
    bool inverted_;
    bool eitherSign_;
    std::vector<uint32_t> modes_;
};

}  // namespace

std::unique_ptr<OperandKind> makeVectorImmediate(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<VectorImmediate>(settings);
}

}  // namespace isax::arm
