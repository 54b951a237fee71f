#include "app/gui/workbench/work_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "app/gui/workbench/source_editor.h"

namespace isax::gui {

WorkBar::WorkBar(SourceEditor& editor) {
    constexpr int kUnnoticedMilliseconds = 200;
    setObjectName("footer");
    auto* label = new QLabel;
    label->setObjectName("quiet");
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedSize(110, 6);
    auto* button = new QPushButton;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 12, 6);
    layout->addWidget(label, 1);
    layout->addWidget(progress);
    layout->addWidget(button);
    hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    connect(button, &QPushButton::clicked, &editor, &SourceEditor::stopOrResume);
    connect(&editor, &SourceEditor::workChanged, this, [=, this, &editor](SourceEditor::Work work) {
        const bool running = work == SourceEditor::Work::Running;
        label->setText(running ? tr("Reading %L1 lines…").arg(editor.blockCount())
                               : tr("The lines have not all been read."));
        button->setText(running ? tr("Cancel") : tr("Read the Rest"));
        progress->setVisible(running);
        if (running) return delay->start(kUnnoticedMilliseconds);
        delay->stop();
        setVisible(work == SourceEditor::Work::Cancelled);
    });
}

}  // namespace isax::gui
