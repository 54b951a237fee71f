#include "core/loops/rewrite.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/meaning.h"

namespace isax::loops {
namespace {

constexpr int kWideBytes = 4;

bool statesDistance(std::string_view statement) {
    const std::string_view last = statement.substr(statement.find_last_of(" \t,") + 1);
    return last.find_first_of("#+-]") != std::string_view::npos ||
           last.find_first_not_of("0123456789") == std::string_view::npos || last.starts_with("0x");
}

}  // namespace

class Rewriter::Edits {
public:
    Edits(const Rewriter& rewriter, const Conversion& conversion)
        : rewriter_(rewriter), program_(rewriter.program_), source_(program_.source()), loop_(conversion) {
        const size_t end = source_.find('\n', loop_.body.front().placed->offset);
        newLine_ = end != std::string_view::npos && source_[end - 1] == '\r' ? "\r\n\t" : "\n\t";
    }

    std::expected<std::vector<SourceEdit>, LoopNote> make() && {
        writeStart();
        const int savedOutside = saved_;
        for (size_t index = 0; index + 1 < loop_.body.size(); ++index) {
            const Step& step = loop_.body[index];
            if (step.placed->offset >= loop_.body[index + 1].placed->offset)
                refuse(step, "its lines are not written out in order");
            if (rewriter_.keepsAddresses_ && step.relative)
                refuse(step, "this line would move, and addresses here are written as distances");
            if (step.opens.kind == Block::Kind::Vpt) {
                writeBlock(index);
            } else if (!step.inVectorBlock() &&
                       (step.traits.makesTailPredicate || &step == loop_.decrement)) {
                remove(step);
            }
        }
        writeEnd(saved_ - savedOutside);
        if (refusal_) return std::unexpected(*refusal_);
        std::ranges::stable_sort(edits_, {}, &SourceEdit::offset);
        return std::move(edits_);
    }

private:
    using Change = std::pair<std::string_view, std::string>;

    void refuse(const Step& step, std::string_view why) {
        if (!refusal_) refusal_ = {step.line(), fmt::format("the loop cannot be rewritten: {}", why)};
    }

    /// The statement as it was written, with operands replaced from the last to the first; "" is the
    /// mnemonic.
    std::string changed(const Step& step, std::initializer_list<Change> changes) {
        const Program::Scope scope(program_, *step.placed);
        std::string text = scope.expand(program_.textOf(*step.placed));
        const auto assembled = scope.assemble(program_.textOf(*step.placed));
        for (const auto& [name, replacement] : changes) {
            const Operand* operand = assembled ? assembled->instruction.layout->findOperand(name) : nullptr;
            if (!assembled || (operand == nullptr && !name.empty())) {
                refuse(step, "this line is not understood");
                break;
            }
            const TextSpan span =
                name.empty() ? assembled->spans.mnemonic : assembled->spans.operands[operand->index];
            text.replace(span.begin, span.end - span.begin, replacement);
        }
        return text;
    }

    void replace(const Step& step, std::string text) {
        edits_.push_back({step.line(), step.placed->offset, step.placed->length, std::move(text)});
    }

    void insertBefore(const Step& step, const std::string& text) {
        edits_.push_back({step.line(), step.placed->offset, 0, text + newLine_});
        saved_ -= kWideBytes;
    }

    void insertAfter(const Step& step, const std::string& text) {
        size_t offset = step.placed->offset + step.placed->length;
        const std::string_view rest = source_.substr(offset, source_.find_first_of("\r\n", offset) - offset);
        const std::string_view next = rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
        if (next.starts_with(program_.isa().dialect().comments.front())) offset += rest.size();
        edits_.push_back({step.line(), static_cast<uint32_t>(offset), 0, newLine_ + text});
    }

    void remove(const Step& step) {
        const Placed& placed = *step.placed;
        saved_ += static_cast<int>(placed.size);
        const size_t begin = source_.find_last_not_of(" \t", placed.offset - 1);
        const size_t end = source_.find_first_not_of(" \t\r", placed.offset + placed.length);
        if (placed.offset == 0 || begin == std::string_view::npos || end == std::string_view::npos ||
            source_[begin] != '\n' || source_[end] != '\n')
            return replace(step, "");
        edits_.push_back(
            {placed.line, static_cast<uint32_t>(begin + 1), static_cast<uint32_t>(end - begin), ""});
    }

