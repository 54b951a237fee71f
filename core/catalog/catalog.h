#pragma once

#include <expected>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/isa.h"
#include "core/model/target.h"

namespace isax {

/// The instruction database, opened read-only. Threads may share it.
class Catalog {
public:
    static std::expected<Catalog, std::string> open(const std::filesystem::path& file);
    /// Where a program in `bin/` finds the catalog that was built with it.
    static std::filesystem::path besideProgram();

    Catalog(Catalog&&) noexcept;
    Catalog& operator=(Catalog&&) noexcept;
    ~Catalog();

    [[nodiscard]] const std::filesystem::path& file() const;
    /// Oldest first within each architecture.
    [[nodiscard]] std::span<const Target> targets() const;
    /// By name, generation or alias, in any case; null if unknown.
    [[nodiscard]] const Target* findTarget(std::string_view name) const;
    /// Loads the target on first use. `target` is one of targets().
    [[nodiscard]] const Isa& isa(const Target& target) const;
    /// An instruction's one-line summary; may be empty.
    [[nodiscard]] std::string summaryOf(std::string_view id) const;

    /// An instruction and its counterpart in another architecture, as lines with slots for their operands.
    struct Pair {
        const Target* target;
        std::string pattern;
        const Target* otherTarget;
        std::string otherPattern;
        std::string difference;
    };
    /// In the order of the definitions.
    [[nodiscard]] std::vector<Pair> pairsOf(std::string_view id) const;

private:
    struct State;
    explicit Catalog(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace isax
