#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace motionlab {

// Fills rows from the left, as words fill lines. Widgets that expand sideways line up in equal columns.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);

    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    // As wide as the widest, since any number of rows will do.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    void setGeometry(const QRect& area) override;

private:
    [[nodiscard]] std::vector<QRect> placesIn(const QRect& area) const;

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

} // namespace motionlab
