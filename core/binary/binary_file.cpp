#include "core/binary/binary_file.h"

#include <elf.h>

#include <algorithm>

#include "core/binary/containers.h"
#include "core/binary/elf.h"
#include "core/input/file.h"
#include "core/platform/platform.h"

namespace isax {
namespace {

bool isElf(Bytes bytes) {
    return asText(bytes).starts_with(kElfMagic);
}

std::string foreignMachine(uint16_t machine) {
    switch (machine) {
        case EM_386:
            return "x86";
        case EM_X86_64:
            return "x86-64";
        case EM_AARCH64:
            return "AArch64";
        case EM_RISCV:
            return "RISC-V";
        default:
            return fmt::format("ELF machine {}", machine);
    }
}

const Target* targetNamed(std::span<const Target> targets, std::string_view chip) {
    const auto found = std::ranges::find_if(targets, [&](const Target& target) {
        return target.name == chip || std::ranges::contains(target.aliases, chip);
    });
    return found != targets.end() ? &*found : nullptr;
}

std::string chipOf(std::span<const Target> targets, const ElfIdentity& identity) {
    const auto family = std::ranges::find(targets, identity.machine,
                                          [](const Target& each) { return each.dialect.elf.machine; });
    if (family == targets.end() || identity.machine == EM_NONE) return foreignMachine(identity.machine);
    if (identity.profile == 'A' || identity.profile == 'R')
        return fmt::format("Arm {}-profile", identity.profile);
    const ElfNames& names = family->dialect.elf;
    if (names.chipMask == 0) return family->name;
    const uint32_t number = identity.flags & names.chipMask;
    const auto chip = std::ranges::find(names.chips, number, &std::pair<std::string, uint32_t>::second);
    return chip != names.chips.end() ? chip->first
                                     : fmt::format("{} number {:#x}", family->dialect.title, number);
}

/// A bundle entry's name ends with the chip, and then its features after colons.
std::string chipInName(std::span<const Target> targets, std::string_view name) {
    name = name.substr(0, name.find(':'));
    for (const Target& target : targets) {
        for (const auto& [chip, number] : target.dialect.elf.chips) {
            if (name.ends_with(chip)) return chip;
        }
    }
    const std::string_view last = name.substr(name.rfind('-') + 1);
    return std::string(last.empty() ? name : last);
}

}  // namespace

std::expected<SharedBytes, std::string> SharedBytes::ofFile(const std::filesystem::path& path) {
    // A small file is copied, so that it may be rebuilt while it is shown.
    constexpr uintmax_t kMapFrom = 16 << 20;
    std::error_code unknown;
    const uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size >= kMapFrom) {
        if (const auto mapped = platform::mapFile(path, size))
            return SharedBytes{{mapped.get(), size}, mapped};
    }
    return readFile(path).transform(of);
}

SharedBytes SharedBytes::of(std::string contents) {
    auto kept = std::make_shared<const std::string>(std::move(contents));
    return {asBytes(*kept), kept};
}

struct BinaryFile::State {
    std::span<const Target> targets;
    SharedBytes contents;
    std::vector<CodeEntry> entries;
    std::vector<Member> members;  ///< One for each entry; none for bare code.

    void add(Member member, const std::string& chip) {
        entries.push_back({member.name, chip, targetNamed(targets, chip), member.size});
        members.push_back(std::move(member));
    }

    void addBundles(const std::string& within, Bytes bytes) {
        for (Member& member : bundleMembers(bytes)) {
            const std::string chip = chipInName(targets, member.name);
            if (!within.empty()) member.name = within + ": " + member.name;
            add(std::move(member), chip);
        }
    }

    void addFile(const Member& file) {
        if (isBundle(file.source)) return addBundles(file.name, file.source);
        if (!isElf(file.source)) return add(file, "an unknown format");
        const std::string chip = chipOf(targets, identifyElf(file.source));
        const size_t before = entries.size();
        if (targetNamed(targets, chip) == nullptr) {
            for (const Bytes section : elfSectionContents(file.source)) {
                if (isBundle(section)) addBundles(file.name, section);
            }
        }
        if (entries.size() == before) add(file, chip);
    }
};

