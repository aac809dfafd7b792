#pragma once

#include "ui/widgets/stage/scene.h"

#include <QStackedWidget>

namespace motionlab {

class LineTools;

// The stage: shows whichever scene the player's lesson needs.
class SceneStack : public QStackedWidget {
    Q_OBJECT
public:
    SceneStack(Player& player, LineTools& lineTools, QWidget* parent = nullptr);

    [[nodiscard]] Scene& scene() const;
    void setEmphasis(double emphasis);
};

} // namespace motionlab
