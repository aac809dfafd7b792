#pragma once

namespace motionlab {

class Scene;

// Makes each of a scene's objects() a child that screen readers can visit.
void installSceneAccessibility();

void announceFocusIn(Scene& scene);

} // namespace motionlab
