#include "core/operands/amdgpu/constants.h"
#include "core/codec/isa.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/model/bits.h"

namespace isax::amdgpu {
namespace {

constexpr uint32_t kBothHalves = 0x10001;
constexpr uint32_t kZeroCode = 128;
constexpr uint32_t kFirstFloatCode = 240;
constexpr uint32_t kInverseTwoPiCode = 248;

struct InlineFloat {
    std::string_view text;
    uint16_t half;
    uint32_t single;
    uint64_t wide;
};

constexpr std::array<InlineFloat, 9> kInlineFloats{{
    {"0.5", 0x3800, 0x3f000000, 0x3fe0000000000000},
    {"-0.5", 0xb800, 0xbf000000, 0xbfe0000000000000},
    {"1.0", 0x3c00, 0x3f800000, 0x3ff0000000000000},
    {"-1.0", 0xbc00, 0xbf800000, 0xbff0000000000000},
    {"2.0", 0x4000, 0x40000000, 0x4000000000000000},
    {"-2.0", 0xc000, 0xc0000000, 0xc000000000000000},
    {"4.0", 0x4400, 0x40800000, 0x4010000000000000},
    {"-4.0", 0xc400, 0xc0800000, 0xc010000000000000},
    {"0.15915494", 0x3118, 0x3e22f983, 0x3fc45f306dc9c882},
}};
constexpr std::string_view kWideInverseTwoPi = "0.15915494309189532";

constexpr bool isWide(ValueType type) {
    return type == ValueType::B64 || type == ValueType::F64;
}

constexpr bool readsHalves(ValueType type) {
    return type == ValueType::F16 || type == ValueType::PackedF16;
}

/// As a signed or an unsigned number.
constexpr bool fits(int64_t value, unsigned width) {
    return value >= -(int64_t{1} << (width - 1)) && value < (int64_t{1} << width);
}

/// Rounds to a narrower IEEE format. Empty on overflow, and on a subnormal result that is not exact.
std::optional<uint32_t> narrow(double value, int exponentBits, int fractionBits) {
    const uint32_t sign = std::signbit(value) ? 1U << (exponentBits + fractionBits) : 0;
    if (value == 0) return sign;
    if (!std::isfinite(value)) return std::nullopt;
    const int minExponent = 2 - (1 << (exponentBits - 1));
    const int exponent = std::max(std::ilogb(value), minExponent);
    const double scaled = std::ldexp(std::abs(value), fractionBits - exponent);
    const double rounded = std::nearbyint(scaled);
    const uint64_t bits =
        (static_cast<uint64_t>(exponent - minExponent) << fractionBits) + static_cast<uint64_t>(rounded);
    const bool overflows = (bits >> fractionBits) >= lowMask(exponentBits);
    const bool underflows = (bits >> fractionBits) == 0 && rounded != scaled;
    if (overflows || underflows) return std::nullopt;
    return sign | static_cast<uint32_t>(bits);
}

std::optional<uint32_t> toHalf(double value) {
    return narrow(value, 5, 10);
}

std::optional<uint32_t> toSingle(double value) {
    return narrow(value, 8, 23);
}

float fromHalf(uint64_t bits) {
    const int exponent = static_cast<int>((bits >> 10) & 31U);
    const auto fraction = static_cast<float>(bits & lowMask(10));
    float magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    if (exponent == 31) magnitude = fraction == 0 ? INFINITY : NAN;
    return (bits & 0x8000U) != 0 ? -magnitude : magnitude;
}

std::string numberText(ValueType type, uint64_t bits, bool bfloat) {
    switch (type) {
        case ValueType::B16:
            return std::to_string(signExtend(bits, 16));
        case ValueType::B32:
            return std::to_string(signExtend(bits, 32));
        case ValueType::B64:
            return std::to_string(static_cast<int64_t>(bits));
        case ValueType::F16:
            if (bfloat)
                return fmt::format("{} (bf16)", std::bit_cast<float>(static_cast<uint32_t>(bits << 16)));
            return fmt::format("{} (f16)", fromHalf(bits));
        case ValueType::F32:
            return fmt::format("{} (f32)", std::bit_cast<float>(static_cast<uint32_t>(bits)));
        case ValueType::F64:
            return fmt::format("{} (f64)", std::bit_cast<double>(bits));
        case ValueType::PackedB16:
        case ValueType::PackedF16:
            break;
    }
    const ValueType half = type == ValueType::PackedB16 ? ValueType::B16 : ValueType::F16;
    return fmt::format("low {}, high {}", numberText(half, bits & lowMask(16), bfloat),
                       numberText(half, bits >> 16, bfloat));
}

/// The inline 1/(2 pi) is cut short, where any other value is rounded.
std::optional<uint32_t> toBfloat(double value) {
    const uint32_t inverseTwoPi = kInlineFloats.back().single;
    return toSingle(value) == inverseTwoPi ? inverseTwoPi >> 16 : narrow(value, 8, 7);
}

std::nullopt_t refuse(Parser& parser, std::string_view why) {
    parser.fail(parser.operandSpan(), "{} {}", parser.written(parser.operandSpan()), why);
    return std::nullopt;
}

}  // namespace

ValueType valueTypeFrom(const Setting& name) {
    constexpr std::array<std::string_view, 8> kNames{"b16", "f16", "b32",   "f32",
                                                     "b64", "f64", "v2b16", "v2f16"};
    const auto* found = std::ranges::find(kNames, name.text());
    if (found == kNames.end()) name.reject("'" + name.text() + "' is not a type of value");
    return static_cast<ValueType>(found - kNames.begin());
}

std::optional<Number> takeNumber(Parser& parser, bool betweenBars) {
    const uint32_t start = parser.tokenStart();
    const bool negative = parser.take('-');
    if (const auto real = parser.takeReal()) return Number{negative ? -*real : *real};
    parser.moveTo(start);
    const auto integer = betweenBars ? parser.term() : parser.expression();
    if (!integer) return std::nullopt;
    return Number{std::nullopt, *integer};
}

bool setSharedLiteral(Parser& parser, const Operand& operand, unsigned part, uint32_t value) {
    const uint32_t earlier = parser.instruction().get(operand, part);
    if (!parser.isSet(operand, part) || earlier == value) return parser.set(operand, part, value);
    return parser.fail(parser.operandSpan(),
                       "an instruction has room for one literal, and it already holds {:#x}", earlier);
}

std::optional<uint32_t> Constants::inlineCode(uint64_t bits) const {
    const unsigned narrowWidth = type_ == ValueType::F16 ? 16 : 32;
    const int64_t integer = signExtend(bits, isWide(type_) ? 64 : narrowWidth);
    if (integer >= kMinInline && integer <= kMaxInline) {
        return static_cast<uint32_t>(kZeroCode + (integer >= 0 ? integer : kMaxInline - integer));
    }
    for (uint32_t index = 0; index < floatCount_; ++index) {
        const InlineFloat& known = kInlineFloats[index];
        const uint32_t half = bfloat_ ? known.single >> 16 : known.half;
        const uint32_t halves = splat_ ? half * kBothHalves : half;
        const uint32_t narrowBits = readsHalves(type_) ? halves : known.single;
        if (bits == (isWide(type_) ? known.wide : narrowBits)) return kFirstFloatCode + index;
    }
    return std::nullopt;
}

std::optional<Constant> Constants::encode(Parser& parser, const Number& number) const {
    if (!number.real) return encodeInteger(parser, number);
    const double magnitude = number.abs ? std::abs(*number.real) : *number.real;
    return encodeReal(parser, number.neg ? -magnitude : magnitude);
}

std::optional<Constant> Constants::encodeInteger(Parser& parser, const Number& number) const {
    auto bits = static_cast<uint32_t>(number.integer);
    if (isWide(type_)) {
        Constant constant{inlineCode(static_cast<uint64_t>(number.integer))};
        if (fits(number.integer, 32)) constant.literal = bits;
        if (constant.inlineCode) return constant;
        if (!constant.literal)
            return refuse(parser, "is not an inline constant, and a literal has only 32 bits");
        // The literal of a double is its upper half.
        if (type_ == ValueType::F64) constant.inlineCode = inlineCode(uint64_t{bits} << 32);
        return constant;
    }
    const unsigned width = type_ == ValueType::B16 || type_ == ValueType::F16 ? 16 : 32;
    if (!fits(number.integer, width)) {
        return refuse(parser, width == 16 ? "does not fit in 16 bits" : "does not fit in 32 bits");
    }
    if (type_ == ValueType::F16) bits &= lowMask(width);
    if (number.abs) bits &= lowMask(width - 1);
    if (number.neg) bits ^= 1U << (width - 1);
    return Constant{inlineCode(bits), bits};
}

std::optional<Constant> Constants::encodeReal(Parser& parser, double value) const {
    if (isWide(type_)) {
        const auto bits = std::bit_cast<uint64_t>(value);
        const auto code = inlineCode(bits);
        if (type_ == ValueType::B64) {
            if (code) return Constant{code};
            return refuse(parser,
                          "is not an inline constant, and a 64-bit integer takes no other real number");
        }
        const auto upper = static_cast<uint32_t>(bits >> 32);
        if (code) return Constant{code, upper};
        if (static_cast<uint32_t>(bits) != 0) {
            parser.findings().warn("a literal holds only the upper 32 bits of a double, so {} becomes {}",
                                   value, std::bit_cast<double>(uint64_t{upper} << 32));
        }
        return Constant{inlineCode(uint64_t{upper} << 32), upper};
    }
    const auto half = bfloat_ ? toBfloat(value) : toHalf(value);
    if ((type_ == ValueType::B16 || readsHalves(type_)) && !half) {
        return refuse(parser, "is too large or too small for a 16-bit float");
    }
    const auto bits = readsHalves(type_) ? half : toSingle(value);
    if (!bits) return refuse(parser, "is too large or too small for a 32-bit float");
    const Constant constant{inlineCode(*bits), bits};
    if (type_ == ValueType::B16 && !constant.inlineCode) {
        parser.findings().warn(
            "a 16-bit integer operand reads only the low half of the float {}, which is {:#x}", value,
            *bits & lowMask(16));
    }
    return constant;
}

bool Constants::variesByTarget(unsigned code) const {
    if (type_ == ValueType::F16) return !bfloat_ && code >= kFirstFloatCode;
    return code == kInverseTwoPiCode && (type_ == ValueType::B32 || type_ == ValueType::F32);
}

bool Constants::choosesInline(Parser& parser, const Constant& constant) const {
    if (!lacksHalves_ || constant.inlineCode < kFirstFloatCode) return constant.inlineCode.has_value();
    if (parser.portable()) return false;
    parser.findings().warn(
        "this target's inline floats have 32 bits, so a 16-bit operand reads zero; write lit({})",
        parser.written(parser.operandSpan()));
    return true;
}

ConstantReading Constants::read(uint64_t bits) const {
    const unsigned narrowWidth = type_ == ValueType::B16 || type_ == ValueType::F16 ? 16 : 32;
    if (!isWide(type_)) bits &= lowMask(narrowWidth);
    return {
        .width = isWide(type_) ? 64 : narrowWidth, .bits = bits, .number = numberText(type_, bits, bfloat_)};
}

std::optional<ConstantReading> Constants::readInline(unsigned code) const {
    if (const int64_t step = int64_t{code} - kZeroCode; step >= 0 && step <= kMaxInline - kMinInline) {
        ConstantReading reading = read(static_cast<uint64_t>(step <= kMaxInline ? step : kMaxInline - step));
        if (step != 0 && (isFloat(type_) || readsHalves(type_)))
            reading.note = "An integer is not converted: its bits are read as a float.";
        return reading;
    }
    if (code - kFirstFloatCode >= floatCount_) return std::nullopt;
    const InlineFloat& known = kInlineFloats[code - kFirstFloatCode];
    if (isWide(type_)) return read(known.wide);
    if (splat_) return read(uint64_t{known.half} * kBothHalves);
    if (bfloat_) return read(known.single >> 16);
    const bool half = readsHalves(type_) && !lacksHalves_;
    ConstantReading reading = read(half ? known.half : known.single);
    if (!half && reading.width == 16) reading.note = "This operand reads the low half of the 32-bit float.";
    return reading;
}

ConstantReading Constants::readLiteral(const Isa& isa, const Layout& layout, uint32_t literal) const {
    ConstantReading reading = read(type_ == ValueType::F64 ? uint64_t{literal} << 32 : literal);
    reading.literal = true;
    reading.busReads =
        std::ranges::any_of(
            layout.rules,
            [&](uint16_t rule) { return isa.tables().rules[rule].textOr("kind") == "constant_bus"; })
            ? 1
            : 0;
    if (type_ == ValueType::F64)
        reading.note = "The literal is the high half of the double; the low half is zero.";
    if (type_ == ValueType::B64 && literal > INT32_MAX) {
        reading.note =
            fmt::format("That is for an unsigned operand. A signed one extends the sign and reads {}.",
                        signExtend(literal, 32));
    }
    return reading;
}

bool Constants::printInline(Printer& printer, unsigned code) const {
    TextBuffer& text = printer.text();
    if (const int64_t step = int64_t{code} - kZeroCode; step >= 0 && step <= kMaxInline - kMinInline) {
        text.putDecimal(step <= kMaxInline ? step : kMaxInline - step);
        return true;
    }
    const unsigned index = code - kFirstFloatCode;
    if (index >= floatCount_) return false;
    const InlineFloat& known = kInlineFloats[index];
    if (code == kInverseTwoPiCode && isWide(type_)) {
        text.put(kWideInverseTwoPi);
    } else if (splat_) {
        // A real number would be read back as the low half alone.
        text.putHex(uint64_t{known.half} * kBothHalves);
    } else if (printer.portable() && lacksHalves_) {
        text.put('0');
    } else if (printer.portable() && variesByTarget(code)) {
        text.putHex(readsHalves(type_) ? known.half : known.single);
    } else {
        text.put(known.text);
    }
    return true;
}

void Constants::printLiteral(Printer& printer, const Operand& operand, uint32_t literal) const {
    TextBuffer& text = printer.text();
    auto code = inlineCode(literal);
    if (!code && type_ == ValueType::F64) code = inlineCode(uint64_t{literal} << 32);
    const bool inlined = code && !(printer.portable() && variesByTarget(*code));
    if (inlined) text.put("lit(");
    if (literal <= lowMask(16) || (type_ != ValueType::B16 && type_ != ValueType::F16)) {
        text.putHex(literal);
    } else if (type_ == ValueType::B16 && fits(signExtend(literal, 32), 16)) {
        text.putDecimal(signExtend(literal, 32));
    } else if (const auto real = std::bit_cast<float>(literal); type_ == ValueType::B16 && toHalf(real)) {
        const std::string digits = fmt::format("{}", double{real});
        text.put(digits);
        if (digits.find_first_of(".e") == std::string::npos) text.put(".0");
    } else {
        text.putHex(literal & lowMask(16));
        printer.findings().flag(Status::Noncanonical, &operand,
                                "a 16-bit operand ignores the upper half of LITERAL, which is not zero");
    }
    if (inlined) text.put(')');
}

}  // namespace isax::amdgpu
