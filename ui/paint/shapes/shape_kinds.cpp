#include "ui/paint/shapes/shape_kinds.h"

#include <algorithm>

namespace motionlab {

const ShapeKinds& allShapeKinds() {
    static const ShapeKinds kinds = [] {
        ShapeKinds all;
        for (const auto group :
             {basicShapes, diagramShapes, sceneryShapes, textShapes, historyShapes, objectShapes})
            for (ShapeKind& kind : group())
                all.push_back(std::move(kind));
        return all;
    }();
    return kinds;
}

const ShapeKind* findShapeKind(std::string_view name) {
    const auto found = std::ranges::find(allShapeKinds(), name, &ShapeKind::name);
    return found == allShapeKinds().end() ? nullptr : &*found;
}

} // namespace motionlab
