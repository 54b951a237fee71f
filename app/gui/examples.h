#pragma once

#include <QString>
#include <vector>

namespace isax::gui {

struct Example {
    QString title;  ///< Its first line, without the comment marker.
    QString text;
};

/// The files of a folder of the resources, by name. The program opens with the first example.
std::vector<Example> examples(const QString& folder = QStringLiteral(":/examples"));

}  // namespace isax::gui
