#include "app/gui/workbench/loops_pane.h"

#include <QLabel>
#include <QPushButton>
#include <QTextBlock>
#include <QVBoxLayout>
#include <ranges>

#include "app/gui/widgets/loop_rows.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/workbench/source_editor.h"
#include "core/editing/assembly_buffer.h"
#include "core/editing/buffer_program.h"

namespace isax::gui {
namespace {

constexpr size_t kMostRows = 3;

/// The program's source has the editor's lines, but those of another architecture are empty in it.
int positionOf(const QTextDocument& document, std::string_view source, size_t offset) {
    const std::string_view before = source.substr(0, offset);
    const QTextBlock block = document.findBlockByNumber(static_cast<int>(std::ranges::count(before, '\n')));
    if (!block.isValid()) return document.characterCount() - 1;
    return block.position() + static_cast<int>(qt(before.substr(before.rfind('\n') + 1)).size());
}

}  // namespace

LoopsPane::LoopsPane(const Theme& theme, SourceEditor& editor, AssemblyBuffer& buffer, QWidget* parent)
    : QFrame(parent),
      editor_(editor),
      buffer_(buffer),
      count_(new QLabel),
      rewrite_(new QPushButton(tr("Rewrite"))),
      table_(new RowTable(theme)),
      detail_(new QLabel) {
    setObjectName("footer");
    auto* title = new QLabel(tr("Loops"));
    title->setObjectName("heading");
    count_->setObjectName("quiet");
    rewrite_->setToolTip(tr("Write the chosen loop in its tail-predicated form. Undo brings it back."));
    table_->setAccessibleName(tr("Loops"));
    table_->setColumns({{{}, 19}, {{}, 18}, {{}, 63}});
    detail_->setTextFormat(Qt::PlainText);
    detail_->setWordWrap(true);
    detail_->setContentsMargins(6, 0, 6, 4);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 0, 6, 0);
    head->setSpacing(8);
    head->addWidget(title);
    head->addWidget(count_, 1);
    head->addWidget(rewrite_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(table_);
    layout->addWidget(detail_);
    hide();

    connect(rewrite_, &QPushButton::clicked, this, &LoopsPane::rewrite);
    connect(table_, &RowTable::chosen, this, [this](int row) {
        chosen_ = row;
        editor_.moveTo(std::min(subjects_[row].line, buffer_.lineCount() - 1), 0);
        editor_.setFocus();
        choose(row);
    });
    // At once, and not when the editor next announces its changes.
    connect(editor_.document(), &QTextDocument::contentsChange, this, [this] {
        if (buffer_.behind() || programs() != programs_) outdate();
    });
}

void LoopsPane::outdate() {
    current_ = false;
    rewrite_->setEnabled(false);
}

LoopsPane::Programs LoopsPane::programs() const {
    Programs found;
    for (const Target* home : buffer_.homes()) {
        if (auto program = buffer_.programFor(*home)) found.push_back(std::move(program));
    }
    return found;
}

void LoopsPane::follow() {
    if (checking_ || buffer_.behind()) return;
    if (programs() == programs_) {
        current_ = true;
        return chooseAtCursor();
    }
    outdate();
    programs_ = programs();
    checking_ = true;
    background_.start([this, programs = programs_](const std::stop_token& stop) -> std::function<void()> {
        auto loops = std::make_shared<std::vector<Checked>>();
        for (const auto& program : programs) {
            for (Loop& loop : checkLoops(program->program(), stop))
                loops->push_back({std::move(loop), program});
        }
        return [this, loops] {
            checking_ = false;
            present(std::move(*loops));
            follow();
        };
    });
}

void LoopsPane::present(std::vector<Checked> loops) {
    loops_ = std::move(loops);
    subjects_.clear();
    std::vector<Row> rows;
    std::map<size_t, Mark> marked;
    for (size_t index = 0; index < loops_.size(); ++index) {
        const Loop& loop = loops_[index].loop;
        const std::vector<size_t> lines = addLoopRows(rows, loop, [](uint32_t first, uint32_t last) {
            return first == last ? tr("Line %1").arg(first) : tr("Lines %1–%2").arg(first).arg(last);
        });
        for (const size_t line : lines) subjects_.push_back({index, line});
        for (const size_t line : std::span(lines).subspan(1))
            marked[line] = loop.verdict == Loop::Verdict::Blocked ? Mark::Failed : Mark::Changed;
    }
    editor_.markLines(std::move(marked));
    count_->setText(QString::number(loops_.size()));
    table_->setRows(std::move(rows));
    applyTheme();
    setHidden(loops_.empty());
    emit presented();
}

void LoopsPane::chooseAtCursor() {
    if (subjects_.empty()) return;
    const size_t line = editor_.cursorLine();
    size_t row = std::min(chosen_, subjects_.size() - 1);
    if (subjects_[row].line != line) {
        auto found = std::ranges::find(subjects_, line, &Subject::line);
        if (found == subjects_.end()) {
            found = std::ranges::find_if(subjects_, [&](const Subject& subject) {
                const Loop& loop = loops_[subject.loop].loop;
                return line + 1 >= (loop.startLine != 0 ? loop.startLine : loop.line) && line < loop.lastLine;
            });
        }
        if (found != subjects_.end()) row = found - subjects_.begin();
    }
    choose(row);
}

void LoopsPane::choose(size_t row) {
    chosen_ = row;
    table_->setCurrentIndex(table_->model()->index(static_cast<int>(row), 0));
    detail_->setText(table_->rows()[row].explanation);
    const Checked& checked = loops_[subjects_[row].loop];
    // A listing's address and byte columns would be left wrong.
    const size_t last = checked.loop.lastLine - 1;
    const bool plain = current_ && !buffer_.isListed(last);
    rewrite_->setEnabled(plain && checked.loop.verdict == Loop::Verdict::Convertible);
}

void LoopsPane::rewrite() {
    if (loops_.empty() || !rewrite_->isEnabled()) return;
    const Checked checked = loops_[subjects_[chosen_].loop];
    std::vector<SourceEdit> edits = checked.loop.rewrite;
    std::ranges::sort(edits, {}, [](const SourceEdit& edit) { return std::pair(edit.offset, edit.length); });
    const std::string_view source = checked.program->program().source();
    QTextCursor cursor = editor_.textCursor();
    cursor.beginEditBlock();
    for (const SourceEdit& edit : std::views::reverse(edits)) {
        cursor.setPosition(positionOf(*editor_.document(), source, edit.offset));
        cursor.setPosition(positionOf(*editor_.document(), source, edit.offset + edit.length),
                           QTextCursor::KeepAnchor);
        cursor.insertText(qt(edit.text));
    }
    cursor.endEditBlock();
    editor_.setFocus();
}

void LoopsPane::applyTheme() {
    table_->applyTheme();
    table_->setFixedHeight(table_->heightFor(std::clamp<size_t>(subjects_.size(), 1, kMostRows)));
}

}  // namespace isax::gui
