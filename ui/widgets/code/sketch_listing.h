#pragma once

#include "ui/widgets/code/rule_editor.h"

namespace motionlab {

// A step's rule as a whole Processing sketch, to be read.
class SketchListing : public RuleEditor {
public:
    SketchListing();

    void list(const Activity& activity, double emphasis);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showDrawing();

    bool hasSliders_ = false;
};

} // namespace motionlab
