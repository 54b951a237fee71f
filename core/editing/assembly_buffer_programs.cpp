// How an AssemblyBuffer's lines become one program for each architecture.

#include "core/editing/assembly_buffer.h"
#include "core/editing/buffer_program.h"
#include "core/input/dump.h"
#include "core/input/statements.h"

namespace isax {

std::string_view AssemblyBuffer::code(size_t index) const {
    const std::optional<std::string>& listed = states_[index].listed;
    return listed ? *listed : line(index);
}

void AssemblyBuffer::readListing(size_t first, size_t count) {
    constexpr size_t kSampledLines = 200;
    const std::string whole = text(first, count);
    std::string best;
    size_t mostKnown = 0;
    for (const Architecture& architecture : architectures_) {
        auto blanked = assemblyOfListing(architecture.targets[0]->dialect, whole);
        if (!blanked) continue;
        size_t known = 0;
        for (LineReader reader(*blanked); reader.next() && reader.number() <= kSampledLines;)
            known += classify(reader.line(), {}).known ? 1 : 0;
        if (!best.empty() && known <= mostKnown) continue;
        best = std::move(*blanked);
        mostKnown = known;
    }
    listing_ = !best.empty() || (listing_ && count < lineCount());
    LineReader reader(best);
    for (LineState& state : std::span(states_).subspan(first, count))
        state.listed = reader.next() ? std::optional<std::string>(reader.line()) : std::nullopt;
}

uint8_t AssemblyBuffer::likelyOwner(const LineState& state) const {
    const auto used = [](const Architecture& architecture) { return architecture.lines > 0; };
    if (state.known || std::ranges::count_if(architectures_, used) != 1) return state.architecture;
    return static_cast<uint8_t>(std::ranges::find_if(architectures_, used) - architectures_.begin());
}

std::vector<uint8_t> AssemblyBuffer::owners() const {
    std::vector<uint8_t> result(states_.size());
    std::optional<uint8_t> following;
    for (size_t index = states_.size(); index-- > 0;) {
        const LineState& state = states_[index];
        if (state.known) following = state.architecture;
        // Labels and directives belong to the code after them.
        result[index] = !state.hasCode && following ? *following : likelyOwner(state);
    }
    return result;
}

Job AssemblyBuffer::readAfresh() {
    return [this, revision = revision_, lines = copyOfLines(),
            targets = std::vector(shown().begin(), shown().end()),
            target = chosen()](const std::stop_token& stop) -> std::function<void()> {
        auto fresh = std::make_shared<AssemblyBuffer>(catalog());
        fresh->workerStop_ = stop;
        fresh->show(targets);
        fresh->choose(target);
        fresh->replaceLines(0, 1, lines);
        if (stop.stop_requested()) return [] {};
        return [this, revision, fresh] {
            if (revision != revision_) return;
            architectures_ = std::move(fresh->architectures_);
            states_ = std::move(fresh->states_);
            listing_ = fresh->listing_;
            unread_ = false;
            assembledRevision_ = revision_;
            forgetSummaries();
        };
    };
}

Job AssemblyBuffer::catchUp() {
    if (unread_) return readAfresh();
    std::vector<uint8_t> ownerOf = owners();
    std::vector<std::string> sources(architectures_.size());
    for (size_t index = 0; index < lineCount(); ++index) {
        const Dialect& dialect = architectures_[ownerOf[index]].targets[0]->dialect;
        const bool foreignComment = states_[index].blank && StatementReader(dialect, code(index)).next();
        if (!foreignComment) sources[ownerOf[index]] += code(index);
        for (std::string& source : sources) source += '\n';
    }
    return [this, isas = homeIsas(), revision = revision_, ownerOf = std::move(ownerOf),
            sources = std::move(sources)](const std::stop_token& stop) -> std::function<void()> {
        std::vector<std::shared_ptr<const BufferProgram>> programs(isas.size());
        for (size_t index = 0; index < isas.size(); ++index) {
            if (std::ranges::contains(ownerOf, index))
                programs[index] = std::make_shared<const BufferProgram>(*isas[index], sources[index], stop);
        }
        if (stop.stop_requested()) return [] {};
        return [this, isas, revision, ownerOf, programs] {
            if (revision == revision_ && isas == homeIsas()) adopt(programs, ownerOf);
        };
    };
}

void AssemblyBuffer::adopt(const std::vector<std::shared_ptr<const BufferProgram>>& programs,
                           std::span<const uint8_t> owners) {
    for (size_t index = 0; index < programs.size(); ++index) architectures_[index].program = programs[index];
    for (size_t index = 0; index < states_.size(); ++index) {
        LineState& state = states_[index];
        const size_t outcome = programs[owners[index]]->outcomeOf(index);
        if (!state.placed || state.outcome != outcome || state.owner != owners[index]) forgetSummary(index);
        state.outcome = outcome;
        state.programLine = static_cast<uint32_t>(index);
        state.owner = owners[index];
        state.placed = true;
    }
    assembledRevision_ = revision_;
}

std::shared_ptr<const BufferProgram> AssemblyBuffer::programFor(const Target& target) {
    if (behind()) catchUpNow();
    for (const Architecture& each : architectures_) {
        if (each.lines > 0 && each.targets[0]->dialect.architecture == target.dialect.architecture)
            return each.program;
    }
    return nullptr;
}

}  // namespace isax
