#pragma once

#include "ui/session/player/library.h"
#include "ui/session/player/player.h"
#include "ui/session/sketches/ready_made.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace motionlab {

// The way to the line board and the sketches, and the course by chapters, with progress and a search box.
// Lessons of the user's own are listed last.
class Sidebar : public QWidget {
    Q_OBJECT
public:
    explicit Sidebar(Player& player, QWidget* parent = nullptr);

    void focusSearch();
    // The search box keeps clear of a button that lies over the top left corner.
    void leaveCorner(const QRect& corner);

signals:
    void lessonChosen(const motionlab::SharedLesson& lesson);
    void sketchesOpened();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    // A lesson of the course, one of the user's own, a project, or with none of them, a heading.
    struct Row {
        const CourseEntry* entry = nullptr;
        SharedLesson own;
        const Project* project = nullptr;

        [[nodiscard]] std::string id() const {
            return entry ? entry->id : own ? own->id : project ? project->origin() : "";
        }
        [[nodiscard]] SharedLesson lesson() const { return entry ? entry->lesson() : own; }
        bool operator==(const Row&) const = default;
    };

    [[nodiscard]] std::vector<Row> listedLessons() const;
    void fill();
    void showPlace();
    void showProgress();
    void choose(int row);
    void chooseProject(const Project& project, QPoint position);

    Player& player_;
    QLineEdit* search_;
    QPushButton* board_;
    QPushButton* sketches_;
    QListWidget* list_;
    std::vector<Row> rows_;
};

} // namespace motionlab
