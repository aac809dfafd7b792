#include "ui/widgets/stage/scene_stack.h"

#include "ui/widgets/stage/line_scene.h"

namespace motionlab {

SceneStack::SceneStack(Player& player, LineTools& lineTools, QWidget* parent) : QStackedWidget(parent) {
    addWidget(new Scene(player));
    addWidget(new LineScene(player, lineTools));
    const auto switchScene = [this, &player] {
        setCurrentIndex(player.lesson().scene == SceneKind::Stage ? 0 : 1);
    };
    connect(&player, &Player::opened, this, switchScene);
    switchScene();
}

Scene& SceneStack::scene() const {
    return *static_cast<Scene*>(currentWidget());
}

void SceneStack::setEmphasis(double emphasis) {
    for (int index = 0; index < count(); ++index)
        static_cast<Scene*>(widget(index))->setEmphasis(emphasis);
}

} // namespace motionlab
