#include "app/gui/opcode_map/opcode_grid.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <map>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {
namespace {

using Slot = OpcodeMap::Slot;
using Change = OpcodeMap::Change;

QString titleOf(const Slot& slot) {
    if (!slot.id.empty()) return qt(slot.name);
    return slot.isFree() ? OpcodeGrid::tr("free") : OpcodeGrid::tr("marks %1").arg(qt(slot.escapesTo));
}

QString changeOf(const Slot& slot) {
    if (slot.change == Change::Moved) return OpcodeGrid::tr("from %1").arg(qt(slot.was));
    return slot.was.empty() ? qt(nameOf(slot.change)) : OpcodeGrid::tr("was %1").arg(qt(slot.was));
}

/// There are more categories than tints, so each map shares the tints out among its own.
std::map<std::string, Tint> tintsOf(const OpcodeMap& map) {
    constexpr size_t kColours = kTintCount - 1;
    std::map<std::string, Tint> tints;
    std::array<bool, kColours> taken{};
    for (const Slot& slot : map.cells) {
        if (slot.id.empty() || tints.contains(slot.category)) continue;
        // Starting from the name keeps a category's colour from map to map wherever it can be kept.
        size_t colour = qChecksum(QByteArrayView(slot.category)) % kColours;
        for (size_t tries = 0; tries < kColours && taken[colour]; ++tries) colour = (colour + 1) % kColours;
        taken[colour] = true;
        tints[slot.category] = static_cast<Tint>(colour + 1);
    }
    return tints;
}

}  // namespace

class GridModel final : public QAbstractTableModel {
public:
    struct Tile {
        Slot slot;
        Tint tint = Tint::Plain;
    };
    /// A map's heading if it has no tiles.
    struct Line {
        QString format;
        QString usage;
        std::vector<Tile> tiles;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setMaps(std::span<const OpcodeMap> maps, bool showChanges) {
        beginResetModel();
        byChange = showChanges;
        lines.clear();
        for (const OpcodeMap& map : maps) {
            lines.push_back({qt(map.format), usageOf(map), {}});
            auto tints = tintsOf(map);
            for (size_t index = 0; index < map.cells.size(); ++index) {
                if (index % OpcodeGrid::kColumns == 0) lines.push_back({qt(map.format), {}, {}});
                lines.back().tiles.push_back({map.cells[index], tints[map.cells[index].category]});
            }
        }
        endResetModel();
    }

    [[nodiscard]] const Tile* tileAt(const QModelIndex& index) const {
        if (!index.isValid() || index.column() >= std::ssize(lines[index.row()].tiles)) return nullptr;
        return &lines[index.row()].tiles[index.column()];
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : OpcodeGrid::kColumns;
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return tileAt(index) != nullptr ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Tile* tile = tileAt(index);
        if (tile == nullptr) return {};
        const Slot& slot = tile->slot;
        if (role == Qt::DisplayRole) return titleOf(slot);
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) return {};
        QStringList parts{lines[index.row()].format + ' ' + qt(slot.opcode), titleOf(slot), changeOf(slot),
                          qt(slot.category), qt(slot.summary)};
        parts.removeAll(QString());
        return role == Qt::ToolTipRole ? asRichText(parts.join('\n')) : parts.join(QStringLiteral("  ·  "));
    }

    std::vector<Line> lines;
    bool byChange = false;
};

namespace {

class TilePainter final : public QStyledItemDelegate {
public:
    TilePainter(const Theme& theme, const GridModel& model, QObject* parent)
        : QStyledItemDelegate(parent), theme_(theme), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& item, const QModelIndex& index) const override {
        const QRectF box = QRectF(item.rect).adjusted(2, 2, -2, -2);
        const GridModel::Line& line = model_.lines[index.row()];
        painter->save();
        if (const GridModel::Tile* tile = model_.tileAt(index)) {
            paintTile(*painter, box, *tile, item.state.testFlag(QStyle::State_HasFocus));
        } else if (line.tiles.empty()) {
            const QRectF text = box.adjusted(2, theme_.px(10), 0, 0);
            const qreal width = paintText(*painter, text, line.format, theme_.strong, theme_.text);
            paintText(*painter, text.adjusted(width + theme_.px(10), 0, 0, 0), line.usage, theme_.body,
                      theme_.muted);
        }
        painter->restore();
    }

private:
    [[nodiscard]] Swatch swatchOf(const GridModel::Tile& tile) const {
        constexpr std::array kMarks{Mark::Absent, Mark::Same, Mark::Changed, Mark::Doubtful, Mark::Failed};
        const Slot& slot = tile.slot;
        if (slot.change == Change::Renamed) return theme_.of(Tint::First);
        if (slot.id.empty() && slot.change == Change::None) {
            return {slot.isFree() ? theme_.surface : theme_.canvas, theme_.muted};
        }
        return model_.byChange ? theme_.of(kMarks[static_cast<size_t>(slot.change)]) : theme_.of(tile.tint);
    }