bool BinaryFile::isContainer(std::span<const uint8_t> bytes) {
    return isElf(bytes) || isArchive(bytes) || isBundle(bytes);
}

bool BinaryFile::isText(std::span<const uint8_t> bytes) {
    constexpr size_t kSample = 1 << 12;
    constexpr size_t kBytesPerStray = 32;  // One stray control character leaves a text a text.
    const Bytes sample = bytes.first(std::min(bytes.size(), kSample));
    const auto strays = static_cast<size_t>(std::ranges::count_if(
        sample, [](uint8_t byte) { return byte < '\t' || (byte > '\r' && byte < '\032'); }));
    return !isContainer(bytes) && strays * kBytesPerStray <= sample.size();
}

std::expected<BinaryFile, std::string> BinaryFile::open(const Catalog& catalog,
                                                        const std::filesystem::path& path) {
    return SharedBytes::ofFile(path).and_then(
        [&](SharedBytes contents) { return open(catalog, std::move(contents)); });
}

std::expected<BinaryFile, std::string> BinaryFile::open(const Catalog& catalog, SharedBytes contents) {
    const Bytes bytes = contents.bytes;
    if (!isContainer(bytes)) return bare(std::move(contents));
    State state{catalog.targets(), std::move(contents)};
    std::string within;
    try {
        for (const Member& member : isArchive(bytes)
                                        ? archiveMembers(bytes)
                                        : std::vector{Member{.source = bytes, .size = bytes.size()}}) {
            within = member.name.empty() ? "" : member.name + ": ";
            state.addFile(member);
        }
    } catch (const BadContainer& error) {
        return std::unexpected(within + error.what());
    }
    if (state.entries.empty()) return std::unexpected(std::string("it holds no code objects"));
    return BinaryFile(std::make_shared<const State>(std::move(state)));
}

BinaryFile BinaryFile::bare(SharedBytes contents) {
    const CodeEntry entry{.size = contents.bytes.size()};
    return BinaryFile(
        std::make_shared<const State>(State{.contents = std::move(contents), .entries = {entry}}));
}

bool BinaryFile::isBare() const {
    return state_->members.empty();
}

std::span<const CodeEntry> BinaryFile::entries() const {
    return state_->entries;
}

std::expected<std::shared_ptr<const CodeObject>, std::string> BinaryFile::load(size_t entry) const {
    SharedBytes contents = state_->contents;
    if (isBare()) {
        const CodeSection section{.bytes = contents.bytes, .regions = {{.bytes = contents.bytes}}};
        return std::make_shared<const CodeObject>(
            CodeObject{.sections = {section}, .storage = contents.storage});
    }
    const CodeEntry& wanted = state_->entries.at(entry);
    const Member& member = state_->members[entry];
    try {
        if (wanted.target == nullptr)
            throw BadContainer(
                fmt::format("the code is for {}, which is not a supported target", wanted.chip));
        contents.bytes = member.source;
        if (member.compression) contents = SharedBytes::of(expand(member));
        if (!isElf(contents.bytes))
            throw BadContainer("the entry is not an ELF file; bitcode holds no machine code");
        if (const std::string chip = chipOf(state_->targets, identifyElf(contents.bytes));
            chip != wanted.chip)
            throw BadContainer(
                fmt::format("the entry is named for {}, but its code is for {}", wanted.chip, chip));
        CodeObject object = readElfCode(contents.bytes, wanted.target->dialect.elf);
        object.storage = contents.storage;
        return std::make_shared<const CodeObject>(std::move(object));
    } catch (const BadContainer& error) {
        return std::unexpected((wanted.name.empty() ? "" : wanted.name + ": ") + error.what());
    }
}

}  // namespace isax
