#include "core/operands/arm/data_type.h"

#include <algorithm>
#include <charconv>

#include "core/codec/isa.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kSign = 1;

/// The types that say more about the same elements, and for which this one may stand in: `s8` and `u8` for
/// `i8`, and `i8` for `8`. LLVM leaves `f16` out of this order.
std::vector<std::string> moreExact(const std::string& name) {
    if (name == "f32") return {"f"};
    if (name == "f64") return {"d"};
    if (name[0] == 'i') return {"s" + name.substr(1), "u" + name.substr(1)};
    if (!isDigit(name[0])) return {};
    return {"i" + name, (name == "8" || name == "16" ? "p" : "f") + name};
}

/// A name as one number. No type's is too long for that.
uint64_t keyOf(std::string_view name) {
    uint64_t key = 1;
    for (const char c : name.substr(0, sizeof key - 1)) key = key << 8 | static_cast<uint8_t>(c);
    return key;
}

}  // namespace

DataType::DataType(const Setting& settings) {
    settings.allowOnly({"kind", "doc", "letters", "sizes", "also"});
    std::vector<std::string> letters = settings.wordsOf("letters");
    if (letters.empty()) letters.emplace_back();
    for (uint32_t sign = 0; sign < letters.size(); ++sign) {
        for (const Setting& size : settings.at("sizes").children) {
            unsigned bits = 0;
            std::from_chars(size.key.data(), size.key.data() + size.key.size(), bits);
            if (bits == 0) size.reject("a size is a number of bits");
            types_.push_back({letters[sign] + size.key, bits, static_cast<uint32_t>(size.integer()), sign});
        }
    }
    if (types_.empty()) settings.reject("a data type needs a size");
    for (const Setting& synonym : settings.entriesOf("also")) {
        const Type* type = named(synonym.text());
        if (type == nullptr) synonym.reject("not a type of this class");
        spellings_.push_back({synonym.key, type->bits, type->size, type->sign});
    }
    spellings_.insert(spellings_.begin(), types_.begin(), types_.end());
    // Breadth first, so that a name goes to the type that is nearest to it.
    std::vector<Type> standIns = types_;
    for (size_t index = 0; index < standIns.size(); ++index) {
        const Type type = standIns[index];
        for (const std::string& name : moreExact(type.name))
            standIns.push_back({name, type.bits, type.size, type.sign});
    }
    spellings_.insert(spellings_.end(), standIns.begin() + std::ssize(types_), standIns.end());
    for (const Type& type : spellings_) keys_.push_back(keyOf(type.name));
}

bool DataType::parse(Parser& parser, const Operand& operand) const {
    const std::string_view name = peekSuffix(parser);
    const Type* type = written(name);
    if (type == nullptr && !parser.explaining()) return false;
    parser.skip(name.size());
    if (type == nullptr) return refuse(parser, operand, name);
    if (operand.has(0) && parser.isSet(operand) && parser.instruction().get(operand) != type->size) {
        parser.findings().flag(Status::Invalid, &operand, "both types must have the same size");
        return true;
    }
    return parser.set(operand, type->size) && parser.set(operand, kSign, type->sign);
}

DataType::Offer DataType::offerOf(const Parser& parser, const Operand& operand, std::string_view name,
                                  bool sameOperands) {
    const Isa& isa = parser.isa();
    const Instruction& own = parser.instruction();
    Offer offer;
    for (const Form* form : isa.formsSpelled(own.form->name)) {
        const Layout& layout = isa.layoutOf(*form);
        const Operand* other = layout.findOperand(operand.name);
        const auto* kind = other == nullptr ? nullptr : dynamic_cast<const DataType*>(&isa.kindOf(*other));
        if (kind == nullptr) continue;
        if (sameOperands &&
            !std::ranges::equal(layout.operands, own.layout->operands, {}, &Operand::name, &Operand::name)) {
            continue;
        }
        offer.takesName |= kind->written(name) != nullptr;
        for (const Type& type : kind->types_) {
            if (!std::ranges::contains(offer.types, "." + type.name)) offer.types.push_back("." + type.name);
        }
    }
    return offer;
}

bool DataType::refuse(Parser& parser, const Operand& operand, std::string_view name) const {
    const std::string& mnemonic = parser.instruction().form->name;
    const Offer any = offerOf(parser, operand, name, false);
    const Offer alike = offerOf(parser, operand, name, true);
    if (name.empty())
        return parser.fail(parser.operandSpan(), "{} needs a type: {}", mnemonic, oneOf(any.types));
    if (!any.takesName) {
        return parser.fail(parser.operandSpan(), "{} takes {}, not .{:.20}", mnemonic, oneOf(any.types),
                           name);
    }
    if (alike.takesName)
        return parser.fail(parser.operandSpan(), ".{} does not go with the other type", name);

    // The type belongs to a form with other operands. Read on: if these operands fit, the type is the
    // mistake.
    parser.findings().flag(Status::Invalid, &operand, "with these operands {} takes {}, not .{}", mnemonic,
                           oneOf(alike.types), name);
    return parser.isSet(operand) ||
           (parser.set(operand, types_[0].size) && parser.set(operand, kSign, types_[0].sign));
}

void DataType::print(Printer& printer, const Operand& operand) const {
    const Type* type = encoded(printer.instruction(), operand);
    if (type == nullptr) {
        printer.reserved(operand);
        return;
    }
    printer.text().put(type->name);
}

std::string DataType::accepts(const Layout& /*layout*/, const Operand& /*operand*/) const {
    return oneOf(vocabulary());
}

std::vector<std::string> DataType::vocabulary() const {
    std::vector<std::string> names;
    names.reserve(types_.size());
    for (const Type& type : types_) names.push_back(type.name);
    return names;
}

bool DataType::admits(uint32_t value) const {
    return std::ranges::contains(types_, value, &Type::size);
}

unsigned DataType::elementBits(const Instruction& instruction, const Operand& operand) const {
    const Type* type = encoded(instruction, operand);
    return type == nullptr ? 0 : type->bits;
}

const DataType::Type* DataType::named(std::string_view name) const {
    const auto found =
        std::ranges::find_if(types_, [&](const Type& type) { return sameWord(type.name, name); });
    return found == types_.end() ? nullptr : &*found;
}

const DataType::Type* DataType::written(std::string_view name) const {
    const auto found = std::ranges::find(keys_, keyOf(name));
    return found == keys_.end() ? nullptr : &spellings_[found - keys_.begin()];
}

const DataType::Type* DataType::encoded(const Instruction& instruction, const Operand& operand) const {
    const uint32_t size = instruction.get(operand);
    const uint32_t sign = instruction.get(operand, kSign);
    const auto found = std::ranges::find_if(
        types_, [&](const Type& type) { return type.size == size && type.sign == sign; });
    return found == types_.end() ? nullptr : &*found;
}

std::unique_ptr<OperandKind> makeDataType(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<DataType>(settings);
}

}  // namespace isax::arm
