#include "app/gui/widgets/await.h"

#include <QProgressDialog>
#include <QTimer>
#include <future>

namespace isax::gui {

bool await(QWidget* parent, const QString& label, const Job& job) {
    constexpr std::chrono::milliseconds kUnnoticed{50};
    constexpr std::chrono::milliseconds kTick{10};
    std::stop_source stop;
    auto ended = std::async(std::launch::async, job, stop.get_token());
    if (ended.wait_for(kUnnoticed) != std::future_status::ready) {
        QProgressDialog dialog(label, QObject::tr("Cancel"), 0, 0, parent);
        dialog.setWindowTitle(QObject::tr("ISA Explorer"));
        QTimer ticker;
        QObject::connect(&ticker, &QTimer::timeout, &dialog, [&] {
            if (ended.wait_for(std::chrono::seconds(0)) == std::future_status::ready) dialog.accept();
        });
        ticker.start(kTick);
        if (dialog.exec() != QDialog::Accepted) stop.request_stop();
    }
    const std::function<void()> finish = ended.get();
    if (!stop.stop_requested()) finish();
    return !stop.stop_requested();
}

}  // namespace isax::gui
