// The rules that say how many registers a `vgpr_range` operand has.

#include <algorithm>
#include <array>
#include <bit>

#include "core/codec/isa.h"
#include "core/operands/amdgpu/vgpr_range.h"
#include "core/rules/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

/// Zero where the form lacks the operand.
uint32_t valueOf(const Instruction& instruction, const Operand* operand) {
    return operand != nullptr ? instruction.get(*operand) : 0;
}

class CountRule : public Rule {
public:
    CountRule(const Setting& settings, const Operand& range)
        : range_(range), reason_(settings.at("doc").text()) {}

    void derive(Instruction& instruction) const final { putCount(instruction, range_, needed(instruction)); }

    void check(const Instruction& instruction, const Context& /*context*/,
               Findings& findings) const override {
        const unsigned count = needed(instruction);
        if (countOf(instruction, range_, count) == count) return;
        if (count == 0)
            return findings.flag(Status::Invalid, &range_, "{} must be off here: {}", range_.name, reason_);
        findings.flag(Status::Invalid, &range_, "{} must be {} VGPR{} here: {}", range_.name, count,
                      count == 1 ? "" : "s", reason_);
    }

private:
    [[nodiscard]] virtual unsigned needed(const Instruction& instruction) const = 0;

    const Operand& range_;
    std::string reason_;
};

class BufferAddress final : public CountRule {
public:
    BufferAddress(const Setting& settings, const Operand& range, const Layout& layout, const Isa& /*isa*/)
        : CountRule(settings, range),
          index_(layout.findOperand("idxen")),
          offset_(layout.findOperand("offen")),
          wide_(layout.findOperand("addr64")) {}

    void check(const Instruction& instruction, const Context& context, Findings& findings) const override {
        if (valueOf(instruction, wide_) != 0 && narrowCount(instruction) != 0) {
            findings.flag(Status::Invalid, wide_, "addr64 cannot be combined with idxen or offen");
        }
        CountRule::check(instruction, context, findings);
    }

private:
    [[nodiscard]] unsigned narrowCount(const Instruction& instruction) const {
        return valueOf(instruction, index_) + valueOf(instruction, offset_);
    }
    [[nodiscard]] unsigned needed(const Instruction& instruction) const override {
        return valueOf(instruction, wide_) != 0 ? 2 : narrowCount(instruction);
    }

    const Operand* index_;
    const Operand* offset_;
    const Operand* wide_;
};

class BufferData final : public CountRule {
public:
    BufferData(const Setting& settings, const Operand& range, const Layout& layout, const Isa& isa)
        : CountRule(settings, range),
          dwords_(static_cast<unsigned>(isa.classOf(range).at("counts").children.front().integer())),
          status_(layout.findOperand("tfe")) {}

private:
    [[nodiscard]] unsigned needed(const Instruction& instruction) const override {
        return dwords_ + valueOf(instruction, status_);
    }

    unsigned dwords_;
    const Operand* status_;
};

/// A scalar base takes the place of one of the address's VGPRs.
class SegmentAddress final : public CountRule {
public:
    SegmentAddress(const Setting& settings, const Operand& range, const Layout& layout, const Isa& isa)
        : CountRule(settings, range),
          dwords_(static_cast<unsigned>(isa.classOf(range).at("counts").children.back().integer())),
          base_(layout.findOperand("saddr")),
          isa_(isa) {}

private:
    [[nodiscard]] unsigned needed(const Instruction& instruction) const override {
        const bool hasBase = base_ != nullptr && isa_.kindOf(*base_).registers(instruction, *base_).file != 0;
        return dwords_ - (hasBase ? 1 : 0);
    }

    unsigned dwords_;
    const Operand* base_;
    const Isa& isa_;
};

class ImageData final : public CountRule {
public:
    ImageData(const Setting& settings, const Operand& range, const Layout& layout, const Isa& /*isa*/)
        : CountRule(settings, range),
          components_(static_cast<unsigned>(settings.integerOr("components", 0))),
          mask_(layout.findOperand("dmask")),
          packed_(settings.booleanOr("packs_d16") ? layout.findOperand("d16") : nullptr),
          status_(layout.findOperand("tfe")) {}

private:
    [[nodiscard]] unsigned needed(const Instruction& instruction) const override {
        const auto enabled = static_cast<unsigned>(std::max(1, std::popcount(valueOf(instruction, mask_))));
        const unsigned values = components_ != 0 ? components_ : enabled;
        return (valueOf(instruction, packed_) != 0 ? (values + 1) / 2 : values) +
               valueOf(instruction, status_);
    }

    unsigned components_;  ///< Zero where the mask says how many.
    const Operand* mask_;
    const Operand* packed_;
    const Operand* status_;
};

