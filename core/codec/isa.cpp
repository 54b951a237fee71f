#include "core/codec/isa.h"

#include <algorithm>
#include <deque>
#include <mutex>

#include "core/codec/form_index.h"
#include "core/codec/operand_texts.h"
#include "core/operands/kinds.h"
#include "core/rules/rules.h"

namespace isax {
namespace {

void findInitials(const Isa& isa, BoundLayout& bound) {
    const std::vector<Piece>& syntax = bound.layout.syntax;
    auto piece = syntax.begin();
    // The mnemonic ends at the first space, which is of use only if no group holds it.
    for (ptrdiff_t groupsEnd = 0; piece != syntax.end() && piece->type != Piece::Type::Space; ++piece) {
        if (piece->isGroup()) groupsEnd = std::max<ptrdiff_t>(groupsEnd, piece->index);
        if (piece + 1 != syntax.end() && piece[1].type == Piece::Type::Space &&
            piece + 1 - syntax.begin() < groupsEnd)
            return;
    }
    for (uint32_t& initials : bound.initials) {
        while (piece != syntax.end() && piece->type == Piece::Type::Space) ++piece;
        if (piece == syntax.end() || piece->type != Piece::Type::Operand) return;
        initials = isa.kindOf(bound.layout.operands[piece->index]).initials();
        if (initials == kAnyInitial || ++piece == syntax.end() || piece->text != "," ||
            isa.dialect().optionalCommas)
            return;
        ++piece;
    }
}

void bind(const Isa& isa, BoundLayout& bound, OperandTexts& texts) {
    const Layout& layout = bound.layout;
    bound.packing = Packing(layout);
    findInitials(isa, bound);
    bound.printSteps = planPrinting(isa, layout, texts);
    for (const Operand& operand : layout.operands) {
        if (operand.copy != kNoField) bound.copies.emplace_back(operand.parts[0], operand.copy);
        const OperandKind& kind = isa.kindOf(operand);
        if (kind.servesBlock() != Block::Kind::None) bound.servesBlock = kind.servesBlock();
        if (kind.opensBlocks()) bound.blockOpener = &operand;
        if (!operand.modifier) {
            bound.firstModifier = operand.index + 1;
            continue;
        }
        for (std::string& word : operand.keys.empty() ? kind.keywords(operand) : std::vector(operand.keys)) {
            bound.keywords.push_back({std::move(word), operand.index});
        }
    }
    for (const uint16_t index : layout.rules) {
        if (auto rule = makeRule(isa.tables().rules[index], layout, isa))
            bound.rules.push_back(std::move(rule));
    }
}

}  // namespace

/// What is built on first use.
struct Isa::Indexes {
    explicit Indexes(std::span<const Setting> tables) : shared(tables) {}

    SharedTables shared;
    std::mutex binding;
    std::deque<BoundLayout> layouts;
    OperandTexts texts;
    std::once_flag spellingsBuilt;
    std::string suffixedNames;
    FormIndex bySpelling;
    std::once_flag idsBuilt;
    FormIndex byId;
};

Isa::Isa(Target target, IsaTables tables, size_t layoutCount, std::function<Layout(size_t)> loadLayout)
    : target_(std::move(target)),
      tables_(std::move(tables)),
      loadLayout_(std::move(loadLayout)),
      bound_(layoutCount),
      indexes_(std::make_unique<Indexes>(tables_.tables)) {
    kinds_.resize(tables_.classes.size());
}

Isa::Isa(Target target, const IsaTables& tables)
    : Isa(std::move(target), tables, tables.layouts.size(),
          [this](size_t index) { return tables_.layouts[index]; }) {
    for (size_t index = 0; index < bound_.size(); ++index) bindLayout(index);
}

const BoundLayout& Isa::bindLayout(size_t index) const {
    const std::scoped_lock lock(indexes_->binding);
    if (const BoundLayout* ready = bound_[index].load()) return *ready;
    BoundLayout& bound = indexes_->layouts.emplace_back(BoundLayout{loadLayout_(index)});
    for (const Operand& operand : bound.layout.operands) {
        std::unique_ptr<OperandKind>& kind = kinds_[operand.operandClass];
        if (!kind) kind = makeKind(classOf(operand), indexes_->shared);
    }
    bind(*this, bound, indexes_->texts);
    bound_[index].store(&bound, std::memory_order_release);
    return bound;
}

Isa::~Isa() = default;

std::span<const Form* const> Isa::formsSpelled(std::string_view spelling) const {
    std::call_once(indexes_->spellingsBuilt, [this] {
        std::string& pool = indexes_->suffixedNames;
        size_t poolSize = 0;
        for (const Form& form : tables_.forms) {
            poolSize += form.name.size() + form.suffix.size();
            for (const std::string& name : form.otherNames) poolSize += name.size() + form.suffix.size();
        }
        pool.reserve(poolSize);  // Views into it must not move.

        std::vector<FormIndex::Entry> entries;
        entries.reserve(2 * tables_.forms.size());
        const auto add = [&](const std::string& name, const Form& form) {
            entries.emplace_back(name, &form);
            if (form.suffix.empty()) return;
            const size_t begin = pool.size();
            pool.append(name).append(form.suffix);
            entries.emplace_back(std::string_view(pool).substr(begin), &form);
        };
        for (const Form& form : tables_.forms) add(form.name, form);
        for (const Form& form : tables_.forms) {
            for (const std::string& name : form.otherNames) add(name, form);
        }
        indexes_->bySpelling.build(entries);
    });
    return indexes_->bySpelling.find(spelling);
}

std::span<const Form* const> Isa::formsOf(std::string_view id) const {
    std::call_once(indexes_->idsBuilt, [this] {
        std::vector<FormIndex::Entry> entries;
        for (const Form& form : tables_.forms) entries.emplace_back(identityOf(form).id, &form);
        for (const Form& form : tables_.forms) {
            if (form.second && form.second->instruction != form.instruction)
                entries.emplace_back(secondIdOf(form), &form);
        }
        indexes_->byId.build(entries);
    });
    return indexes_->byId.find(id);
}

const Setting& SharedTables::find(const Setting& name) const {
    const auto found = std::ranges::find(tables_, name.text(), &Setting::key);
    if (found == tables_.end()) name.reject("there is no table " + name.text() + " on this target");
    return *found;
}

}  // namespace isax
