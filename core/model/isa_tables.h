#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/model/form.h"
#include "core/model/setting.h"

namespace isax {

/// An operation with a stable id: what stays the same across targets and encodings.
struct Identity {
    using Near = std::pair<std::string, std::string>;

    std::string id;
    std::string commutesTo;  ///< Its own id if the sources swap freely; empty if they cannot.
    std::vector<std::string> traits;
    /// Instructions that come close where this one is missing, each with how it differs.
    std::vector<Near> nearest;

    [[nodiscard]] bool hasTrait(std::string_view trait) const { return std::ranges::contains(traits, trait); }
};

/// The fixed bits of a format, which name a word that has no instruction.
struct FormatMark {
    std::string name;
    uint8_t size = 0;
    uint64_t mask = 0;
    uint64_t match = 0;
    std::vector<BitSpan> opcodeBits;
    std::vector<BitSpan>
        firstOpcodeBits;  ///< In a format of pairs, where `opcodeBits` are the second half's.
};

/// What the decision tree tests: the first word, with a lone halfword where the first of two would be.
constexpr uint32_t decodeKey(uint64_t bits, unsigned size) {
    return static_cast<uint32_t>(size == 2 ? bits << 16 : bits);
}

/// A node of the decision tree over an instruction's first 32 bits.
struct DecodeNode {
    /// A branch: the first of its 256 children. A leaf: its start in decodeOrder.
    uint32_t first : 20 = 0;
    uint32_t branches : 1 = 0;
    /// A branch tests the eight bits from here up. A leaf has so many forms.
    uint32_t shiftOrCount : 11 = 0;
};

/// One target's definitions, checked and expanded: plain data that the catalog stores.
struct IsaTables {
    std::vector<Identity> instructions;
    std::vector<Form> forms;  ///< In the order that the assembler tries them.
    std::vector<Layout> layouts;
    std::vector<Setting> classes;  ///< Each keyed by its name.
    std::vector<Setting> rules;
    std::vector<Setting> tables;  ///< Data that several classes share.
    std::vector<FormatMark> formats;
    std::vector<std::string> notes;
    std::vector<DecodeNode> decodeTree;
    std::vector<uint32_t> decodeOrder;  ///< Form indexes, the most specific of each leaf first.
    bool hasMnemonicOperands = false;
};

}  // namespace isax
