#pragma once

class QAbstractScrollArea;

namespace motionlab {

void letFingersScroll(QAbstractScrollArea& area);

} // namespace motionlab
