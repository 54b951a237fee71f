#include "core/binary/elf.h"

#include <elf.h>

#include <algorithm>
#include <map>
#include <optional>

namespace isax {
namespace {

struct Elf32 {
    using Header = Elf32_Ehdr;
    using Section = Elf32_Shdr;
    using Segment = Elf32_Phdr;
    using Symbol = Elf32_Sym;
    using Relocation = Elf32_Rel;
    static constexpr unsigned kSymbolShift = 8;
};

struct Elf64 {
    using Header = Elf64_Ehdr;
    using Section = Elf64_Shdr;
    using Segment = Elf64_Phdr;
    using Symbol = Elf64_Sym;
    using Relocation = Elf64_Rel;
    static constexpr unsigned kSymbolShift = 32;
};

std::string_view stringAt(Bytes table, uint64_t offset) {
    const std::string_view text = asText(table);
    const size_t end = text.find('\0', offset);
    if (end == std::string_view::npos)
        throw BadContainer("corrupt: a name lies outside its ELF string table");
    return text.substr(offset, end - offset);
}

/// Tag_CPU_arch_profile, which follows only the processor's names and architecture.
char profileIn(std::string_view attributes) {
    constexpr std::string_view kVendor("aeabi\0\1", 7);
    constexpr char kRawName = 4;
    constexpr char kName = 5;
    constexpr char kProfile = 7;
    constexpr char kConformance = 67;
    size_t at = attributes.find(kVendor);
    if (at == std::string_view::npos) return 0;
    for (at += kVendor.size() + sizeof(uint32_t); at + 1 < attributes.size();) {
        const char tag = attributes[at];
        if (tag == kProfile) return attributes[at + 1];
        const bool text = tag == kRawName || tag == kName || tag == kConformance;
        if (!text && tag > kProfile) break;
        at = text ? std::min(attributes.find('\0', at), attributes.size()) + 1 : at + 2;
    }
    return 0;
}

/// Where a region starts, and whether it is data; nothing if it stays what it was.
using Marks = std::map<uint64_t, std::optional<bool>>;

void partIntoRegions(CodeSection& section, const Marks& marks) {
    CodeRegion region{section.address, section.bytes};
    for (const auto& [address, data] : marks) {
        if (const uint64_t size = address - region.address; size != 0) {
            section.regions.push_back({region.address, region.bytes.first(size), region.data});
            region.bytes = region.bytes.subspan(size);
        }
        region.address = address;
        region.data = data.value_or(region.data);
    }
    section.regions.push_back(region);
}

template <typename Elf>
class ElfReader {
public:
    explicit ElfReader(Bytes file)
        : file_(file), header_(readAt<typename Elf::Header>(file, 0, "the ELF header")) {
        if (header_.e_shoff == 0) return;
        if (header_.e_shentsize != sizeof(Section))
            throw BadContainer(fmt::format("corrupt: ELF section headers of {} bytes", header_.e_shentsize));
        constexpr std::string_view kWhat = "the ELF section table";
        const uint64_t count =
            header_.e_shnum != 0 ? header_.e_shnum : readAt<Section>(file, header_.e_shoff, kWhat).sh_size;
        const Bytes table =
            slice(file, header_.e_shoff, std::min<uint64_t>(count, UINT32_MAX) * sizeof(Section), kWhat);
        for (size_t at = 0; at < table.size(); at += sizeof(Section))
            sections_.push_back(readAt<Section>(table, at, kWhat));
    }

    [[nodiscard]] ElfIdentity identity() const {
        ElfIdentity identity{header_.e_machine, header_.e_flags};
        for (const Section& section : sections_) {
            if (identity.machine == EM_ARM && section.sh_type == SHT_ARM_ATTRIBUTES)
                identity.profile = profileIn(asText(contents(section)));
        }
        return identity;
    }

    [[nodiscard]] std::vector<Bytes> allContents() const {
        std::vector<Bytes> all;
        for (const Section& section : sections_) {
            if (section.sh_type == SHT_PROGBITS) all.push_back(contents(section));
        }
        return all;
    }

    CodeObject code(const ElfNames& names) {
        object_.relocatable = header_.e_type == ET_REL;
        if (sections_.empty()) readSegments();
        for (size_t index = 0; index < sections_.size(); ++index) {
            const Section& section = sections_[index];
            if ((section.sh_flags & SHF_EXECINSTR) == 0 || section.sh_type != SHT_PROGBITS ||
                section.sh_size == 0)
                continue;
            codeIndex_[index] = object_.sections.size();
            addSection(nameOf(section), object_.relocatable ? 0 : section.sh_addr, contents(section));
        }
        std::vector<Marks> marks(object_.sections.size());
        auto table = std::ranges::find(sections_, SHT_SYMTAB, &Section::sh_type);
        if (table == sections_.end()) table = std::ranges::find(sections_, SHT_DYNSYM, &Section::sh_type);
        if (table != sections_.end()) readSymbols(*table, names, marks);
        if (table != sections_.end() && object_.relocatable) readRelocations(*table);
        for (size_t index = 0; index < marks.size(); ++index) {
            CodeSection& section = object_.sections[index];
            std::ranges::stable_sort(section.symbols, {}, &CodeSymbol::address);
            std::ranges::stable_sort(section.relocations, {}, &CodeRelocation::address);
            partIntoRegions(section, marks[index]);
        }
        return std::move(object_);
    }

private:
    using Section = typename Elf::Section;
    using Symbol = typename Elf::Symbol;

    [[nodiscard]] Bytes contents(const Section& section) const {
        return slice(file_, section.sh_offset, section.sh_size, "an ELF section");
    }

