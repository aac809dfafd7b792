#pragma once

#include "core/text/problem.h"

#include <QImage>

namespace motionlab {

class Scene;

// The stage as it is shown, without handles or hints, and large enough for a slide.
QImage stageImage(const Scene& scene);
[[nodiscard]] std::optional<Problem> saveStagePicture(const Scene& scene, const QString& path,
                                                      const QString& title);

} // namespace motionlab
