#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/lanes/lanes.h"

namespace isax {
namespace {

constexpr int kBoxHeight = 24;
constexpr int kBetweenRows = 6;
constexpr int kCurveHeight = 56;
constexpr int kCaptionHeight = 28;
constexpr int kCharacterWidth = 7;
constexpr int kLanePitch = 28;
constexpr int kGroupGap = 14;
constexpr int kVectorWidth = 576;
constexpr int kGroup = 16;

struct Grid {
    bool wave = false;
    int left = 0;
    int pitch = kLanePitch;
    int perBand = 0;

    [[nodiscard]] int xOf(int column) const {
        const int inBand = column % perBand;
        return left + inBand * pitch + (wave ? inBand / kGroup * kGroupGap : 0);
    }
    [[nodiscard]] int right() const { return xOf(perBand - 1) + pitch; }
};

Grid gridOf(const LanePicture& picture, int room) {
    Grid grid{.wave = picture.kind == LanePicture::Kind::Wave, .perBand = static_cast<int>(picture.columns)};
    int leastPitch = 1;
    for (const LanePicture::Row& row : picture.rows) {
        grid.left = std::max(grid.left, static_cast<int>(row.name.size()) * kCharacterWidth + 12);
        for (const LanePicture::Cell& cell : row.cells) {
            const auto span = static_cast<int>(cell.span);
            const int needed = static_cast<int>(cell.label.size()) * kCharacterWidth + 5;
            leastPitch = std::max(leastPitch, (needed + span - 1) / span);
        }
    }
    if (grid.wave) {
        while (grid.perBand > kGroup && grid.right() > room) grid.perBand /= 2;
    } else {
        grid.pitch = std::max(leastPitch, std::min(kVectorWidth, room - grid.left) / grid.perBand);
    }
    return grid;
}

/// Returns the band's bottom.
int addBand(LaneLayout& layout, const LanePicture& picture, const Grid& grid, int first, int y) {
    for (size_t index = 0; index < picture.rows.size(); ++index) {
        const LanePicture::Row& row = picture.rows[index];
        if (index > 0) y += row.result && !picture.rows[index - 1].result ? kCurveHeight : kBetweenRows;
        layout.captions.push_back({grid.left / 2 - 2, y + kBoxHeight / 2, row.name});
        for (size_t at = 0; at < row.cells.size(); ++at) {
            const LanePicture::Cell& cell = row.cells[at];
            const auto column = static_cast<int>(cell.column);
            if (column < first || column >= first + grid.perBand) continue;
            layout.boxes.push_back({.x = grid.xOf(column) + 1,
                                    .y = y,
                                    .width = static_cast<int>(cell.span) * grid.pitch - 2,
                                    .height = kBoxHeight,
                                    .label = cell.label,
                                    .tint = cell.state == LanePicture::State::Live ? row.tint : Tint::Plain,
                                    .hollow = cell.disabled,
                                    .undefined = cell.undefined,
                                    .spot = {index, at}});
        }
        y += kBoxHeight;
    }
    if (!grid.wave) return y;
    for (int lane = first; lane < first + grid.perBand; lane += kGroup) {
        layout.captions.push_back(
            {grid.xOf(lane) + kGroup * grid.pitch / 2, y + 11,
             fmt::format("row {}: lanes {} to {}", lane / kGroup, lane, lane + kGroup - 1)});
    }
    return y + kCaptionHeight;
}

void addCurves(LaneLayout& layout, const LanePicture& picture, const Grid& grid) {
    std::map<LanePicture::Spot, const LaneLayout::Box*> boxes;
    for (const LaneLayout::Box& box : layout.boxes) boxes[box.spot] = &box;
    for (const LanePicture::Edge& edge : picture.edges) {
        const LaneLayout::Box& from = *boxes.at(edge.from);
        const LaneLayout::Box& to = *boxes.at(edge.to);
        LaneLayout::Curve curve{
            from.x + from.width / 2, from.y + from.height, to.x + to.width / 2, to.y, from.tint, edge};
        if (!grid.wave) {
            // Curves leave the lowest source row side by side, each in the tint of its own row.
            const auto sources =
                static_cast<int>(std::ranges::count(picture.rows, false, &LanePicture::Row::result));
            curve.x1 +=
                (2 * static_cast<int>(edge.from.row) - sources + 1) * std::min(from.width / (2 * sources), 6);
            curve.y1 = boxes.at({static_cast<size_t>(sources - 1), 0})->y + kBoxHeight;
            curve.y2 = curve.y1 + kCurveHeight;
        } else if (curve.y2 - curve.y1 != kCurveHeight) {
            // From another band: it comes in from that side, and the result's label names the lane.
            curve.x1 = from.y < to.y ? grid.left - 8 : grid.right() + 8;
            curve.y1 = curve.y2 - kCurveHeight * 3 / 4;
        }
        layout.curves.push_back(curve);
    }
}

}  // namespace

LaneLayout layOut(const LanePicture& picture, int room) {
    LaneLayout layout;
    if (picture.columns == 0) return layout;
    const Grid grid = gridOf(picture, room);
    layout.width = grid.right() + 10;
    for (int first = 0; first < static_cast<int>(picture.columns); first += grid.perBand) {
        layout.height = addBand(layout, picture, grid, first, layout.height + 2) + 2;
    }
    addCurves(layout, picture, grid);
    return layout;
}

}  // namespace isax
