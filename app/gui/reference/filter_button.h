#pragma once

#include <QPushButton>
#include <string>
#include <vector>

namespace isax::gui {

/// A pill with a menu of values to filter by. It is filled, and names its choice, while it has one.
class FilterButton final : public QPushButton {
    Q_OBJECT
public:
    struct Option {
        std::string value;
        QString label;
    };
    enum class Choice : uint8_t { One, Several };

    FilterButton(const QString& title, std::vector<Option> options, Choice choice, QWidget* parent = nullptr);

    [[nodiscard]] const std::vector<std::string>& values() const { return values_; }
    /// Empty if nothing is chosen.
    [[nodiscard]] std::string value() const { return values_.empty() ? std::string() : values_.front(); }
    void clear();

signals:
    void changed();

protected:
    void nextCheckState() override {}
    void resizeEvent(QResizeEvent* event) override;

private:
    void offer();
    void relabel();

    QString title_;
    std::vector<Option> options_;
    Choice choice_;
    std::vector<std::string> values_;
};

}  // namespace isax::gui
