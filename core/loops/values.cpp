#include "core/loops/values.h"

#include <algorithm>

namespace isax::loops {
namespace {

constexpr size_t kFlagsVariable = 16;
constexpr size_t kFirstSlot = 17;
constexpr size_t kMostSlots = 64;
constexpr int kMostPasses = 24;
constexpr int kDeepestNest = 4;
constexpr size_t kMostTerms = 8;

/// At a constant offset from sp, which it leaves alone.
bool addressesStack(const Step& step) {
    return step.base == kSp && step.constant && (step.writes & general(kSp)) == 0;
}

}  // namespace

Sum Sum::plus(const Sum& other, uint32_t factor) const {
    Sum sum{constant + other.constant * factor, terms};
    for (const auto& [atom, times] : other.terms) {
        auto term = std::ranges::lower_bound(sum.terms, std::pair(atom, 0U));
        if (term == sum.terms.end() || term->first != atom) term = sum.terms.insert(term, {atom, 0});
        term->second += times * factor;
        if (term->second == 0) sum.terms.erase(term);
    }
    return sum;
}

Values::Values(const Flow& flow, std::span<const Step> routine)
    : flow_(flow), first_(routine.data()), starts_(flow.blocks.size()), ends_(flow.blocks.size()) {
    for (const Step& step : routine) {
        stackEscapes_ |= (step.reads & ~step.writes & general(kSp)) != 0 && step.base != kSp;
        if (!addressesStack(step) || !step.traits.wholeWord || !step.traits.load) continue;
        for (size_t word = 0; word < step.transferred.size(); ++word) {
            if (step.transferred[word] != Step::kNone && !slotOf(step, word) && slots_.size() < kMostSlots)
                slots_.push_back(step.constant.value_or(0) + 4 * word);
        }
    }
    for (int pass = 0; pass < kMostPasses && !settled_; ++pass) {
        settled_ = true;
        for (const size_t block : flow.order) {
            State state = merged(block);
            if (state == starts_[block]) continue;
            settled_ = false;
            starts_[block] = state;
            for (const Step& step : flow.blocks[block].steps) advance(state, step);
            ends_[block] = std::move(state);
        }
    }
}

Sum Values::of(Atom atom) {
    const auto [entry, added] = numbers_.try_emplace(std::move(atom), atoms_.size());
    if (added) atoms_.push_back(&entry->first);
    return {0, {{entry->second, 1}}};
}

Sum Values::unknown(const Step& step, size_t variable) {
    return of({Atom::Kind::Unknown, static_cast<size_t>(&step - first_), variable});
}

// A loop is taken to leave a variable alone until a pass shows that it does not.
Values::State Values::merged(size_t block) {
    const BasicBlock& here = flow_.blocks[block];
    const State& before = starts_[block];
    State state(kFirstSlot + slots_.size());
    for (size_t variable = 0; variable < state.size(); ++variable) {
        const Sum* agreed = nullptr;
        bool differs = here.entry;
        for (const size_t from : here.predecessors) {
            if (ends_[from].empty()) continue;
            const Sum& value = ends_[from][variable];
            const BasicBlock& source = flow_.blocks[from];
            // A loop start that skips its loop does not set lr.
            differs |= variable == kLr && source.steps.back().traits.loopStart && from + 1 != block;
            if (source.rank >= here.rank) {
                differs |= value != before[variable] || isMerge(before[variable], block, variable);
            } else {
                differs |= agreed != nullptr && *agreed != value;
                agreed = &value;
            }
        }
        state[variable] = differs || agreed == nullptr ? of({Atom::Kind::Merge, block, variable}) : *agreed;
    }
    return state;
}

bool Values::isMerge(const Sum& sum, size_t block, size_t variable) const {
    return sum.terms.size() == 1 && atom(sum.terms[0].first) == Atom{Atom::Kind::Merge, block, variable};
}

Sum Values::shifted(Operation shift, const Sum& value, uint32_t amount) {
    if (amount == 0) return value;
    if (shift == Operation::ShiftLeft) return Sum().plus(value, 1U << amount);
    if (shift == Operation::ShiftRight && value.terms.empty()) return {value.constant >> amount};
    return of({shift == Operation::ShiftRight ? Atom::Kind::ShiftRight : Atom::Kind::ShiftRightSigned,
               0,
               amount,
               {value}});
}

Sum Values::masked(const Sum& value, const Sum& mask) {
    if (value.terms.empty() && mask.terms.empty()) return {value.constant & mask.constant};
    return of({Atom::Kind::Mask, 0, 0, {value, mask}});
}

std::optional<Sum> Values::compute(const State& state, const Step& step, std::optional<Sum>& flags) {
    const Operation operation = step.traits.loopStart ? Operation::Copy : step.traits.operation;
    if (operation == Operation::Other || step.predicable || step.shift == Operation::Other ||
        step.shiftAmount >= 32 || (step.reads & general(kPc)) != 0)
        return {};
    const auto source = [&](int8_t number) { return number == Step::kNone ? Sum() : state[number]; };
    const Sum first = source(step.sources[0]);
    const Sum second =
        step.constant ? Sum{*step.constant} : shifted(step.shift, source(step.sources[1]), step.shiftAmount);
    const auto inverse = [](const Sum& value) { return Sum{UINT32_MAX}.minus(value); };
    const auto select = [&](const Sum& otherwise) {
        return of({Atom::Kind::Select, 0, step.test, {state[kFlagsVariable], first, otherwise}});
    };
    switch (operation) {
        case Operation::Copy:
            return step.traits.loopStart ? first : second;
        case Operation::Invert:
            return inverse(second);
        case Operation::SetTopHalf:
            return masked(state[step.result], {0xffff}).plus(second, 1U << 16);
        case Operation::Add:
            return first.plus(second);
        case Operation::Subtract:
            if ((step.writes & kFlags) != 0) flags = of({Atom::Kind::Compare, 0, 0, {first, second}});
            return first.minus(second);
        case Operation::SubtractReversed:
            return second.minus(first);
        case Operation::Mask:
            return masked(first, second);
        case Operation::ClearBits:
            return masked(first, inverse(second));
        case Operation::ShiftLeft:
        case Operation::ShiftRight:
        case Operation::ShiftRightSigned:
            if (!second.terms.empty() || second.constant >= 32) return {};
            return shifted(operation, first, second.constant);
        case Operation::Select:
            return select(second);
        case Operation::SelectOrIncrement:
            return select(second.plus({1}));
        case Operation::IncrementIf:
            return select(first.plus({1}));  // Its field holds the opposite condition.
        default:
            return {};
    }
}

std::optional<size_t> Values::slotOf(const Step& step, size_t word) const {
    if (!addressesStack(step) || !step.traits.wholeWord || step.transferred[word] == Step::kNone) return {};
    const auto slot = std::ranges::find(slots_, step.constant.value_or(0) + 4 * word);
    if (slot == slots_.end()) return {};
    return kFirstSlot + (slot - slots_.begin());
}

void Values::store(State& state, const Step& step) {
    const bool writes = step.traits.store || step.traits.call;
    const bool anywhere = (step.writes & general(kSp)) != 0 ||
                          (writes && !addressesStack(step) && (stackEscapes_ || step.base == kSp));
    if (!anywhere && !(writes && addressesStack(step))) return;
    const uint32_t size = !step.traits.wholeWord ? 16 : step.transferred[1] == Step::kNone ? 4 : 8;
    for (size_t slot = 0; slot < slots_.size(); ++slot) {
        if (anywhere || slots_[slot] + 3 - step.constant.value_or(0) < size + 3)
            state[kFirstSlot + slot] = unknown(step, kFirstSlot + slot);
    }
    for (size_t word = 0; word < step.transferred.size() && step.condition == kAlways; ++word) {
        if (const auto slot = slotOf(step, word)) state[*slot] = state[step.transferred[word]];
    }
}

void Values::advance(State& state, const Step& step) {
    if (step.form == nullptr) {
        for (size_t variable = 0; variable < state.size(); ++variable)
            state[variable] = unknown(step, variable);
        return;
    }
    store(state, step);
    // A return changes nothing on the path that goes on.
    if ((step.writes & general(kPc)) != 0 && !step.traits.call) return;
    const Registers changed = step.writes | (step.traits.call ? kCallerSaved : 0);
    std::optional<Sum> flags;
    std::optional<Sum> result = compute(state, step, flags);
    if (result && result->terms.size() > kMostTerms) result.reset();
    if (result && !flags && (changed & kFlags) != 0) flags = of({Atom::Kind::Test, 0, 0, {*result}});
    for (int number = 0; number < kPc; ++number) {
        if ((changed & general(number)) == 0) continue;
        const auto slot = slotOf(step, number == step.transferred[1] ? 1 : 0);
        Sum value = slot ? state[*slot] : result && number == step.result ? *result : unknown(step, number);
        if (step.condition != kAlways)
            value =
                of({Atom::Kind::Select, 0, step.condition, {state[kFlagsVariable], value, state[number]}});
        state[number] = std::move(value);
    }
    if ((changed & kFlags) != 0)
        state[kFlagsVariable] = flags && step.condition == kAlways ? *flags : unknown(step, kFlagsVariable);
}

Sum Values::substituted(const Sum& sum, size_t block, const State& state) const {
    Sum result{sum.constant};
    for (const auto& [number, factor] : sum.terms) {
        const Atom& term = atom(number);
        const bool replaced = term.kind == Atom::Kind::Merge && term.place == block;
        result = result.plus(replaced ? state[term.variable] : Sum{0, {{number, 1}}}, factor);
    }
    return result;
}

Sum Values::inRounds(const Sum& sum, int depth) {
    Sum result{sum.constant};
    for (const auto& [number, factor] : sum.terms) {
        const Atom& term = atom(number);
        Sum value{0, {{number, 1}}};
        if (term.kind == Atom::Kind::Merge && depth < kDeepestNest && !flow_.blocks[term.place].entry) {
            const BasicBlock& head = flow_.blocks[term.place];
            std::optional<Sum> initial;
            std::optional<Sum> stride;
            bool regular = true;
            for (const size_t from : head.predecessors) {
                const bool back = flow_.blocks[from].rank >= head.rank;
                const Sum each = back ? ends_[from][term.variable].minus(value) : ends_[from][term.variable];
                std::optional<Sum>& common = back ? stride : initial;
                regular &= !common || *common == each;
                common = each;
            }
            if (regular && initial && stride && stride->terms.empty())
                value = inRounds(*initial, depth + 1)
                            .plus(of({Atom::Kind::Rounds, term.place}), stride->constant);
        }
        result = result.plus(value, factor);
    }
    return result;
}

}  // namespace isax::loops
