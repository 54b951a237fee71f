#pragma once

#include <QTimer>
#include <QWidget>
#include <atomic>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/background.h"
#include "core/binary/binary_file.h"
#include "core/binary/listing.h"
#include "core/binary/ranking.h"

class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace isax::gui {

class CardColumn;
class DetailsPane;
class ListingLoopsTable;
class ListingRows;
class PageBar;
class RankingLabel;
class SummaryBar;
class SymbolList;
class TargetChoice;

/// A binary file: its code objects and symbols, a listing of the code, and the cards of one instruction.
class ListingView : public QWidget {
    Q_OBJECT

public:
    ListingView(const Theme& theme, const Catalog& catalog, QWidget* parent = nullptr);

    /// Whether the file is a binary and not text.
    static bool opens(const QString& path);
    /// Returns at once. A file that cannot be read is explained in the view.
    void open(const QString& path);
    [[nodiscard]] bool busy() const { return work_ != Work::None || counting_; }
    [[nodiscard]] DetailsPane& details() const;

public slots:
    void applyTheme();
    void showTargets(const std::vector<const Target*>& targets);

signals:
    void status(const QString& message);

private:
    enum class Work : uint8_t { None, Loading, Seeking };

    PageBar* makeBar();
    QWidget* makeBody();
    void listEntries(BinaryFile file);
    void loadEntry(size_t entry);
    void showCode(const Target* target);
    void showMessage(const QString& message);
    void countRows();
    void arrangeCards();
    void inspect();
    void listLoops();

    /// Looks for a row on the other thread, and moves to it so that Back returns.
    void seek(std::function<std::optional<size_t>(const Listing&, const std::stop_token&)> look,
              const QString& failure);
    void goTo(CodePlace place);
    void follow();
    void goBack();
    void find(bool backward);

    void start(Work work, Job job);
    void stopOrResume();
    void showProgress();

    const Theme& theme_;
    const Catalog& catalog_;
    QComboBox* entries_ = nullptr;
    TargetChoice* targets_ = nullptr;
    QPushButton* back_ = nullptr;
    QLineEdit* search_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* checkLoops_ = nullptr;
    SymbolList* symbols_;
    RankingLabel* ranking_;
    ListingRows* rows_;
    ListingLoopsTable* loops_;
    SummaryBar* summary_;
    CardColumn* cards_;

    std::optional<BinaryFile> file_;
    std::shared_ptr<const CodeObject> object_;
    std::shared_ptr<Listing> listing_;
    std::vector<TargetFit> fits_;
    const Target* home_ = nullptr;
    std::vector<const Target*> shown_;
    std::vector<const Target*> carded_;  ///< The home target, then its shown relatives.
    std::vector<size_t> history_;

    Work work_ = Work::None;
    bool counting_ = false;
    std::atomic<double> counted_ = 0;
    std::atomic<double> sought_ = 0;
    QTimer ticker_;
    Background worker_;
    Background counter_;
};

}  // namespace isax::gui
