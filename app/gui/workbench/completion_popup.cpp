#include "app/gui/workbench/completion_popup.h"

#include <QHBoxLayout>

#include "app/gui/widgets/row_table.h"
#include "app/gui/workbench/source_editor.h"
#include "core/catalog/catalog.h"
#include "core/editing/assembly_buffer.h"

namespace isax::gui {
namespace {

constexpr int kRows = 8;

}  // namespace

CompletionPopup::CompletionPopup(const Theme& theme, SourceEditor& editor, const AssemblyBuffer& buffer,
                                 QWidget* host)
    : QFrame(host), theme_(theme), editor_(editor), buffer_(buffer), list_(new RowTable(theme, this)) {
    setObjectName("popup");
    hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(list_);
    list_->setAccessibleName(tr("Completions"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setColumns({{{}, 1}, {{}, 2}});
    editor.installEventFilter(this);
    connect(list_, &RowTable::chosen, this, [this](int row) { accept(first_ + row); });
    connect(&editor, &SourceEditor::changed, this, [this](bool edited) {
        if (std::exchange(typed_, false) && edited) return refresh(2);
        hide();
    });
}

void CompletionPopup::refresh(uint32_t fewestTyped) {
    const std::string& line = buffer_.line(editor_.cursorLine());
    const uint32_t offset = editor_.cursorOffset();
    const bool afterKey = offset > 0 && line[offset - 1] == ':';
    if (!afterKey && offset - wordBefore(line, offset).begin < fewestTyped) return hide();
    completions_ = complete(buffer_, editor_.cursorLine(), offset);
    if (completions_.items.empty()) return hide();
    first_ = 0;
    current_ = -1;
    showRows();

    const QRect word = editor_.boxOf(editor_.cursorLine(), completions_.span).toRect();
    const QSize size(std::min(theme_.px(540), parentWidget()->width()),
                     list_->heightFor(list_->rows().size()) + 2);
    QPoint corner = editor_.viewport()->mapTo(parentWidget(), QPoint(word.left() - 7, word.bottom() + 3));
    if (corner.y() + size.height() > parentWidget()->height())
        corner.ry() -= size.height() + word.height() + 4;
    corner.setX(std::clamp(corner.x(), 0, parentWidget()->width() - size.width()));
    setGeometry({corner, size});
    if (isHidden()) {
        list_->applyTheme();
        raise();
        show();
    }
}

// Only the rows in view are built, since each summary is a query.
void CompletionPopup::showRows() {
    std::vector<Row> rows;
    for (int index = first_; index < std::min<qsizetype>(first_ + kRows, std::ssize(completions_.items));
         ++index) {
        const Completion& item = completions_.items[index];
        const QString detail = qt(item.id.empty() ? item.detail : buffer_.catalog().summaryOf(item.id));
        rows.push_back({.cells = {{qt(item.text), Cell::Style::Code}, {detail, Cell::Style::Quiet}},
                        .explanation = detail});
    }
    list_->setRows(std::move(rows));
    list_->setCurrentIndex(list_->model()->index(current_ - first_, 0));
}

void CompletionPopup::accept(int index) {
    const std::string text = completions_.items[index].text;
    hide();
    typed_ = text.ends_with(':');
    editor_.apply({{editor_.cursorLine(), completions_.span, text}});
}

bool CompletionPopup::handleKey(const QKeyEvent& event) {
    const int count = static_cast<int>(completions_.items.size());
    switch (event.key()) {
        case Qt::Key_Escape:
            hide();
            return true;
        case Qt::Key_Down:
        case Qt::Key_Up:
            current_ =
                (event.key() == Qt::Key_Down ? current_ + 1 : std::max(current_, 0) + count - 1) % count;
            first_ = std::clamp(first_, current_ - kRows + 1, current_);
            showRows();
            return true;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            if (current_ < 0) return false;
            [[fallthrough]];
        case Qt::Key_Tab:
            accept(std::max(current_, 0));
            return true;
        default:
            return false;
    }
}

bool CompletionPopup::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && !underMouse()) hide();
    if (event->type() != QEvent::KeyPress) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!isHidden() && handleKey(key)) return true;
    const bool printable = !key.text().isEmpty() && key.text().front().isPrint();
    typed_ = (printable && !key.modifiers().testFlag(Qt::ControlModifier)) ||
             (key.key() == Qt::Key_Backspace && !isHidden());
    return false;
}

}  // namespace isax::gui
