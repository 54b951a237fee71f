#include "core/editing/buffer_program.h"

#include <algorithm>

namespace isax {

BufferProgram::BufferProgram(const Isa& isa, std::string source, const std::stop_token& stop)
    : source_(std::move(source)), program_(isa, source_, {.stop = stop}), lineStarts_{0} {
    if (stop.stop_requested()) return;
    for (size_t end = source_.find('\n'); end != std::string::npos; end = source_.find('\n', end + 1))
        lineStarts_.push_back(static_cast<uint32_t>(end + 1));
    outcomes_.resize(lineStarts_.size() - 1);
    const auto mix = [&](const Placed& where, std::string_view part) {
        if (where.line == 0 || where.line > outcomes_.size()) return;
        size_t& outcome = outcomes_[where.line - 1];
        outcome = outcome * 31 + std::hash<std::string_view>{}(part) + where.block.remaining;
    };
    for (const Placed& statement : program_.statements()) {
        const std::span<const uint8_t> bytes = program_.bytesOf(statement);
        mix(statement, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }
    for (const Remark& remark : program_.remarks()) mix(remark.where, remark.refusal.diagnostic.message);
}

std::span<const Placed> BufferProgram::statementsOn(size_t line) const {
    return std::ranges::equal_range(program_.statements(), line + 1, {}, &Placed::line);
}

std::span<const Remark> BufferProgram::remarksOn(size_t line) const {
    return std::ranges::equal_range(program_.remarks(), line + 1, {},
                                    [](const Remark& remark) { return remark.where.line; });
}

Placed BufferProgram::placeAt(size_t line) const {
    const std::span<const Placed> all = program_.statements();
    const auto next = std::ranges::lower_bound(all, line + 1, {}, &Placed::line);
    if (next != all.end()) return *next;
    Placed end{.line = static_cast<uint32_t>(line + 1), .offset = lineStarts_.back()};
    if (all.empty()) return end;
    end.address = all.back().address + all.back().size;
    end.section = all.back().section;
    return end;
}

TextSpan BufferProgram::spanOf(const Placed& statement) const {
    const uint32_t start = lineStarts_[statement.line - 1];
    const uint32_t end = lineStarts_[statement.line] - 1;
    return {std::clamp(statement.offset, start, end) - start,
            std::clamp(statement.offset + statement.length, start, end) - start};
}

}  // namespace isax
