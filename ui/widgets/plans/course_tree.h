#pragma once

#include "ui/session/files/plan.h"
#include "ui/session/player/player.h"

#include <QTreeWidget>

namespace motionlab {

// What a plan can be made of: every lesson and exercise with its steps, and the user's own open lessons.
class CourseTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit CourseTree(const Player& player, QWidget* parent = nullptr);

    // None on a chapter's heading.
    [[nodiscard]] std::optional<PlanItem> chosen() const;

private:
    void fill();
    [[nodiscard]] std::vector<SharedLesson> lessonsOnOffer() const;
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, const PlanItem& item);

    const Player& player_;
    std::vector<SharedLesson> lessons_;
    std::map<const QTreeWidgetItem*, PlanItem> rows_;
};

} // namespace motionlab
