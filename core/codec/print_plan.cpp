#include "core/codec/print_plan.h"

#include "core/codec/isa.h"
#include "core/codec/operand_texts.h"

namespace isax {
namespace {

using Action = PrintStep::Action;

class Planner {
public:
    Planner(const Isa& isa, const Layout& layout) : isa_(isa), layout_(layout) {}

    std::vector<PrintStep> plan() {
        addPieces(0, layout_.syntax.size());
        if (!text_.empty()) add(Action::None);
        for (const Operand& operand : layout_.operands) {
            if (!operand.modifier) continue;
            const std::string key = operand.keys.empty() ? "" : operand.keys.front() + ":";
            text_ = " " + key;
            add(operand.alwaysPrinted || operand.required ? Action::Operand : Action::Modifier, &operand);
            steps_.back().keyLength = static_cast<uint8_t>(key.size());
        }
        return std::move(steps_);
    }

private:
    void add(Action action, const Operand* operand = nullptr) {
        for (; text_.size() > ShortText::kCapacity; text_.erase(0, ShortText::kCapacity)) {
            steps_.push_back({ShortText(std::string_view(text_).substr(0, ShortText::kCapacity))});
        }
        steps_.push_back({.text = ShortText(text_),
                          .action = action,
                          .operand = operand,
                          .kind = operand != nullptr ? &isa_.kindOf(*operand) : nullptr});
        text_.clear();
    }

    void addPieces(size_t first, size_t end) {
        for (size_t at = first; at < end; ++at) {
            const Piece& piece = layout_.syntax[at];
            if (piece.type == Piece::Type::Operand) {
                add(Action::Operand, &layout_.operands[piece.index]);
            } else if (piece.type == Piece::Type::Text) {
                text_ += piece.text;
            } else if (piece.type == Piece::Type::Space) {
                text_ += ' ';
            } else if (piece.type != Piece::Type::AlwaysShown) {
                if (piece.type == Piece::Type::Optional) addGroup(at + 1, piece.index);
                at = piece.index - 1U;
            }
        }
    }

    void addGroup(size_t first, size_t end) {
        add(Action::Group);
        const size_t opening = steps_.size() - 1;
        addPieces(first, end);
        if (!text_.empty()) add(Action::None);
        steps_[opening].groupEnd = static_cast<uint16_t>(steps_.size());
    }

    const Isa& isa_;
    const Layout& layout_;
    std::vector<PrintStep> steps_;
    std::string text_;
};

}  // namespace

std::vector<PrintStep> planPrinting(const Isa& isa, const Layout& layout, OperandTexts& texts) {
    std::vector<PrintStep> steps = Planner(isa, layout).plan();
    for (PrintStep& step : steps) {
        if (step.operand == nullptr) continue;
        step.texts = texts.of(isa, layout, *step.operand);
        step.field = step.operand->parts[0];
        for (const FieldIndex field : std::span(step.operand->parts).subspan(1)) {
            if (field != kNoField && !layout.trails(field)) step.otherParts |= 1U << field;
        }
    }
    return steps;
}

}  // namespace isax
