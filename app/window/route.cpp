#include "app/window/route.h"

#include "app/window/main_window.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"

#include <QCoreApplication>

#include <algorithm>

namespace motionlab {
namespace {

class CourseRoute : public Route {
    Q_DECLARE_TR_FUNCTIONS(CourseRoute)

public:
    explicit CourseRoute(MainWindow& window) : window_(window), player_(window.player()) {}

    [[nodiscard]] bool canGo(int direction) const override {
        return staysInLesson(direction) || neighbour(direction) || otherBoard(direction);
    }

    void go(int direction) override {
        if (staysInLesson(direction))
            window_.openLesson(player_.activity().sharedLesson(),
                               player_.activity().stepNumber() + direction);
        else if (const CourseEntry* entry = neighbour(direction))
            window_.openLesson(entry->lesson(), direction > 0 ? 1 : entry->lesson()->stepCount());
        else if (const SharedLesson board = otherBoard(direction))
            window_.openLesson(board);
    }

    [[nodiscard]] QString nextText() const override {
        return !staysInLesson(1) && neighbour(1) ? tr("Next lesson") : QString();
    }

private:
    [[nodiscard]] bool staysInLesson(int direction) const {
        const int step = player_.activity().stepNumber() + direction;
        return step >= 1 && step <= player_.lesson().stepCount();
    }

    [[nodiscard]] SharedLesson otherBoard(int direction) const {
        return player_.lesson().isBoard ? boardBeside(player_.workspace(), player_.lesson(), direction)
                                        : nullptr;
    }

    // Exercises are chosen from the sidebar, so that a clicker never lands on one.
    [[nodiscard]] const CourseEntry* neighbour(int direction) const {
        const std::vector<CourseEntry>& course = courseContents();
        const auto here = std::ranges::find(course, player_.lesson().id, &CourseEntry::id) - course.begin();
        for (auto i = here + direction; here < std::ssize(course) && i >= 0 && i < std::ssize(course);
             i += direction) {
            if (!course[i].isExercise())
                return &course[i];
        }
        return nullptr;
    }

    MainWindow& window_;
    const Player& player_;
};

} // namespace

std::shared_ptr<Route> courseRoute(MainWindow& window) {
    return std::make_shared<CourseRoute>(window);
}

} // namespace motionlab
