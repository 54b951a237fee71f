#include "core/loops/false_lanes.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace isax::loops {
namespace {

constexpr int kZero = 0;
constexpr std::string_view kPredicateIt = "Put it in a VPT block on the count's predicate.";

/// What a register's false lanes hold. Equal numbers stand for equal contents.
struct Contents {
    int asWritten = kZero;
    int underTail = kZero;
    const Step* writer = nullptr;
    bool used = false;  ///< Since it was written.

    [[nodiscard]] bool differs() const { return asWritten != underTail; }
};

enum class Predicate : uint8_t {
    Carried,      ///< From before the iteration.
    Count,        ///< Exactly the lanes that hold elements.
    WithinCount,  ///< Some of them.
    Unrelated,
};

class Follower {
public:
    Follower(uint32_t elementBits, bool predicated) : elementBits_(elementBits), predicated_(predicated) {
        for (Contents& contents : registers_) contents.asWritten = contents.underTail = fresh();
    }

    void follow(const Step& step) {
        const bool inBlock = step.inVectorBlock();
        if (inBlock) enterSlot(step);
        report_.maskedByCountAlone.push_back(inBlock && predicate_ == Predicate::Count);
        const bool masked =
            (inBlock && (predicate_ == Predicate::Count || predicate_ == Predicate::WithinCount)) ||
            (predicated_ && (step.traits.load || step.traits.store));
        const size_t before = report_.changes.size();
        checkPredicateUse(step);
        if (step.predicable || step.opens.kind == Block::Kind::Vpt) {
            checkMaskable(step, masked);
            writeMaskable(step, masked);
        } else {
            followUnmaskable(step);
        }
        report_.changes.resize(std::min(report_.changes.size(), before + 1));
        carried_ |= step.reads & ~written_;
        written_ |= step.kills;
        updatePredicate(step);
    }

    LaneReport finish(Registers liveAfter) && {
        for (int number = 0; number < kVectorCount; ++number) {
            const Contents& contents = registers_[number];
            if (!contents.differs()) continue;
            const auto note = [&](std::string_view use) {
                return LoopNote{
                    contents.writer->line(),
                    fmt::format("a tail predicate changes what {} leaves in the false lanes of q{}, {}",
                                contents.writer->form->name, number, use),
                    predicated_ ? "" : std::string(kPredicateIt)};
            };
            if ((liveAfter & vector(number) & ~alwaysTrue(number)) != 0) {
                ((liveAfter & kUnseen) != 0 ? report_.doubts : report_.changes)
                    .push_back(note((liveAfter & kUnseen) != 0 ? "and code that is not in view may read them"
                                                               : "which is read after the loop"));
            } else if ((liveAfter & handedOver(number)) != 0 &&
                       (!contents.used || (carried_ & vector(number)) != 0) && !isInduction(number)) {
                report_.doubts.push_back(note("which may be a result or an argument"));
            }
        }
        return std::move(report_);
    }

private:
    int fresh() { return ++lastNumber_; }

    /// A register that the loop steps for its own use: it feeds more than its own next value.
    [[nodiscard]] bool isInduction(int number) const { return (feedsOthers_ & vector(number)) != 0; }

    [[nodiscard]] Registers alwaysTrue(int number) const {
        return singles(4 * number, static_cast<int>(elementBits_ / 32));
    }
    [[nodiscard]] bool isWide(const Step& step) const { return step.elementBits > elementBits_; }

    void change(const Step& step, const std::string& what, std::string_view help) {
        report_.changes.push_back(
            {step.line(), step.form->name + " " + what, predicated_ ? "" : std::string(help)});
    }

    /// The first of these registers whose false lanes a tail predicate changes.
    [[nodiscard]] std::optional<int> firstChanged(Registers registers) const {
        for (int number = 0; number < kVectorCount; ++number) {
            if ((registers & vector(number) & ~alwaysTrue(number)) != 0 && registers_[number].differs())
                return number;
        }
        return {};
    }

