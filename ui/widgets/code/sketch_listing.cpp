#include "ui/widgets/code/sketch_listing.h"

#include "ui/session/sketches/sketch_files.h"

namespace motionlab {

SketchListing::SketchListing() {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void SketchListing::list(const Activity& activity, double emphasis) {
    const QString text = listedSketch(activity);
    open(progressKey(activity.lesson(), activity.stepNumber()), nullptr, text, Dialect::Processing);
    takeIn(text);
    setNotes(std::vector<LineNote>(document()->blockCount()));
    setEmphasis(emphasis);
    fitTo(text);
}

} // namespace motionlab
