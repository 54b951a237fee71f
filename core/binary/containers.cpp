#include "core/binary/containers.h"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include "core/binary/binary_file.h"
#include "core/input/file.h"

namespace isax {
namespace {

constexpr std::string_view kArchiveMagic = "!<arch>\n";
constexpr std::string_view kThinArchiveMagic = "!<thin>\n";
constexpr std::string_view kBundleMagic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view kCompressedMagic = "CCOB";
constexpr uint16_t kZlib = 0;
constexpr uint16_t kZstd = 1;

uint64_t decimalField(std::string_view field) {
    uint64_t value = 0;
    if (std::from_chars(field.begin(), field.end(), value).ec != std::errc{})
        throw BadContainer("corrupt: an archive member's header lacks a number");
    return value;
}

/// Keeps the wanted part of a stream that `fill` gives a piece at a time; it gives nothing at the end.
template <typename Fill>
std::string keepPart(const Member& member, Fill fill) {
    const uint64_t end = member.offset + member.size;
    std::string piece(1 << 16, '\0');
    std::string kept;
    for (uint64_t at = 0; at < end;) {
        const size_t size = fill(piece.data(), std::min<uint64_t>(piece.size(), end - at));
        if (size == 0)
            throw BadContainer(
                fmt::format("truncated or corrupt: the compressed bundle ends after {} bytes", at));
        if (at + size > member.offset) {
            const size_t skipped = member.offset - std::min(member.offset, at);
            kept.append(piece, skipped, size - skipped);
        }
        at += size;
    }
    return kept;
}

std::string expandZlib(const Member& member) {
    z_stream stream{.next_in = const_cast<uint8_t*>(member.source.data()),  // NOLINT(*-const-cast)
                    .avail_in = static_cast<uInt>(std::min<size_t>(member.source.size(), UINT32_MAX))};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard(&stream, inflateEnd);
    return keepPart(member, [&](char* into, size_t room) {
        stream.next_out = reinterpret_cast<uint8_t*>(into);
        stream.avail_out = static_cast<uInt>(room);
        if (inflate(&stream, Z_NO_FLUSH) == Z_DATA_ERROR)
            throw BadContainer(fmt::format("corrupt: the bundle's zlib data is damaged ({})", stream.msg));
        return room - stream.avail_out;
    });
}

std::string expandZstd(const Member& member) {
    const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer input{member.source.data(), member.source.size(), 0};
    return keepPart(member, [&](char* into, size_t room) {
        ZSTD_outBuffer output{into, room, 0};
        const size_t result = ZSTD_decompressStream(stream.get(), &output, &input);
        if (ZSTD_isError(result) != 0)
            throw BadContainer(
                fmt::format("corrupt: the bundle's zstd data is damaged ({})", ZSTD_getErrorName(result)));
        return output.pos;
    });
}

/// Adds the entries of a bundle of `total` bytes that starts with `table`, and returns where it ends.
uint64_t readTable(Bytes table, uint64_t total, const Member& whole, std::vector<Member>& members) {
    constexpr std::string_view kWhat = "the bundle's table";
    if (!asText(table).starts_with(kBundleMagic))
        throw BadContainer("corrupt: the compressed data is no offload bundle");
    uint64_t at = kBundleMagic.size();
    const auto next = [&] {
        return readAt<uint64_t>(table, (at += sizeof(uint64_t)) - sizeof(uint64_t), kWhat);
    };
    uint64_t end = 0;
    for (uint64_t count = next(); count > 0; --count) {
        Member member = whole;
        member.offset = next();
        member.size = next();
        const uint64_t nameSize = next();
        member.name = asText(slice(table, at, nameSize, kWhat));
        at += nameSize;
        if (member.size == 0) continue;
        requireWithin(total, member.offset, member.size, "an entry of the bundle");
        end = std::max(end, member.offset + member.size);
        if (!member.compression) member.source = table.subspan(member.offset, member.size);
        if (!member.name.starts_with("host-")) members.push_back(std::move(member));
    }
    return std::max(end, at);
}

uint64_t readCompressed(Bytes bytes, std::vector<Member>& members) {
    constexpr std::string_view kWhat = "the compressed bundle's header";
    constexpr uint64_t kMaxTableBytes = 1 << 16;
    const auto version = readAt<uint16_t>(bytes, 4, kWhat);
    const auto method = readAt<uint16_t>(bytes, 6, kWhat);
    if (version < 1 || version > 3)
        throw BadContainer(fmt::format("compressed bundles of version {} are not supported", version));
    if (method != kZlib && method != kZstd)
        throw BadContainer(
            fmt::format("the bundle's compression method {} is neither zlib nor zstd", method));

    uint64_t at = 8;
    const auto nextSize = [&]() -> uint64_t {
        const uint64_t from = std::exchange(at, at + (version == 3 ? 8 : 4));
        return version == 3 ? readAt<uint64_t>(bytes, from, kWhat) : readAt<uint32_t>(bytes, from, kWhat);
    };
    // The first version does not say where it ends.
    const uint64_t stored = version > 1 ? nextSize() : bytes.size();
    const uint64_t expanded = nextSize();
    at += sizeof(uint64_t);  // A hash.
    if (expanded > kMaxDecompressedBytes) {
        throw BadContainer(fmt::format("the bundle expands to {} bytes, over the limit of {} GiB", expanded,
                                       kMaxDecompressedBytes >> 30));
    }
    bytes = slice(bytes, 0, stored, "the compressed bundle");
    requireWithin(stored, 0, at, kWhat);
    const Member whole{
        .source = bytes.subspan(at), .compression = method, .size = std::min(expanded, kMaxTableBytes)};
    readTable(asBytes(expand(whole)), expanded, whole, members);
    return version > 1 ? stored
                       : std::min(asText(bytes).find(std::string_view("CCOB\1\0", 6), at), bytes.size());
}

}  // namespace

bool isArchive(Bytes bytes) {
    return asText(bytes).starts_with(kArchiveMagic) || asText(bytes).starts_with(kThinArchiveMagic);
}

std::vector<Member> archiveMembers(Bytes bytes) {
    constexpr size_t kHeaderSize = 60;
    if (asText(bytes).starts_with(kThinArchiveMagic))
        throw BadContainer("a thin archive holds only the names of its members: open those files");
    std::vector<Member> members;
    Bytes longNames;
    for (uint64_t at = kArchiveMagic.size(); at < bytes.size(); at += at % 2) {
        const std::string_view header = asText(slice(bytes, at, kHeaderSize, "an archive member's header"));
        if (!header.ends_with("`\n"))
            throw BadContainer(fmt::format("corrupt: no archive member starts at offset {}", at));
        Bytes contents =
            slice(bytes, at + kHeaderSize, decimalField(header.substr(48, 10)), "an archive member");
        at += kHeaderSize + contents.size();

        std::string_view name = header.substr(0, 16);
        if (name.starts_with("//")) longNames = contents;
        if (name.starts_with("#1/")) {
            name = asText(slice(contents, 0, decimalField(name.substr(3)), "an archive member's name"));
            contents = contents.subspan(name.size());
        } else if (name[0] == '/' && name[1] >= '0' && name[1] <= '9') {
            const uint64_t offset = decimalField(name.substr(1));
            requireWithin(longNames.size(), offset, 1, "an archive member's name");
            name = asText(longNames.subspan(offset));
        } else if (name[0] == '/') {
            continue;
        }
        name = name.substr(0, name.find_first_of(std::string_view("\n\0", 2)));
        name = name.substr(0, name.find_last_not_of("/ ") + 1);
        if (!name.starts_with("__.SYMDEF"))
            members.push_back({.name = std::string(name), .source = contents, .size = contents.size()});
    }
    return members;
}

bool isBundle(Bytes bytes) {
    // Text may start with the same four letters, but has no zero after them.
    return asText(bytes).starts_with(kBundleMagic) ||
           (asText(bytes).starts_with(kCompressedMagic) && (bytes.size() < 6 || bytes[5] == 0));
}

std::vector<Member> bundleMembers(Bytes bytes) {
    std::vector<Member> members;
    while (!bytes.empty()) {
        if (!isBundle(bytes)) throw BadContainer("corrupt: what follows an offload bundle is not another");
        const uint64_t end = asText(bytes).starts_with(kBundleMagic)
                                 ? readTable(bytes, bytes.size(), {}, members)
                                 : readCompressed(bytes, members);
        bytes = bytes.subspan(std::min(asText(bytes).find_first_not_of('\0', end), bytes.size()));
    }
    return members;
}

std::string expand(const Member& member) {
    return member.compression == kZlib ? expandZlib(member) : expandZstd(member);
}

}  // namespace isax
