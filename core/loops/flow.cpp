#include "core/loops/flow.h"

#include <algorithm>

namespace isax::loops {
namespace {

constexpr Registers kHandedOver = handedOver(0) | handedOver(1) | handedOver(2) | handedOver(3);
constexpr Registers kArguments = 0xf | kHandedOver;
constexpr Registers kLiveAtReturn = 0xff3 | general(kSp) | singles(16, 16) | kHandedOver;
constexpr Registers kLiveInUnseenCode = (kGenerals & ~general(kLr)) | kVectors | kFlags | kUnseen;

std::optional<size_t> targetOf(std::span<const Step> steps, const Step& step) {
    if (!step.target) return {};
    const auto place = [](const Step& each) { return std::pair(each.placed->section, each.placed->address); };
    const std::pair wanted(step.placed->section, *step.target);
    const auto found = std::ranges::lower_bound(steps, wanted, {}, place);
    if (found == steps.end() || found->placed->section != wanted.first) return {};
    // A label may stand before padding, but not within an instruction.
    const Placed& before = *(found == steps.begin() ? found : found - 1)->placed;
    if (place(*found) != wanted && (found == steps.begin() || before.address + before.size > wanted.second))
        return {};
    return found - steps.begin();
}

bool returns(const Step& step) {
    return !step.relative && (step.reads & (general(kLr) | general(kSp))) != 0;
}

bool jumpsAnywhere(const Step& step) {
    return step.jumps() && !step.relative && !returns(step);
}

Registers liveAfterLeaving(const Step& jump) {
    if (returns(jump)) return kLiveAtReturn;
    if (jump.relative && !jump.target) return kLiveAtReturn | kArguments | general(kLr);
    return kLiveInUnseenCode;
}

void link(Flow& flow, std::span<const Step> steps) {
    std::vector<bool> starts(steps.size() + 1);
    starts[0] = true;
    for (size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].jumps() || !steps[index].fallsThrough()) starts[index + 1] = true;
        if (const auto target = targetOf(steps, steps[index])) starts[*target] = true;
    }
    std::vector<size_t> blockOf(steps.size());
    for (size_t index = 0, first = 0; index < steps.size(); ++index) {
        if (starts[index]) {
            first = index;
            flow.blocks.emplace_back();
        }
        flow.blocks.back().steps = steps.subspan(first, index + 1 - first);
        blockOf[index] = flow.blocks.size() - 1;
    }
    for (size_t index = 0; index < flow.blocks.size(); ++index) {
        BasicBlock& block = flow.blocks[index];
        const Step& last = block.steps.back();
        if (last.fallsThrough() && index + 1 < flow.blocks.size()) {
            block.successors.push_back(index + 1);
        } else if (last.fallsThrough() || last.form == nullptr) {
            block.leaving = kLiveInUnseenCode;
        }
        if (const auto target = targetOf(steps, last); target && last.jumps()) {
            block.successors.push_back(blockOf[*target]);
        } else if (last.jumps()) {
            block.leaving |= liveAfterLeaving(last);
        }
        // A refused line may be anything, but the loop around it is still to be found.
        if (last.placed->refused && index + 1 < flow.blocks.size()) block.successors.push_back(index + 1);
        for (const size_t next : block.successors) flow.blocks[next].predecessors.push_back(index);
    }
}

void markEntries(Flow& flow, std::span<const Step> steps) {
    const bool anywhere = std::ranges::any_of(steps, jumpsAnywhere);
    for (size_t index = 0; index < flow.blocks.size(); ++index) {
        BasicBlock& block = flow.blocks[index];
        const bool repeats = std::ranges::contains(block.successors, index);
        block.entry = index == 0 || block.predecessors.empty() || (anywhere && !repeats);
    }
}

void sortBlocks(Flow& flow) {
    std::vector<bool> seen(flow.blocks.size());
    std::vector<std::pair<size_t, size_t>> path;
    for (size_t root = 0; root < flow.blocks.size(); ++root) {
        if (seen[root]) continue;
        seen[root] = flow.blocks[root].entry = true;
        path.emplace_back(root, 0);
        while (!path.empty()) {
            auto& [block, taken] = path.back();
            const std::vector<size_t>& successors = flow.blocks[block].successors;
            if (taken == successors.size()) {
                flow.order.push_back(block);
                path.pop_back();
            } else if (const size_t next = successors[taken++]; !seen[next]) {
                seen[next] = true;
                path.emplace_back(next, 0);
            }
        }
    }
    std::ranges::reverse(flow.order);
    for (size_t rank = 0; rank < flow.order.size(); ++rank) flow.blocks[flow.order[rank]].rank = rank;
}

void findLiveRegisters(Flow& flow) {
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t rank = flow.order.size(); rank-- > 0;) {
            BasicBlock& block = flow.blocks[flow.order[rank]];
            Registers live = 0;
            for (const size_t next : block.successors) live |= flow.blocks[next].liveIn;
            block.liveOut = live | block.leaving;
            // A conditional return reads and restores its registers only on the way out.
            const Step& last = block.steps.back();
            const bool exits = last.jumps() && returns(last);
            live =
                exits ? live | last.reads | (block.leaving & ~last.writes) : liveBefore(last, block.liveOut);
            for (size_t index = block.steps.size() - 1; index-- > 0;)
                live = liveBefore(block.steps[index], live);
            changed |= live != block.liveIn;
            block.liveIn = live;
        }
    }
}

}  // namespace

Flow::Flow(std::span<const Step> routine) {
    link(*this, routine);
    markEntries(*this, routine);
    sortBlocks(*this);
    findLiveRegisters(*this);
}

Registers liveBefore(const Step& step, Registers after) {
    if (!step.traits.call) return (after & ~step.kills) | step.reads;
    return (step.condition == kAlways ? after & ~kCallerSaved : after) | step.reads | kArguments;
}

std::vector<std::span<const Step>> routinesWithLoops(std::span<const Step> steps) {
    std::vector<size_t> reach(steps.size());
    std::vector<bool> backward(steps.size());
    for (size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        const bool more =
            index + 1 < steps.size() && steps[index + 1].placed->section == step.placed->section;
        const bool goesOn = step.fallsThrough() || step.form == nullptr || jumpsAnywhere(step);
        reach[index] = more && goesOn ? index + 1 : index;
        const auto target = step.jumps() ? targetOf(steps, step) : std::nullopt;
        if (!target) continue;
        backward[index] = *target <= index;
        size_t& furthest = reach[std::min(index, *target)];
        furthest = std::max({furthest, index, *target});
    }
    std::vector<std::span<const Step>> routines;
    bool loops = false;
    for (size_t index = 0, first = 0, end = 0; index < steps.size(); ++index) {
        end = std::max(end, reach[index]);
        loops |= backward[index];
        if (end > index) continue;
        if (loops) routines.push_back(steps.subspan(first, index + 1 - first));
        first = index + 1;
        loops = false;
    }
    return routines;
}

}  // namespace isax::loops
