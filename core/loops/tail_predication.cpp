#include "core/loops/tail_predication.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/loops/false_lanes.h"
#include "core/loops/rewrite.h"
#include "core/loops/trip_count.h"

namespace isax {
namespace loops {
namespace {

constexpr uint32_t kVectorBits = 128;

struct Routine {
    std::span<const Step> steps;
    Flow flow;
    std::optional<Values> values;  ///< Worked out when a loop needs them.
};

class LoopCheck {
public:
    LoopCheck(const Rewriter& rewriter, Routine& routine, size_t head, size_t latch)
        : rewriter_(rewriter),
          routine_(routine),
          blocks_(routine.flow.blocks),
          head_(head),
          latch_(latch),
          body_(blocks_[std::min(head, latch)].steps.data(),
                &blocks_[std::max(head, latch)].steps.back() + 1),
          end_(blocks_[latch].steps.back()) {}

    Loop check() && {
        loop_.line = blocks_[head_].steps.front().line();
        loop_.lastLine = body_.back().line();
        findEntry();
        if (end_.traits.loopEnd && end_.traits.tailPredicated) {
            describePredicated();
        } else {
            checkShape();
            if (loop_.blockers.empty() && doubts_.empty()) checkData();
            conclude();
        }
        std::ranges::stable_sort(loop_.blockers, {}, &LoopNote::line);
        std::ranges::stable_sort(loop_.remarks, {}, &LoopNote::line);
        return std::move(loop_);
    }

private:
    void block(const Step& step, std::string reason, std::string help) {
        loop_.blockers.push_back({step.line(), std::move(reason), std::move(help)});
    }

    [[nodiscard]] Registers liveAfter() const {
        return blocks_[latch_].leaving | (latch_ + 1 < blocks_.size() ? blocks_[latch_ + 1].liveIn : 0);
    }

    void findEntry() {
        const BasicBlock& head = blocks_[head_];
        const auto outside = [&](size_t from) { return blocks_[from].rank < head.rank; };
        if (head.entry || std::ranges::count_if(head.predecessors, outside) != 1) return;
        entry_ = *std::ranges::find_if(head.predecessors, outside);
        for (size_t index = *entry_;; --index) {
            const std::span<const Step> steps = blocks_[index].steps;
            const auto setter = std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) {
                return (step.writes & general(kLr)) != 0;
            });
            if (setter != steps.rend() && setter->traits.loopStart) start_ = &*setter;
            if (setter != steps.rend() || blocks_[index].predecessors != std::vector{index - 1}) break;
        }
        if (start_ != nullptr) loop_.startLine = start_->line();
    }

    void describePredicated() {
        if (start_ == nullptr || !start_->traits.tailPredicated) {
            doubts_.push_back({end_.line(),
                               end_.form->name + " ends the loop, but no tail-predicated start leads to it",
                               "Start the loop with the size and the number of its elements."});
            return conclude();
        }
        loop_.verdict = Loop::Verdict::Predicated;
        loop_.elementBits = start_->elementBits;
        loop_.summary = fmt::format("The loop is tail-predicated on {}-bit elements.", loop_.elementBits);
        if (head_ == latch_)
            loop_.remarks = followFalseLanes(body_, loop_.elementBits, liveAfter(), true).changes;
    }

    void checkShape() {
        for (const Step& step : body_) {
            if (step.form == nullptr) {
                if (step.placed->refused)
                    doubts_.push_back({step.line(), "this line does not assemble", "Correct it."});
            } else if (step.traits.call) {
                block(step,
                      step.form->name +
                          " is a call, which overwrites lr and would run under the tail predicate",
                      "Inline the function, or call it outside the loop.");
            } else if (step.jumps() && &step != &body_.back()) {
                block(step,
                      step.traits.loopEnd
                          ? "another loop ends here, and only an innermost loop can be tail-predicated"
                          : "the loop has more than one path through it",
                      step.traits.loopEnd ? "" : "Use an IT or VPT block in place of the branch.");
                return;
            } else if (step.traits.makesTailPredicate) {
                counters_.push_back(&step);
            } else if (step.namesControl || step.traits.tailPredicated) {
                block(step,
                      step.form->name + " uses the register that holds the tail predicate's element size",
                      "Move it out of the loop.");
            } else if (end_.traits.loopEnd && &step != &end_ &&
                       ((step.reads | step.writes) & general(kLr)) != 0) {
                block(step, step.form->name + " uses lr, which would count elements and not iterations",
                      "Keep that value in another register.");
            }
        }
        if (!doubts_.empty()) return;
        if (counters_.empty()) {
            const bool vectors = std::ranges::any_of(body_, &Step::predicable);
            return block(
                end_,
                vectors
                    ? "the loop makes no predicate from a count of elements, so it has no tail to predicate"
                    : "the loop has no vector instructions to predicate",
                vectors ? "Predicate its loads and stores on the number of elements that remain." : "");
        }
        loop_.elementBits = counters_.front()->elementBits;
        if (!end_.traits.loopEnd) {
            constexpr uint8_t kNotEqual = 1;
            block(end_,
                  end_.condition == kNotEqual
                      ? "the loop ends only on an exact match, such as a count of 0, and not when the count "
                        "falls to 0 or below"
                      : "the loop is not a low-overhead loop: an ordinary branch closes it",
                  "Count the iterations in lr, as the elements divided by the lanes and rounded up, and "
                  "close it with a loop end.");
        } else if (head_ != latch_ && loop_.blockers.empty()) {
            block(end_, "a branch enters the middle of the loop, or data stands in it",
                  "Enter it only at its first line.");
        }
    }

