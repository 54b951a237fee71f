// Which bytes of one lane's registers SDWA reads and writes.

#include <fmt/format.h>

#include "core/lanes/pictures.h"

namespace isax::lanes {
namespace {

using State = LanePicture::State;

constexpr unsigned kBytes = 4;

/// The bytes that a selector names.
struct Selection {
    unsigned first = 0;
    unsigned count = kBytes;

    explicit Selection(uint32_t selector) {
        constexpr uint32_t kFirstWord = 4;
        constexpr uint32_t kWhole = 6;
        if (selector >= kWhole) return;
        count = selector < kFirstWord ? 1 : 2;
        first = selector % kFirstWord * count;
    }
    [[nodiscard]] bool has(unsigned byte) const { return byte >= first && byte < first + count; }
    [[nodiscard]] std::string bits() const {
        return fmt::format("bits {}:{}", (first + count) * 8 - 1, first * 8);
    }
};

/// The highest byte is on the left, as in a number.
LanePicture::Row byteRow(const std::string& name, Tint tint, bool result) {
    LanePicture::Row row{name, tint, result};
    for (unsigned byte = 0; byte < kBytes; ++byte) {
        const std::string bits = fmt::format("{}:{}", byte * 8 + 7, byte * 8);
        row.cells.push_back(
            {.label = bits, .column = kBytes - 1 - byte, .name = fmt::format("{}[{}]", name, bits)});
    }
    return row;
}

void addSource(LanePicture& picture, const TracedOperand& source, Selection selection) {
    const bool extendsSign = source.value.starts_with("sext(");
    LanePicture::Row& row = picture.rows.emplace_back(byteRow(source.value, tintOf(source), false));
    for (unsigned byte = 0; byte < kBytes; ++byte) {
        if (!selection.has(byte)) row.cells[byte].state = State::Off;
    }
    picture.sentences.push_back(
        selection.count == kBytes
            ? fmt::format("{} is read whole.", source.value)
            : fmt::format("{} gives its {}, moved down to bit 0 and extended with {}.", source.value,
                          selection.bits(), extendsSign ? "their sign" : "zeros"));
}

void addDestination(LanePicture& picture, const std::string& name, Selection selection, uint32_t unused) {
    constexpr uint32_t kSign = 1;
    constexpr uint32_t kPreserve = 2;
    LanePicture::Row& row = picture.rows.emplace_back(byteRow(name, Tint::Destination, true));
    for (unsigned byte = 0; byte < kBytes; ++byte) {
        LanePicture::Cell& cell = row.cells[byte];
        if (selection.has(byte)) {
            const unsigned low = (byte - selection.first) * 8;
            cell.label = fmt::format("result {}:{}", low + 7, low);
        } else if (unused == kSign && byte > selection.first) {
            cell.label = "sign";
        } else {
            cell.label = unused == kPreserve ? "old" : "=0";
            cell.state = unused == kPreserve ? State::Old : State::Zero;
        }
    }
    const char* rest = unused == kPreserve ? "The other bits keep their old value"
                       : unused == kSign   ? "Any bits above them copy their sign, and any below are zero"
                                           : "The other bits are zero";
    picture.sentences.push_back(selection.count == kBytes
                                    ? fmt::format("{} is written whole.", name)
                                    : fmt::format("The low {} bits of the result go to {} of {}. {}.",
                                                  selection.count * 8, selection.bits(), name, rest));
}

}  // namespace

std::optional<LanePicture> sdwaPicture(const Trace& trace) {
    LanePicture picture{.kind = LanePicture::Kind::Bytes, .columns = kBytes};
    for (const TracedOperand& operand : trace.operands) {
        if (const auto selector = fieldOf(trace, operand.name + "_sel"))
            addSource(picture, operand, Selection(*selector));
    }
    if (picture.rows.empty()) return std::nullopt;

    const size_t sources = picture.rows.size();
    const TracedOperand* destination = findOperand(trace, "vdst");
    LanePicture::Spot result{sources, 0};
    if (destination != nullptr) {
        const Selection selection(fieldOf(trace, "dst_sel").value_or(~0U));
        addDestination(picture, destination->value, selection, fieldOf(trace, "dst_unused").value_or(0));
        result.cell = selection.first;
    } else {
        const TracedOperand* mask = findOperand(trace, "sdst");
        const std::string name = mask != nullptr ? mask->value : "result";
        picture.rows.push_back(
            {name, Tint::Destination, true, {{.label = "this lane's bit", .span = kBytes, .name = name}}});
    }
    // The operation decides which bytes of an operand reach which of the result, so edges meet at its lowest.
    for (size_t row = 0; row < sources; ++row) {
        for (size_t byte = 0; byte < kBytes; ++byte) {
            if (picture.rows[row].cells[byte].state == State::Live)
                picture.edges.push_back({{row, byte}, result});
        }
    }
    return picture;
}

}  // namespace isax::lanes
