#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace motionlab {

// The course by chapters, with progress and a search box. Lessons of the user's own are listed last.
class Sidebar : public QWidget {
    Q_OBJECT
public:
    explicit Sidebar(Player& player, QWidget* parent = nullptr);

    void focusSearch();

signals:
    void lessonChosen(const motionlab::SharedLesson& lesson);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::vector<SharedLesson> listedLessons() const;
    void fill();
    void showProgress();
    void choose(int row);

    Player& player_;
    QLineEdit* search_;
    QListWidget* list_;
    // By row; null for a heading.
    std::vector<SharedLesson> rows_;
};

} // namespace motionlab