    void checkData() {
        const Step& counter = *counters_.front();
        for (const Step* other : counters_) {
            if (other->elementBits != counter.elementBits)
                block(*other,
                      fmt::format("this counts {}-bit elements, and line {} counts {}-bit ones",
                                  other->elementBits, counter.line(), counter.elementBits),
                      "Use one element size, with widening loads and narrowing stores.");
        }
        LaneReport lanes = followFalseLanes(body_, loop_.elementBits, liveAfter(), false);
        loop_.blockers.insert(loop_.blockers.end(), lanes.changes.begin(), lanes.changes.end());
        doubts_ = std::move(lanes.doubts);
        loop_.remarks = std::move(lanes.assumptions);
        if ((liveAfter() & kPredicate) != 0)
            block(counter, "P0 is read after the loop, and a tail predicate is not in P0",
                  "Compute that predicate again after the loop.");
        if ((liveAfter() & general(kLr)) != 0)
            block(end_, "lr is read after the loop, where it would hold another value",
                  "Do not use lr's last value.");
        conversion_ = {.body = body_,
                       .maskedByCountAlone = std::move(lanes.maskedByCountAlone),
                       .elementBits = loop_.elementBits};

        if (!routine_.values) routine_.values.emplace(routine_.flow, routine_.steps);
        if (!routine_.values->settled())
            return doubts_.push_back({counter.line(), "the code around the loop is too involved to follow"});
        checkCount(*routine_.values);
    }

    void checkCount(Values& values) {
        const Step& counter = *counters_.front();
        const uint32_t lanes = kVectorBits / loop_.elementBits;
        const Step* stepper = &counter;
        Values::State state = values.atStart(head_);
        Sum count;
        for (const Step& step : body_) {
            if (&step == &counter) count = state[step.sources[0]];
            if (step.traits.makesTailPredicate && state[step.sources[0]] != count)
                block(step, fmt::format("this counts other elements than line {} does", counter.line()),
                      "Make every predicate from the same count.");
            if ((step.writes & general(counter.sources[0])) != 0) stepper = &step;
            values.advance(state, step);
        }
        const Sum fall = count.minus(values.substituted(count, head_, state));
        if (fall != Sum{lanes}) {
            return block(
                *stepper,
                fmt::format("the count {} in each iteration, but {}.{} covers {} elements",
                            fall.terms.empty()
                                ? fmt::format("falls by {}", static_cast<int32_t>(fall.constant))
                                : "does not fall by a constant",
                            counter.form->name, loop_.elementBits, lanes),
                fmt::format("Subtract {} from r{} once in each iteration.", lanes, counter.sources[0]));
        }
        if (!entry_)
            return doubts_.push_back(
                {end_.line(),
                 "no single way into the loop is in view, so its number of iterations is not known",
                 "Include the code that sets lr."});
        const Values::State& initial = values.atEnd(*entry_);
        const Sum elements = values.substituted(count, head_, initial);
        int holder = static_cast<uint8_t>(counter.sources[0]);
        if (initial[holder] != elements)
            holder = static_cast<int>(std::find(initial.begin(), initial.begin() + kSp, elements) -
                                      initial.begin());
        if (holder >= kSp)
            return block(counter, "no register holds the first iteration's count before the loop",
                         "Subtract from the count after this line, not before it.");
        conversion_.countRegister = holder;
        conversion_.before = &blocks_[*entry_].steps.back();
        checkTrips(compareTripCount(values, initial[kLr], elements, lanes), lanes);
        if (isOnlyForCounting(*stepper)) conversion_.decrement = stepper;
    }

