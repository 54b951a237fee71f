#pragma once

#include <QString>

#include "core/editing/buffer.h"

class QWidget;

namespace isax::gui {

/// Runs a job on another thread and returns when it has ended, so the job may refer to the caller's
/// variables. If that takes a while, the window keeps painting behind a dialog that can cancel the job.
/// False if it was cancelled.
bool await(QWidget* parent, const QString& label, const Job& job);

}  // namespace isax::gui
