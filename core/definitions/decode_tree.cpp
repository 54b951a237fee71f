#include "core/definitions/decode_tree.h"

#include <array>
#include <map>

namespace isax {
namespace {

using FormList = std::vector<uint32_t>;

constexpr uint8_t kLeaf = 0xff;

class TreeBuilder {
public:
    explicit TreeBuilder(IsaTables& tables) : tables_(tables) {}

    /// `tested` has the bits that the nodes above have settled.
    DecodeNode build(const FormList& forms, uint32_t tested) {
        const auto known = built_.find({forms, tested});
        if (known != built_.end()) return known->second;

        DecodeNode node;
        // The first byte always branches: it alone tells 16-bit forms from 32-bit ones.
        const uint8_t shift = tested == 0 ? 24 : bestShift(forms, tested);
        if (shift == kLeaf) {
            node.first = static_cast<uint32_t>(tables_.decodeOrder.size());
            node.shiftOrCount = forms.size();
            tables_.decodeOrder.insert(tables_.decodeOrder.end(), forms.begin(), forms.end());
        } else {
            node.first = static_cast<uint32_t>(tables_.decodeTree.size());
            node.branches = 1;
            node.shiftOrCount = shift;
            tables_.decodeTree.resize(node.first + 256);
            std::array<FormList, 256> children;
            for (const uint32_t form : forms)
                forEachByte(form, shift, [&](uint32_t byte) { children[byte].push_back(form); });
            for (uint32_t byte = 0; byte < 256; ++byte) {
                const DecodeNode child = build(children[byte], tested | (0xffU << shift));
                tables_.decodeTree[node.first + byte] = child;
            }
        }
        if (std::max(tables_.decodeTree.size(), tables_.decodeOrder.size()) >> 20 != 0 ||
            (shift == kLeaf && node.shiftOrCount != forms.size()))
            throw std::length_error("the target has too many forms to decode");
        return built_[{forms, tested}] = node;
    }

private:
    /// Calls `visit` with each value of the eight bits from `shift` up that the form matches.
    template <typename Visit>
    void forEachByte(uint32_t index, unsigned shift, Visit visit) const {
        const Form& form = tables_.forms[index];
        const unsigned size = tables_.layouts[form.layout].size;
        const uint32_t open = ~(decodeKey(form.mask, size) >> shift) & 0xffU;
        const uint32_t fixed = (decodeKey(form.match, size) >> shift) & 0xffU;
        uint32_t subset = 0;
        do {
            visit(fixed | subset);
            subset = (subset - open) & open;
        } while (subset != 0);
    }

    /// The window that leaves the shortest lists, if it at least halves them.
    [[nodiscard]] uint8_t bestShift(const FormList& forms, uint32_t tested) const {
        constexpr size_t kShortEnough = 6;
        uint8_t best = kLeaf;
        if (forms.size() <= kShortEnough) return best;
        double bestLength = static_cast<double>(forms.size()) / 2;
        for (uint8_t shift = 0; shift <= 24; ++shift) {
            if ((~tested & (0xffU << shift)) == 0) continue;
            std::array<uint32_t, 256> counts{};
            for (const uint32_t form : forms)
                forEachByte(form, shift, [&](uint32_t byte) { ++counts[byte]; });
            double entries = 0;
            double squares = 0;
            for (const double count : counts) {
                entries += count;
                squares += count * count;
            }
            if (squares / entries >= bestLength) continue;
            bestLength = squares / entries;
            best = shift;
        }
        return best;
    }

    IsaTables& tables_;
    std::map<std::pair<FormList, uint32_t>, DecodeNode> built_;
};

}  // namespace

void buildDecodeTree(IsaTables& tables, const std::vector<uint32_t>& order) {
    tables.decodeTree.resize(1);
    const DecodeNode root = TreeBuilder(tables).build(order, 0);
    tables.decodeTree[0] = root;
}

}  // namespace isax
