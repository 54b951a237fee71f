#include "core/operands/arm/block_kind.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// The `eq` of an instruction in an IT block, or the `t` or `e` of one in a VPT block. It has no bits: the
/// block decides it, and the text must agree.
class BlockSuffix final : public OperandKind {
public:
    explicit BlockSuffix(const Setting& settings)
        : kind_(blockKindOf(settings)),
          onlyInside_(settings.booleanOr("only_inside")),
          silent_(settings.booleanOr("silent")) {
        settings.allowOnly({"kind", "doc", "block", "only_inside", "silent"});
    }

    // A wrong suffix is a finding and not a failure. The other operands then still decide which form was
    // meant, as they must: `vcvtne` is `vcvt` and `ne`, or `vcvtn` and `e`.
    bool parse(Parser& parser, const Operand& operand) const override {
        if (silent_) return true;
        if (onlyInside_ && parser.context().block.kind != kind_) {
            if (!parser.explaining()) return false;
            flagOutside(parser.findings(), operand);
        }
        std::string_view suffix = peekSuffix(parser);
        if (suffix.empty() && !parser.context().block.open()) return true;
        const std::optional<uint8_t> condition = conditionCode(suffix);
        if (!condition && suffix != "t" && suffix != "e") suffix = {};
        parser.skip(suffix.size());

        const std::string_view meant = !condition              ? suffix
                                       : *condition == kAlways ? ""
                                                               : conditionName(*condition);
        const std::string_view due = dueIn(parser.context().block);
        if (meant != due) refuse(parser, operand, suffix, due);
        return true;
    }

    bool omit(Parser& /*parser*/, const Operand& /*operand*/) const override { return true; }

    void print(Printer& printer, const Operand& operand) const override {
        if (onlyInside_ && printer.context().block.kind != kind_) flagOutside(printer.findings(), operand);
        constexpr uint8_t kNever = 15;
        if (printer.context().block.kind == kind_ && printer.context().block.conditions[0] == kNever) {
            printer.findings().flag(Status::Unpredictable, &operand,
                                    "the open block gives this place no condition");
        }
        printer.text().put(dueIn(printer.context().block));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return kind_ == Block::Kind::It ? "the condition that an IT block gives this place"
                                        : "t or e, as a VPT block gives this place";
    }

    [[nodiscard]] Block::Kind servesBlock() const override { return kind_; }

private:
    static void flagOutside(Findings& findings, const Operand& operand) {
        findings.flag(Status::Invalid, &operand,
                      "outside an IT block the 16-bit encoding sets the flags, and is written with s");
    }

    [[nodiscard]] std::string_view dueIn(const Block& block) const {
        if (block.kind != kind_ || silent_) return {};
        const uint8_t condition = block.conditions[0];
        if (kind_ == Block::Kind::Vpt) return condition == 0 ? "t" : "e";
        return condition == kAlways ? "" : conditionName(condition);
    }

    void refuse(Parser& parser, const Operand& operand, std::string_view suffix, std::string_view due) const {
        Findings& findings = parser.findings();
        const std::string& name = parser.instruction().form->name;
        const Block& block = parser.context().block;
        const bool vector = kind_ == Block::Kind::Vpt;
        if (!suffix.empty() && (suffix.size() == 1) != vector) {
            findings.flag(Status::Invalid, &operand, "{} cannot take the suffix {}: it is predicated by {}",
                          name, suffix, vector ? "a VPT block, not by IT" : "an IT block, not by VPT");
        } else if (block.kind != kind_) {
            findings.flag(Status::Invalid, &operand,
                          "the suffix {} is only allowed in {} block, and none is open", suffix,
                          vector ? "a VPT" : "an IT");
        } else {
            findings.flag(Status::Invalid, &operand, "this place in the {} block needs the suffix {}",
                          block.name(), due.empty() ? "al" : due);
        }
    }

    Block::Kind kind_;
    bool onlyInside_;
    bool silent_;  ///< The instruction runs whatever the block says, so it takes no suffix.
};

}  // namespace

std::unique_ptr<OperandKind> makeBlockSuffix(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<BlockSuffix>(settings);
}

}  // namespace isax::arm