    void writeStart() {
        const Step& before = *loop_.before;
        const std::string count = fmt::format("r{}", loop_.countRegister);
        if (loop_.start == &before) {
            const Form& form = before.traits.branch ? *rewriter_.guardedStart_ : *rewriter_.start_;
            return replace(
                before,
                changed(before, {{"rn", count}, {"", fmt::format("{}.{}", form.name, loop_.elementBits)}}));
        }
        const std::vector<OperandText> operands{
            {"dt", std::to_string(loop_.elementBits)}, {"lr", "lr"}, {"rn", count}};
        const auto start = assembleForm(program_.isa(), *rewriter_.start_, operands, {});
        if (!start) return refuse(before, start.error());
        const std::string text = textOf(program_.isa(), *start, {});
        if (loop_.start != nullptr && !rewriter_.keepsAddresses_) remove(*loop_.start);
        if (&before + 1 == loop_.body.data() && before.fallsThrough()) {
            insertAfter(before, text);
            saved_ -= kWideBytes;
        } else if (!before.fallsThrough() && !rewriter_.keepsAddresses_) {
            insertBefore(before, text);
        } else {
            refuse(before, "this branch enters it, and leaves no place for its start");
        }
    }

    void writeBlock(size_t index) {
        const Step& opener = loop_.body[index];
        const Step* firstKept = nullptr;
        bool freed = false;
        std::string letters;
        for (size_t member = index + 1;
             member <= index + opener.opens.remaining && member < loop_.body.size(); ++member) {
            const Step& step = loop_.body[member];
            const bool isElse = step.placed->block.conditions[0] != 0;
            if (step.traits.makesTailPredicate) {
                if (isElse || letters.ends_with('e'))
                    refuse(step, "this line shares its block with an else place");
                remove(step);
            } else if (loop_.maskedByCountAlone[member]) {
                freed = true;
                replace(step, changed(step, {{"vpt", ""}}));
            } else {
                if (firstKept == nullptr) firstKept = &step;
                letters += isElse ? 'e' : 't';
            }
        }
        if (letters.size() == opener.opens.remaining) return;
        const bool compares = (opener.reads & kPredicate) == 0;
        if (letters.starts_with('e') || (compares && letters.empty()))
            return refuse(opener, "no block can hold what would be left of this one");
        if (firstKept == nullptr) return remove(opener);
        const std::string shorter = changed(opener, {{"mask", letters.substr(1)}});
        if (!freed) return replace(opener, shorter);
        remove(opener);
        insertBefore(*firstKept, shorter);
    }

    void writeEnd(int savedInside) {
        const Step& end = loop_.body.back();
        const Change name{"", rewriter_.end_->name};
        if (statesDistance(program_.textOf(*end.placed))) {
            const auto length = static_cast<int>(end.placed->address - end.target.value_or(0));
            replace(end, changed(end, {{"label", fmt::format(".-{}", length - savedInside)}, name}));
        } else {
            replace(end, changed(end, {name}));
        }
        const Dialect& dialect = program_.isa().dialect();
        for (; rewriter_.keepsAddresses_ && saved_ > 0; saved_ -= dialect.unitBytes)
            insertAfter(end, dialect.padding);
    }

    const Rewriter& rewriter_;
    const Program& program_;
    std::string_view source_;
    const Conversion& loop_;
    std::string newLine_;
    std::vector<SourceEdit> edits_;
    std::optional<LoopNote> refusal_;
    int saved_ = 0;  ///< Bytes.
};

Rewriter::Rewriter(const Program& program) : program_(program) {
    for (const Identity& identity : program.isa().tables().instructions) {
        if (!identity.hasTrait("tail_predicated")) continue;
        const Traits traits = traitsOf(identity);
        for (const Form* form : program.isa().formsOf(identity.id)) {
            if (traits.loopEnd) end_ = form;
            if (traits.loopStart) (traits.branch ? guardedStart_ : start_) = form;
        }
    }
}

void Rewriter::survey(std::span<const Step> steps) {
    keepsAddresses_ = std::ranges::any_of(steps, [&](const Step& step) {
        return step.relative && statesDistance(program_.textOf(*step.placed));
    });
}

std::expected<std::vector<SourceEdit>, LoopNote> Rewriter::rewrite(const Conversion& conversion) const {
    return Edits(*this, conversion).make();
}

}  // namespace isax::loops

namespace isax {

std::string rewriteLoops(std::string_view source, std::span<const Loop> loops) {
    std::vector<const SourceEdit*> edits;
    for (const Loop& loop : loops) {
        for (const SourceEdit& edit : loop.rewrite) edits.push_back(&edit);
    }
    std::ranges::stable_sort(edits, {}, &SourceEdit::offset);
    std::string text;
    size_t done = 0;
    for (const SourceEdit* edit : edits) {
        if (edit->offset > done) text += source.substr(done, edit->offset - done);
        text += edit->text;
        done = std::max<size_t>(done, edit->offset + edit->length);
    }
    return text.append(source.substr(done));
}

}  // namespace isax
