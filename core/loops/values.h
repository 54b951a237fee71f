#pragma once

#include <map>
#include <vector>

#include "core/loops/flow.h"

namespace isax::loops {

/// A constant plus multiples of atoms, modulo 2^32.
struct Sum {
    uint32_t constant = 0;
    std::vector<std::pair<uint32_t, uint32_t>> terms;  ///< Each atom's number and factor, by number.

    [[nodiscard]] Sum plus(const Sum& other, uint32_t factor = 1) const;
    [[nodiscard]] Sum minus(const Sum& other) const { return plus(other, UINT32_MAX); }
    auto operator<=>(const Sum&) const = default;
};

/// A value that is no sum of others.
struct Atom {
    enum class Kind : uint8_t {
        Unknown,  ///< What step `place` leaves in `variable`.
        Merge,    ///< What `variable` holds at the start of block `place`, where paths disagree.
        Rounds,   ///< How often the loop at block `place` has gone round.
        ShiftRight,
        ShiftRightSigned,
        Mask,
        Compare,  ///< The flags of the first input less the second.
        Test,     ///< The N and Z flags of the input.
        Select,   ///< The second input if the first meets the condition `variable`, or else the third.
    };

    Kind kind = Kind::Unknown;
    size_t place = 0;
    size_t variable = 0;
    std::vector<Sum> inputs;

    auto operator<=>(const Atom&) const = default;
};

/// What the general registers, the flags and the words on the stack hold throughout a routine.
class Values {
public:
    /// By variable: the sixteen registers come first.
    using State = std::vector<Sum>;

    Values(const Flow& flow, std::span<const Step> routine);

    /// False if the analysis gave up; nothing else then holds.
    [[nodiscard]] bool settled() const { return settled_; }
    [[nodiscard]] const Atom& atom(uint32_t number) const { return *atoms_[number]; }
    [[nodiscard]] const State& atStart(size_t block) const { return starts_[block]; }
    [[nodiscard]] const State& atEnd(size_t block) const { return ends_[block]; }
    void advance(State& state, const Step& step);

    /// With the merges of `block` replaced by what `state` holds.
    [[nodiscard]] Sum substituted(const Sum& sum, size_t block, const State& state) const;
    /// With each variable that a loop steps by a constant as its first value plus a multiple of the rounds.
    Sum inRounds(const Sum& sum, int depth = 0);

private:
    Sum of(Atom atom);
    Sum unknown(const Step& step, size_t variable);
    State merged(size_t block);
    [[nodiscard]] bool isMerge(const Sum& sum, size_t block, size_t variable) const;
    Sum shifted(Operation shift, const Sum& value, uint32_t amount);
    Sum masked(const Sum& value, const Sum& mask);
    std::optional<Sum> compute(const State& state, const Step& step, std::optional<Sum>& flags);
    [[nodiscard]] std::optional<size_t> slotOf(const Step& step, size_t word) const;
    void store(State& state, const Step& step);

    const Flow& flow_;
    const Step* first_;
    std::vector<uint32_t> slots_;  ///< The offsets from sp of the words that are followed.
    bool stackEscapes_ = false;
    bool settled_ = false;
    std::map<Atom, uint32_t> numbers_;
    std::vector<const Atom*> atoms_;
    std::vector<State> starts_;
    std::vector<State> ends_;
};

}  // namespace isax::loops
