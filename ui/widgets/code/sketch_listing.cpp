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
    hasSliders_ = !activity.step().controls.empty();
    showDrawing();
}

void SketchListing::resizeEvent(QResizeEvent* event) {
    RuleEditor::resizeEvent(event);
    showDrawing();
}

// The drawing calls are what is new, unless a slider changes the numbers at the top.
void SketchListing::showDrawing() {
    for (const char* call : {" ellipse(", " size("})
        if (!hasSliders_)
            scrollToLine(static_cast<int>(code().section(call, 0, 0).count('\n')));
}

} // namespace motionlab
