#pragma once

#include <functional>
#include <vector>

#include "app/gui/widgets/row_model.h"
#include "core/loops/tail_predication.h"

namespace isax::gui {

/// Appends a row for a loop and one for each of its notes, and gives the line of each, counted from 0.
/// `placeOf` words a stretch of lines, which for a note is one.
std::vector<size_t> addLoopRows(std::vector<Row>& rows, const Loop& loop,
                                const std::function<QString(uint32_t first, uint32_t last)>& placeOf);

}  // namespace isax::gui