    void paintTile(QPainter& painter, const QRectF& box, const GridModel::Tile& tile, bool focused) const {
        const Slot& slot = tile.slot;
        const Swatch swatch = swatchOf(tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(swatch.fill);
        painter.setPen(slot.isFree() ? QPen(theme_.border, 1, Qt::DashLine) : QPen(Qt::NoPen));
        if (focused) painter.setPen(QPen(theme_.text, 1.6));
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), theme_.px(5), theme_.px(5));

        QRectF line = box.adjusted(theme_.px(6), theme_.px(3), -theme_.px(5), -box.height() / 2);
        const qreal width = paintText(painter, line, qt(slot.opcode), theme_.label, swatch.ink);
        QRectF noteBox = line.adjusted(width + theme_.px(6), 0, 0, 0);
        line.translate(0, line.height());
        const QString note = model_.byChange ? changeOf(slot) : qt(slot.category);
        if (textWidth(theme_.tiny, note) > noteBox.width()) {
            const QRectF below =
                line.adjusted(textWidth(theme_.codeSmall, titleOf(slot)) + theme_.px(4), 0, 0, 0);
            if (below.width() > noteBox.width()) noteBox = below;
        }
        paintText(painter, noteBox, note, theme_.tiny, swatch.ink, Qt::AlignRight);
        // The end of a long name is what tells it from its neighbours, so it shrinks and is not cut there.
        QFont font = slot.id.empty() ? theme_.small : theme_.codeSmall;
        const QString title = titleOf(slot);
        while (font.pixelSize() > theme_.px(9) && textWidth(font, title) > line.width()) {
            font.setPixelSize(font.pixelSize() - 1);
        }
        paintText(painter, line, QFontMetricsF(font).elidedText(title, Qt::ElideMiddle, line.width()), font,
                  slot.id.empty() ? theme_.muted : theme_.text);
    }

    const Theme& theme_;
    const GridModel& model_;
};

}  // namespace

QString usageOf(const OpcodeMap& map) {
    const auto used = std::ranges::count_if(map.cells, [](const Slot& slot) { return !slot.id.empty(); });
    if (!map.numbered)
        return used == 1 ? OpcodeGrid::tr("1 pattern") : OpcodeGrid::tr("%1 patterns").arg(used);
    return OpcodeGrid::tr("%1 used, %2 free").arg(used).arg(std::ranges::count_if(map.cells, &Slot::isFree));
}

OpcodeGrid::OpcodeGrid(const Theme& theme, QWidget* parent)
    : QTableView(parent), theme_(theme), model_(new GridModel(this)) {
    setModel(model_);
    setItemDelegate(new TilePainter(theme, *model_, this));
    setAccessibleName(tr("Opcodes"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTableView::clicked, this, &OpcodeGrid::open);
    connect(this, &QTableView::entered, this,
            [this](const QModelIndex& index) { emit status(index.data(Qt::AccessibleTextRole).toString()); });
    applyTheme();
}

void OpcodeGrid::applyTheme() {
    verticalHeader()->setDefaultSectionSize(theme_.px(44));
    viewport()->update();
}

void OpcodeGrid::setMaps(std::span<const OpcodeMap> maps, bool byChange) {
    clearSpans();
    model_->setMaps(maps, byChange);
    for (int row = 0; row < std::ssize(model_->lines); ++row) {
        if (model_->lines[row].tiles.empty()) setSpan(row, 0, 1, kColumns);
    }
    scrollToTop();
}

void OpcodeGrid::open(const QModelIndex& index) {
    const GridModel::Tile* tile = model_->tileAt(index);
    if (tile == nullptr) return;
    const std::string& id = tile->slot.id.empty() ? tile->slot.vacatedBy : tile->slot.id;
    if (!id.empty()) emit opened({Address::Kind::Instruction, id});
}

void OpcodeGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return open(currentIndex());
    QTableView::keyPressEvent(event);
}

void OpcodeGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid()) emit status(current.data(Qt::AccessibleTextRole).toString());
}

}  // namespace isax::gui