    [[nodiscard]] Bytes contentsAt(size_t index) const {
        if (index >= sections_.size())
            throw BadContainer(
                fmt::format("corrupt: ELF section {} of {} is referred to", index, sections_.size()));
        return contents(sections_[index]);
    }

    [[nodiscard]] std::string_view nameOf(const Section& section) const {
        if (header_.e_shstrndx == SHN_UNDEF) return {};
        return stringAt(
            contentsAt(header_.e_shstrndx == SHN_XINDEX ? sections_[0].sh_link : header_.e_shstrndx),
            section.sh_name);
    }

    void addSection(std::string_view name, uint64_t address, Bytes bytes) {
        if (address + bytes.size() < address) throw BadContainer("corrupt: code runs past the last address");
        object_.sections.push_back({.name = name, .address = address, .bytes = bytes});
    }

    void readSegments() {
        using Segment = typename Elf::Segment;
        for (size_t index = 0; index < header_.e_phnum; ++index) {
            const auto segment =
                readAt<Segment>(file_, header_.e_phoff + index * sizeof(Segment), "an ELF program header");
            if (segment.p_type != PT_LOAD || (segment.p_flags & PF_X) == 0 || segment.p_filesz == 0) continue;
            addSection({}, segment.p_vaddr,
                       slice(file_, segment.p_offset, segment.p_filesz, "an ELF segment"));
        }
    }

    void readSymbols(const Section& table, const ElfNames& names, std::vector<Marks>& marks) {
        const Bytes symbols = contents(table);
        const Bytes strings = contentsAt(table.sh_link);
        const auto wide = std::ranges::find(sections_, SHT_SYMTAB_SHNDX, &Section::sh_type);
        const bool mapped = !names.codeMark.empty();
        for (size_t index = 0; index < symbols.size() / sizeof(Symbol); ++index) {
            const auto symbol = readAt<Symbol>(symbols, index * sizeof(Symbol), "a symbol");
            size_t home = symbol.st_shndx < SHN_LORESERVE ? symbol.st_shndx : 0;
            if (symbol.st_shndx == SHN_XINDEX && wide != sections_.end())
                home = readAt<uint32_t>(contents(*wide), index * sizeof(uint32_t), "a symbol's section");
            const auto found = codeIndex_.find(home);
            const unsigned type = ELF32_ST_TYPE(symbol.st_info);
            if (found == codeIndex_.end() || type == STT_SECTION) continue;

            CodeSection& section = object_.sections[found->second];
            const std::string_view name = stringAt(strings, symbol.st_name);
            // With mapping symbols, a function's lowest bit names its instruction set.
            const uint64_t address =
                mapped && type == STT_FUNC ? symbol.st_value & ~uint64_t{1} : symbol.st_value;
            if (name.empty() || address - section.address >= section.bytes.size()) continue;
            Marks& starts = marks[found->second];
            if (mapped && name[0] == '$' && name.substr(0, name.find('.')).size() == 2) {
                starts[address] = !name.starts_with(names.codeMark);
                continue;
            }
            section.symbols.push_back({name, address, symbol.st_size, type == STT_FUNC});
            if (!mapped) {
                starts[address] = type == STT_OBJECT;
            } else if (type == STT_FUNC) {
                starts.try_emplace(address);  // A mere label may lie inside a block.
            }
        }
    }

    void readRelocations(const Section& table) {
        using Relocation = typename Elf::Relocation;
        for (const Section& section : sections_) {
            const auto found = codeIndex_.find(section.sh_info);
            if ((section.sh_type != SHT_REL && section.sh_type != SHT_RELA) || found == codeIndex_.end())
                continue;
            const Bytes entries = contents(section);
            const size_t step =
                sizeof(Relocation) + (section.sh_type == SHT_RELA ? sizeof(Relocation::r_info) : 0);
            for (size_t at = 0; at + step <= entries.size(); at += step) {
                const auto entry = readAt<Relocation>(entries, at, "a relocation");
                const auto symbol =
                    readAt<Symbol>(contents(table), (entry.r_info >> Elf::kSymbolShift) * sizeof(Symbol),
                                   "a relocation's symbol");
                object_.sections[found->second].relocations.push_back(
                    {entry.r_offset, stringAt(contentsAt(table.sh_link), symbol.st_name)});
            }
        }
    }

    Bytes file_;
    typename Elf::Header header_;
    std::vector<Section> sections_;
    std::map<size_t, size_t> codeIndex_;  ///< From the file's sections to the object's.
    CodeObject object_;
};

template <typename Use>
auto withReader(Bytes file, Use use) {
    const Bytes identity = slice(file, 0, EI_NIDENT, "the ELF header");
    if (identity[EI_DATA] != ELFDATA2LSB) throw BadContainer("only little-endian ELF files are supported");
    if (identity[EI_CLASS] == ELFCLASS32) return use(ElfReader<Elf32>(file));
    if (identity[EI_CLASS] == ELFCLASS64) return use(ElfReader<Elf64>(file));
    throw BadContainer(fmt::format("corrupt: ELF class {} is neither 32-bit nor 64-bit", identity[EI_CLASS]));
}

}  // namespace

ElfIdentity identifyElf(Bytes file) {
    return withReader(file, [](const auto& reader) { return reader.identity(); });
}

std::vector<Bytes> elfSectionContents(Bytes file) {
    return withReader(file, [](const auto& reader) { return reader.allContents(); });
}

CodeObject readElfCode(Bytes file, const ElfNames& names) {
    return withReader(file, [&](auto&& reader) { return reader.code(names); });
}

}  // namespace isax
