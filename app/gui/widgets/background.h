#pragma once

#include <QObject>
#include <thread>

#include "core/editing/buffer.h"

namespace isax::gui {

/// Runs one job at a time on another thread. Declare it after whatever its jobs use: it waits when destroyed.
class Background final : public QObject {
    Q_OBJECT
public:
    /// Cancels the job before, and waits for that to stop.
    void start(Job job) {
        thread_ = {};
        thread_ = std::jthread([this, job = std::move(job)](const std::stop_token& stop) {
            const auto deliver = [this, stop, finish = job(stop)] {
                if (stop.stop_requested()) return;
                finish();
                emit finished();
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }
    /// The job's result is dropped.
    void cancel() { thread_.request_stop(); }

signals:
    void finished();

private:
    std::jthread thread_;
};

}  // namespace isax::gui
