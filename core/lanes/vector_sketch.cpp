#include "core/lanes/vector_sketch.h"

#include <fmt/format.h>

#include <algorithm>

namespace isax::lanes {

namespace {

using State = LanePicture::State;

}  // namespace

VectorSketch::VectorSketch(unsigned size, std::optional<unsigned> remaining)
    : picture_{.kind = LanePicture::Kind::Elements,
               .columns = kVectorBytes,
               .elements = size == 0 ? 0 : kVectorBytes / size} {
    if (size != 0 && remaining) bytesOn_ = std::min(*remaining, picture_.elements) * size;
}

size_t VectorSketch::addVector(const std::string& name, Tint tint, unsigned size, bool result) {
    LanePicture::Row& added = picture_.rows.emplace_back(LanePicture::Row{name, tint, result});
    for (unsigned byte = 0; byte < kVectorBytes; byte += size) {
        added.cells.push_back({.label = std::to_string(byte / size),
                               .state = result ? State::Old : State::Off,
                               .column = byte,
                               .span = size,
                               .disabled = !isOn(byte),
                               .name = fmt::format("{}[{}]", name, byte / size)});
    }
    return rowCount() - 1;
}

size_t VectorSketch::addScalar(const std::string& name, Tint tint, bool result) {
    constexpr unsigned kSpan = 4;
    // Scalars that follow each other stand side by side, so that their edges part.
    const bool follows =
        rowCount() > 0 && picture_.rows.back().cells.size() == 1 && picture_.rows.back().result == result;
    picture_.rows.push_back({name,
                             tint,
                             result,
                             {{.label = name,
                               .state = result ? State::Old : State::Off,
                               .column = (kVectorBytes - kSpan) / 2 + (follows ? kSpan : 0),
                               .span = kSpan,
                               .name = name}}});
    return rowCount() - 1;
}

void VectorSketch::write(LanePicture::Spot to) {
    if (!at(to).disabled) at(to).state = State::Live;
}

void VectorSketch::feed(LanePicture::Spot from, LanePicture::Spot to) {
    if (at(to).disabled) return;
    if (row(from.row).cells.size() == 1) from.cell = 0;
    write(to);
    at(from).state = State::Live;
    picture_.edges.push_back({from, to});
}

void VectorSketch::labelResult(LanePicture::Spot spot, State whenOff) {
    LanePicture::Cell& cell = at(spot);
    if (cell.disabled) cell.state = whenOff;
    if (cell.state != State::Live) {
        cell.label = cell.state == State::Old ? "old" : "=0";
    } else if (row(spot.row).cells.size() > 1 && std::isdigit(cell.label.front()) != 0 &&
               std::ranges::count(picture_.edges, spot, &LanePicture::Edge::to) == 1) {
        cell.label = at(std::ranges::find(picture_.edges, spot, &LanePicture::Edge::to)->from).label;
    }
}

LanePicture VectorSketch::finish(State whenOff, std::string_view fate) {
    for (size_t index = 0; index < rowCount(); ++index) {
        if (!row(index).result) continue;
        for (size_t cell = 0; cell < row(index).cells.size(); ++cell) labelResult({index, cell}, whenOff);
    }
    if (picture_.elements == 0) {
        say("No tail predicate or VPT block applies to it.");
    } else if (bytesOn_ == kVectorBytes) {
        say(fmt::format("Lanes that a predicate switches off {}.", fate));
    } else {
        const unsigned size = kVectorBytes / picture_.elements;
        say(fmt::format(
            "With {} of {} {}-bit elements left, the tail predicate switches off the other lanes, which {}.",
            bytesOn_ / size, picture_.elements, size * 8, fate));
    }
    if (std::ranges::any_of(picture_.edges,
                            [&](const LanePicture::Edge& edge) { return at(edge.from).disabled; })) {
        say("A live result reads a lane that is switched off, and gets whatever is there: the predicate "
            "gates writes, not reads.");
    }
    return std::move(picture_);
}

}  // namespace isax::lanes
