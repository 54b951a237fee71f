#pragma once

#include <expected>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/binary/code_object.h"
#include "core/catalog/catalog.h"

namespace isax {

/// The most that one compressed bundle may expand to.
inline constexpr uint64_t kMaxDecompressedBytes = uint64_t{2} << 30;

/// Bytes, and what keeps them alive.
struct SharedBytes {
    std::span<const uint8_t> bytes;
    std::shared_ptr<const void> storage;

    /// Maps a large file, and reads anything else. The error names the file and the cause.
    static std::expected<SharedBytes, std::string> ofFile(const std::filesystem::path& path);
    static SharedBytes of(std::string contents);

    [[nodiscard]] std::string_view text() const {
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }
};

/// One code object of a file, not yet loaded.
struct CodeEntry {
    std::string name;                ///< The archive member or bundle entry; empty if it is the whole file.
    std::string chip;                ///< As the file names it; empty for bare code.
    const Target* target = nullptr;  ///< Null for bare code, and for a chip that the catalog lacks.
    uint64_t size = 0;
};

/// An ELF file, an archive, an offload bundle or a host program that holds bundles; anything else is bare
/// code. Threads may share it. Errors name the cause, but not the file.
class BinaryFile {
public:
    /// Whether `bytes` start as one of the containers do.
    static bool isContainer(std::span<const uint8_t> bytes);
    /// Whether `bytes` are no container, and could be text.
    static bool isText(std::span<const uint8_t> bytes);

    static std::expected<BinaryFile, std::string> open(const Catalog& catalog,
                                                       const std::filesystem::path& path);
    static std::expected<BinaryFile, std::string> open(const Catalog& catalog, SharedBytes contents);
    /// Takes `contents` as bare code, whatever they start with.
    static BinaryFile bare(SharedBytes contents);

    [[nodiscard]] bool isBare() const;
    /// At least one.
    [[nodiscard]] std::span<const CodeEntry> entries() const;
    /// Refuses a chip that the catalog lacks, by name.
    [[nodiscard]] std::expected<std::shared_ptr<const CodeObject>, std::string> load(size_t entry) const;

private:
    struct State;
    explicit BinaryFile(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

}  // namespace isax