/// Another operand, such as a number format, picks the count from a list. Values past its end take the first.
class SelectedCount final : public CountRule {
public:
    SelectedCount(const Setting& settings, const Operand& range, const Layout& layout, const Isa& /*isa*/)
        : CountRule(settings, range), selector_(layout.findOperand(settings.at("by").text())) {
        for (const Setting& count : settings.at("counts").children) {
            counts_.push_back(static_cast<unsigned>(count.integer()));
        }
        if (counts_.empty()) settings.reject("counts must list at least one size");
    }

private:
    [[nodiscard]] unsigned needed(const Instruction& instruction) const override {
        const uint32_t value = valueOf(instruction, selector_);
        return counts_[value < counts_.size() ? value : 0];
    }

    const Operand* selector_;
    std::vector<unsigned> counts_;
};

/// An image's address: whole dwords such as a bias, then any derivatives, then the coordinates and any level.
class ImageAddress final : public CountRule {
public:
    ImageAddress(const Setting& settings, const Operand& range, const Layout& layout, const Isa& isa)
        : CountRule(settings, range),
          address_(range),
          leading_(static_cast<unsigned>(settings.integerOr("leading", 0))),
          trailing_(static_cast<unsigned>(settings.integerOr("trailing", 0))),
          derivativeBits_(static_cast<unsigned>(settings.integerOr("derivative_bits", 0))),
          hasCoordinates_(!settings.booleanOr("no_coordinates")),
          dimension_(layout.findOperand("dim")),
          packed_(layout.findOperand("a16")) {
        if (dimension_ == nullptr) return;
        shapes_ = SharedTables(isa.tables().tables).get<Shapes>(settings.at("dimensions"))->byDimension;
    }

    void check(const Instruction& instruction, const Context& context, Findings& findings) const override {
        // Assemblers once had no tuples of five to seven registers, so eight still stand for them.
        const unsigned count = needed(instruction);
        const bool padded = count > 4 && count < 8 && countOf(instruction, address_, count) == 8;
        if (!padded || isListed(instruction, address_)) CountRule::check(instruction, context, findings);
    }

private:
    struct Shape {
        unsigned coordinates = 0;
        unsigned axes = 0;  ///< The coordinates that have derivatives.
    };
    struct Shapes {
        explicit Shapes(const Setting& table) {
            for (const Setting& entry : table.children) {
                byDimension.at(static_cast<size_t>(entry.at("value").integer())) = {
                    static_cast<unsigned>(entry.at("coordinates").integer()),
                    static_cast<unsigned>(entry.at("axes").integer())};
            }
        }
        std::array<Shape, 8> byDimension{};
    };

    [[nodiscard]] unsigned needed(const Instruction& instruction) const override {
        const Shape shape = shapes_[valueOf(instruction, dimension_) % shapes_.size()];
        const unsigned components = (hasCoordinates_ ? shape.coordinates : 0) + trailing_;
        const unsigned derivatives = 2 * ((shape.axes * derivativeBits_ + 31) / 32);
        return leading_ + derivatives +
               (valueOf(instruction, packed_) != 0 ? (components + 1) / 2 : components);
    }

    const Operand& address_;
    unsigned leading_;
    unsigned trailing_;
    unsigned derivativeBits_;
    bool hasCoordinates_;
    const Operand* dimension_;
    const Operand* packed_;
    std::array<Shape, 8> shapes_{};
};

/// Null unless the layout has the operand, and its count is open.
template <typename Kind>
std::unique_ptr<Rule> bindTo(std::string_view name, const Setting& settings, const Layout& layout,
                             const Isa& isa) {
    const Operand* range = layout.findOperand(name);
    if (range == nullptr || isa.classOf(*range).textOr("kind") != "vgpr_range") return nullptr;
    return std::make_unique<Kind>(settings, *range, layout, isa);
}

}  // namespace

std::unique_ptr<Rule> makeBufferAddress(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc"});
    return bindTo<BufferAddress>("vaddr", settings, layout, isa);
}

std::unique_ptr<Rule> makeBufferData(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc"});
    return bindTo<BufferData>("vdata", settings, layout, isa);
}

std::unique_ptr<Rule> makeSegmentAddress(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc"});
    return bindTo<SegmentAddress>("vaddr", settings, layout, isa);
}

std::unique_ptr<Rule> makeSelectedCount(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc", "operand", "by", "counts"});
    return bindTo<SelectedCount>(settings.at("operand").text(), settings, layout, isa);
}

std::unique_ptr<Rule> makeImageAddress(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly(
        {"kind", "doc", "dimensions", "leading", "trailing", "derivative_bits", "no_coordinates"});
    return bindTo<ImageAddress>("vaddr", settings, layout, isa);
}

std::unique_ptr<Rule> makeImageData(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc", "components", "packs_d16"});
    return bindTo<ImageData>("vdata", settings, layout, isa);
}

}  // namespace isax::amdgpu
