#include "ui/widgets/stage/stage_picture.h"

#include "ui/paint/export/picture.h"
#include "ui/widgets/stage/scene.h"

namespace motionlab {
namespace {

QSize stagePictureSize(const Scene& scene) {
    return scene.viewport()
        .screen.size()
        .scaled(1600, 1200, Qt::KeepAspectRatio)
        .toSize()
        .expandedTo({16, 16});
}

std::function<void(QPainter&)> stagePainting(const Scene& scene) {
    return [&scene](QPainter& painter) {
        const QRect area({}, stagePictureSize(scene));
        painter.fillRect(area, colours().stage);
        scene.paintStage(painter, area, {});
    };
}

} // namespace

QImage stageImage(const Scene& scene) {
    return imageOf(stagePictureSize(scene), stagePainting(scene));
}

std::optional<Problem> saveStagePicture(const Scene& scene, const QString& path, const QString& title) {
    return savePicture(path, stagePictureSize(scene), title, stagePainting(scene));
}

} // namespace motionlab