    void checkTrips(const TripCount& trips, uint32_t lanes) {
        const Step& setter = start_ != nullptr ? *start_ : end_;
        const std::string help =
            fmt::format("Set lr to (r{} + {}) / {}.", conversion_.countRegister, lanes - 1, lanes);
        if (trips.match == TripCount::Match::Refuted) {
            block(setter,
                  fmt::format(
                      "for a count of {}, lr starts at {}, where a tail-predicated loop would run {} times",
                      trips.elements, trips.iterations, std::max((trips.elements + lanes - 1) / lanes, 1U)),
                  help);
        } else if (trips.match == TripCount::Match::Unknown) {
            doubts_.push_back(
                {setter.line(),
                 fmt::format("the number of iterations cannot be shown to follow from the count in r{}",
                             conversion_.countRegister),
                 help});
        } else if (trips.clampsNegative) {
            loop_.remarks.push_back(
                {setter.line(),
                 "the count must not be negative here: a tail-predicated loop takes it as unsigned",
                 "Skip the loop for a negative count, if nothing does yet."});
        }
        if (start_ == nullptr) return;
        if (start_->traits.tailPredicated)
            return block(*start_, "the start is tail-predicated, and the end is not",
                         "Use the same kind for both.");
        const Step* before = conversion_.before;
        const bool unread = start_ <= before && start_ >= blocks_[entry_.value_or(0)].steps.data() &&
                            (start_ == before || !before->jumps()) &&
                            std::none_of(start_ + 1, before + 1,
                                         [](const Step& step) { return (step.reads & general(kLr)) != 0; });
        // A start that also skips the loop stays, unless its replacement skips it for the same counts.
        if (unread && (!start_->traits.branch || (trips.noneForZero && !trips.clampsNegative)))
            conversion_.start = start_;
    }

    [[nodiscard]] bool isOnlyForCounting(const Step& stepper) const {
        const Registers count = stepper.writes & kGenerals;
        if (stepper.traits.operation == Operation::Other || stepper.predicable ||
            stepper.placed->block.open() || (liveAfter() & count) != 0)
            return false;
        Registers live = blocks_[latch_].liveOut;
        for (size_t index = body_.size(); index-- > 0;) {
            const Step& step = body_[index];
            if (&step == &stepper ? (live & step.writes & kFlags) != 0
                                  : !step.traits.makesTailPredicate && (step.reads & count) != 0)
                return false;
            live = liveBefore(step, live);
        }
        return true;
    }

    void conclude() {
        if (loop_.blockers.empty() && doubts_.empty()) {
            auto edits = rewriter_.rewrite(conversion_);
            if (edits) {
                loop_.verdict = Loop::Verdict::Convertible;
                loop_.rewrite = std::move(*edits);
                loop_.summary =
                    fmt::format("The loop can be tail-predicated on the {}-bit elements that r{} counts.",
                                loop_.elementBits, conversion_.countRegister);
                return;
            }
            doubts_.push_back(edits.error());
        }
        const bool blocked = !loop_.blockers.empty();
        loop_.verdict = blocked ? Loop::Verdict::Blocked : Loop::Verdict::Unknown;
        loop_.summary = blocked ? "The loop cannot be tail-predicated as it stands."
                                : "Tail predication cannot be shown to be safe.";
        loop_.remarks.clear();
        if (!blocked) loop_.blockers = std::move(doubts_);
    }

    const Rewriter& rewriter_;
    Routine& routine_;
    const std::vector<BasicBlock>& blocks_;
    size_t head_;
    size_t latch_;
    std::span<const Step> body_;
    const Step& end_;
    const Step* start_ = nullptr;
    std::optional<size_t> entry_;
    std::vector<const Step*> counters_;
    std::vector<LoopNote> doubts_;
    Conversion conversion_;
    Loop loop_;
};

/// The last block that goes back to `head`, if any does.
std::optional<size_t> latchOf(const Flow& flow, size_t head) {
    std::optional<size_t> latch;
    for (const size_t from : flow.blocks[head].predecessors) {
        if (flow.blocks[from].rank >= flow.blocks[head].rank) latch = from;
    }
    return latch;
}

}  // namespace
}  // namespace loops

std::string_view nameOf(Loop::Verdict verdict) {
    constexpr std::array<std::string_view, 4> kNames{"predicated", "convertible", "blocked", "unknown"};
    return kNames[static_cast<size_t>(verdict)];
}

bool hasTailPredication(const Isa& isa) {
    return std::ranges::any_of(isa.tables().instructions,
                               [](const Identity& each) { return each.hasTrait("tail_predicated"); });
}

std::vector<Loop> checkLoops(const Program& program, const std::stop_token& stop) {
    loops::Rewriter rewriter(program);
    if (!rewriter.possible()) return {};
    const std::vector<loops::Step> steps = loops::stepsOf(program);
    rewriter.survey(steps);
    std::map<std::pair<int32_t, uint32_t>, uint32_t> labelLines;
    for (const Label& label : program.labels()) {
        uint32_t& line = labelLines[{label.section, label.address}];
        line = std::max(line, label.line);
    }

    std::vector<Loop> found;
    for (const std::span<const loops::Step> run : loops::routinesWithLoops(steps)) {
        loops::Routine routine{run, loops::Flow(run)};
        for (size_t head = 0; head < routine.flow.blocks.size(); ++head) {
            const std::optional<size_t> latch = loops::latchOf(routine.flow, head);
            if (stop.stop_requested()) return {};
            if (!latch) continue;
            Loop& loop = found.emplace_back(loops::LoopCheck(rewriter, routine, head, *latch).check());
            const Placed& first = *routine.flow.blocks[head].steps.front().placed;
            if (const auto label = labelLines.find({first.section, first.address}); label != labelLines.end())
                loop.line = label->second;
        }
    }
    std::ranges::stable_sort(found, {}, &Loop::lastLine);
    return found;
}

}  // namespace isax
