#pragma once

#include <QStyledItemDelegate>

#include <map>

namespace motionlab {

// Paints the sidebar's rows. Long titles wrap.
class SidebarDelegate : public QStyledItemDelegate {
public:
    enum class Row { Heading, Lesson, Exercise, Project };
    static constexpr int rowRole = Qt::UserRole;
    // From 0 to 1.
    static constexpr int progressRole = Qt::UserRole + 1;
    static constexpr int tickRole = Qt::UserRole + 2;
    // A heading's Tint.
    static constexpr int tintRole = Qt::UserRole + 3;

    explicit SidebarDelegate(QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QAbstractItemView* view_;
    mutable std::pair<int, double> measuredAt_;
    mutable std::map<std::pair<QString, Row>, int> heights_;
};

} // namespace motionlab
