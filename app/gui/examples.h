#pragma once

#include <QString>
#include <vector>

namespace isax::gui {

struct Example {
    QString title;  ///< Its first line, without the comment marker.
    QString text;
};

/// The files of resources/examples, by name. The program opens with the first.
std::vector<Example> examples();

}  // namespace isax::gui
