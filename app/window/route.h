#pragma once

#include <QString>

#include <memory>

namespace motionlab {

class MainWindow;

// Where Back and Next lead.
class Route {
public:
    virtual ~Route() = default;
    // `direction` is 1 or -1.
    [[nodiscard]] virtual bool canGo(int direction) const = 0;
    virtual void go(int direction) = 0;
    // Empty for plain "Next".
    [[nodiscard]] virtual QString nextText() const { return {}; }
};

// Through the steps of a lesson, and on into the next lesson of the course; or from board to board.
std::shared_ptr<Route> courseRoute(MainWindow& window);

} // namespace motionlab
