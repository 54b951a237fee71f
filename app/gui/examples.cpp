#include "app/gui/examples.h"

#include <QDir>

namespace isax::gui {

std::vector<Example> examples(const QString& folder) {
    std::vector<Example> found;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) continue;
        const QString text = QString::fromUtf8(file.readAll());
        found.push_back({text.section('\n', 0, 0).section(' ', 1), text});
    }
    return found;
}

}  // namespace isax::gui