    void readsChanged(const Step& step, int number, std::string_view how) {
        const uint32_t line = registers_[number].writer->line();
        change(step,
               fmt::format("{} false lanes of q{}, which line {} does not compute under a tail predicate",
                           how, number, line),
               fmt::format("Put line {} in a VPT block on the count's predicate.", line));
    }

    [[nodiscard]] bool isZero(int8_t number) const {
        return number != Step::kNone && registers_[number].asWritten == kZero;
    }

    [[nodiscard]] Registers zeroRegisters() const {
        Registers zero = 0;
        for (int8_t number = 0; number < kVectorCount; ++number) zero |= isZero(number) ? vector(number) : 0;
        return zero;
    }

    void enterSlot(const Step& step) {
        const bool isElse = step.placed->block.conditions[0] != 0;
        if (std::exchange(inElse_, isElse) == isElse) return;
        if (predicate_ == Predicate::Count)
            change(step, "runs on the lanes past the count, which a tail predicate switches off",
                   "Move it after the loop.");
        predicate_ = Predicate::Unrelated;
    }

    void checkPredicateUse(const Step& step) {
        if (predicated_ || (step.reads & kPredicate) == 0 || step.opens.open()) return;
        if (step.traits.usesPredicateAsData || !step.inVectorBlock()) {
            change(step, "uses P0 as data, and a tail predicate is not in P0",
                   "Use predicated instructions, such as a predicated move, in its place.");
        } else if (predicate_ == Predicate::Carried) {
            change(step, "is predicated on a value of P0 from before this iteration",
                   "Compute the predicate earlier in the same iteration.");
        }
    }

    void updatePredicate(const Step& step) {
        if (step.opens.open()) inElse_ = false;
        if ((step.writes & kPredicate) == 0 || (step.opens.open() && (step.reads & kPredicate) != 0)) return;
        const bool narrows = step.inVectorBlock();
        if (step.traits.makesTailPredicate) {
            predicate_ =
                !narrows || predicate_ == Predicate::Count ? Predicate::Count : Predicate::WithinCount;
        } else {
            const bool within = predicate_ == Predicate::Count || predicate_ == Predicate::WithinCount;
            // A comparison of wider elements is masked byte by byte, so it stays within the count too.
            predicate_ = narrows && within ? Predicate::WithinCount : Predicate::Unrelated;
        }
    }

    void checkMaskable(const Step& step, bool masked) {
        const Traits& traits = step.traits;
        if (const std::optional<int> changed = firstChanged(step.reads)) {
            if (traits.crossesLanes) readsChanged(step, *changed, "moves data out of the");
            if (isWide(step))
                readsChanged(step, *changed,
                             fmt::format("has {}-bit elements in a loop that counts {}-bit ones, so it reads",
                                         step.elementBits, elementBits_));
        }
        if (masked) return;
        if (traits.store) {
            change(step, "stores the lanes past the count too, and a tail predicate would stop that",
                   kPredicateIt);
        } else if (traits.crossesLanes) {
            change(step,
                   predicated_ ? "crosses lanes, so a true lane can take its value from a false one"
                               : "crosses lanes and is not predicated",
                   kPredicateIt);
        } else if (traits.reduces &&
                   (!traits.tailPredicable || isWide(step) || (step.reads & zeroRegisters()) == 0)) {
            change(step,
                   predicated_ ? "leaves out the false lanes, which would change its result"
                   : traits.tailPredicable
                       ? "counts the false lanes, which are not known to be zero, and a tail predicate would "
                         "leave them out"
                       : "takes in the false lanes, and a tail predicate would leave them out",
                   kPredicateIt);
        } else if (!predicated_ && !traits.tailPredicable && !traits.doubleWidth) {
            change(
                step,
                "is not predicated, and is not among the instructions that are safe under a tail predicate",
                kPredicateIt);
        }
    }

