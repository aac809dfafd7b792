#include "ui/widgets/common/flow_layout.h"

#include "ui/paint/theme/theme.h"

#include <algorithm>

namespace motionlab {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[index].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = items_[index].release();
    items_.erase(items_.begin() + index);
    return item;
}

QSize FlowLayout::sizeHint() const {
    QSize largest(0, 0);
    for (const auto& item : items_)
        largest = largest.expandedTo(item->sizeHint());
    return largest.grownBy(contentsMargins());
}

int FlowLayout::heightForWidth(int width) const {
    int bottom = 0;
    for (const QRect& place : placesIn({0, 0, width, 0}))
        bottom = std::max(bottom, place.top() + place.height());
    return bottom + contentsMargins().bottom();
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const std::vector<QRect> places = placesIn(area);
    for (int index = 0; index < count(); ++index)
        items_[index]->setGeometry(places[index]);
}

std::vector<QRect> FlowLayout::placesIn(const QRect& area) const {
    constexpr int gap = spacing::normal;
    const QRect room = area - contentsMargins();
    const auto expands = [](const QLayoutItem& item) {
        return item.expandingDirections().testFlag(Qt::Horizontal);
    };
    int widest = 1;
    int expanding = 0;
    for (const auto& item : items_) {
        widest = std::max(widest, expands(*item) ? item->sizeHint().width() : 0);
        expanding += expands(*item) ? 1 : 0;
    }
    const int column =
        (room.width() + gap) / std::clamp((room.width() + gap) / (widest + gap), 1, std::max(2, expanding)) -
        gap;

    std::vector<QRect> places;
    QRect row(room.topLeft(), QSize(0, 0));
    std::size_t firstInRow = 0;
    for (const auto& item : items_) {
        const QSize size(std::min(expands(*item) ? column : item->sizeHint().width(), room.width()),
                         item->sizeHint().height());
        if (!item->isEmpty() && row.width() > 0 && row.width() + size.width() > room.width()) {
            row = QRect(row.left(), row.bottom() + 1 + spacing::tight, 0, 0);
            firstInRow = places.size();
        }
        places.emplace_back(QPoint(row.left() + row.width(), row.top()), size);
        row.setSize({row.width() + (item->isEmpty() ? 0 : size.width() + gap),
                     std::max(row.height(), size.height())});
        for (std::size_t index = firstInRow; index < places.size(); ++index)
            places[index].moveBottom(row.bottom());
    }
    return places;
}

} // namespace motionlab
