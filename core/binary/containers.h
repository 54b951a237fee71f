#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/binary/byte_reader.h"

// These throw BadContainer.

namespace isax {

/// A named part of an archive or bundle.
struct Member {
    std::string name;
    Bytes source;  ///< The part itself, or the compressed stream that holds it.
    std::optional<uint16_t> compression;
    uint64_t offset = 0;  ///< In the expanded stream.
    uint64_t size = 0;
};

bool isArchive(Bytes bytes);
std::vector<Member> archiveMembers(Bytes bytes);

bool isBundle(Bytes bytes);
/// The device code of one or more offload bundles in a row. Of a compressed one, only the table is expanded.
std::vector<Member> bundleMembers(Bytes bytes);

/// The contents of a compressed member.
std::string expand(const Member& member);

}  // namespace isax