    /// What an unmasked instruction computes in the false lanes.
    int computed(const Step& step) {
        const auto [first, second] = step.sources;
        const Registers sources = step.reads & kVectors;
        const Operation operation = step.traits.operation;
        if (operation == Operation::Copy && second != Step::kNone) return registers_[second].asWritten;
        if (operation == Operation::Copy && step.constant == 0) return kZero;
        if (isWide(step)) return fresh();
        if (step.traits.keepsZero && (sources & ~zeroRegisters()) == 0) return kZero;
        if (step.traits.absorbsZero && (sources & zeroRegisters()) != 0) return kZero;
        int8_t kept = Step::kNone;
        if (operation == Operation::Add && isZero(first)) kept = second;
        if ((operation == Operation::Add || operation == Operation::Subtract) && isZero(second)) kept = first;
        // Zero times infinity is not zero.
        if (operation == Operation::AccumulateProduct && isZero(first) && (!step.floating || isZero(second)))
            kept = step.result;
        if (kept == Step::kNone) return fresh();
        if (step.floating && kept == step.result && !predicated_)
            report_.assumptions.push_back(
                {step.line(), step.form->name + " adds zero to the false lanes, which is taken to leave them "
                                                "alone: it does, but for -0, denormals and a NaN's payload"});
        return registers_[kept].asWritten;
    }

    void writeMaskable(const Step& step, bool masked) {
        const int value = masked || step.traits.load ? fresh() : computed(step);
        for (int number = 0; number < kVectorCount; ++number) {
            Contents& contents = registers_[number];
            const bool reads = (step.reads & vector(number)) != 0;
            const bool writes = (step.writes & vector(number)) != 0;
            contents.used |= reads;
            if (reads && (!writes || step.traits.load || step.traits.store) &&
                step.traits.operation != Operation::Copy)
                feedsOthers_ |= vector(number);
            if (!writes) continue;
            if (step.traits.load && !reads) {
                const int zero = isWide(step) ? fresh() : kZero;
                contents = {masked ? zero : value, zero, &step};
            } else if (step.traits.load || step.traits.store) {
                contents = {value, masked && !contents.differs() ? value : fresh(), &step, true};
            } else if (!masked) {
                const bool inPart = step.inVectorBlock() && value != contents.asWritten;
                contents = {inPart ? fresh() : value, contents.underTail, &step};
            } else {
                contents.used = false;
            }
        }
    }

    void followUnmaskable(const Step& step) {
        const Registers touched = (step.reads | step.writes) & kVectors;
        if (touched == 0) return;
        if (!predicated_ && step.traits.vector && !step.traits.tailPredicable) {
            change(step,
                   "cannot be predicated, and is not among the instructions that are safe under a tail "
                   "predicate",
                   step.traits.store ? "Use a predicated scatter store in its place."
                                     : "Move it out of the loop, or use a scalar move of an s register.");
        }
        // An interleaving load only keeps what it reads.
        if (const auto changed = firstChanged(step.traits.load ? 0 : step.reads))
            readsChanged(step, *changed, "is never masked, and reads");
        if (predicated_ && step.traits.vector && (step.traits.load || step.traits.store))
            change(step, "is never masked, so it reaches past the count in the last iteration", "");
        for (int number = 0; number < kVectorCount; ++number) {
            Contents& contents = registers_[number];
            contents.used |= (step.reads & vector(number)) != 0;
            if ((step.writes & vector(number)) == 0) continue;
            const bool differed = contents.differs();
            contents.asWritten = fresh();
            contents.underTail = differed ? fresh() : contents.asWritten;
        }
    }

    uint32_t elementBits_;
    bool predicated_;
    int lastNumber_ = kZero;
    std::array<Contents, kVectorCount> registers_;
    Predicate predicate_ = Predicate::Carried;
    bool inElse_ = false;
    Registers written_ = 0;
    Registers carried_ = 0;  ///< Read before the iteration writes them.
    Registers feedsOthers_ = 0;
    LaneReport report_;
};

}  // namespace

LaneReport followFalseLanes(std::span<const Step> body, uint32_t elementBits, Registers liveAfter,
                            bool predicated) {
    Follower follower(elementBits, predicated);
    for (const Step& step : body) follower.follow(step);
    return std::move(follower).finish(liveAfter);
}

}  // namespace isax::loops
