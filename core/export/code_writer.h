#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/decoder.h"

namespace isax {

/// Writes a run of code as text, on every core and in constant memory.
class CodeWriter {
public:
    /// How many bytes past a line's start its text can depend on.
    static constexpr size_t kLookahead = 32;

    struct Options {
        /// Only assembly, which gives back the bytes; otherwise with addresses and bytes.
        bool plain = false;
        /// Names the target of the branch at an address, in a listing. Threads share it.
        std::function<std::string(uint64_t address, uint64_t target)> nameTarget;
        size_t chunkBytes = 1 << 15;
    };

    CodeWriter(const Isa& isa, Options options, std::function<void(std::string_view)> sink);

    /// Starts a run, outside any block.
    void startAt(uint64_t address) { state_ = {.address = address}; }
    [[nodiscard]] uint64_t address() const { return state_.address; }

    /// Writes the instructions that start in the first `count` of `bytes`, and returns how many bytes they
    /// took. `bytes` start at address(), and go on to the run's end or for kLookahead more.
    size_t write(std::span<const uint8_t> bytes, size_t count);

private:
    struct State {
        uint64_t address = 0;
        Block block;
        /// The block that an assembler has open after the text so far: data directives open none.
        Block written;

        bool operator==(const State&) const = default;
    };
    struct Chunk;

    void appendLine(std::span<const uint8_t> rest, State& state, Decoded& decoded, std::string& out) const;
    void guess(std::span<const uint8_t> bytes, uint64_t base, Chunk& chunk) const;

    const Isa& isa_;
    Options options_;
    std::function<void(std::string_view)> sink_;
    State state_;
};

}  // namespace isax
