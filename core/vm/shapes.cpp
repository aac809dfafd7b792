#include "core/vm/shapes.h"

namespace motionlab::vm {

Shapes::Shapes() : recent_(1024) {
    for (int root = 0; root <= sketchVector; ++root)
        shapes_.push_back({root});
}

Shapes::Entry Shapes::find(int shape, int name) {
    const std::uint32_t key = keyOf(shape, name);
    Entry& entry = recent_[&recent(key) - recent_.data()];
    if (entry.key == key)
        return entry;
    int holder = shape;
    while (shapes_[holder].parent >= 0 && shapes_[holder].name != name)
        holder = shapes_[holder].parent;
    const auto child = children_.find(key);
    return entry = {key, static_cast<std::int16_t>(shapes_[holder].place),
                    static_cast<std::uint16_t>(child == children_.end() ? 0 : child->second)};
}

int Shapes::with(int shape, int name) {
    constexpr int mostProperties = 256;
    constexpr std::size_t mostShapes = 20'000;
    if (const int known = find(shape, name).next)
        return known;
    const Shape parent = shapes_[shape];
    if (parent.count == mostProperties || shapes_.size() == mostShapes)
        return dictionary;
    const int room = parent.root > dictionary ? 3 : parent.root;
    shapes_.push_back({parent.root, shape, name, parent.count + 1,
                       parent.count < room ? firstProperty + parent.count : ~(parent.count - room)});
    const std::uint32_t key = keyOf(shape, name);
    recent_[&recent(key) - recent_.data()] = {};
    return children_[key] = static_cast<int>(shapes_.size()) - 1;
}

std::vector<std::pair<int, int>> Shapes::placesOf(int shape) const {
    std::vector<std::pair<int, int>> names(shapes_[shape].count);
    for (; shapes_[shape].parent >= 0; shape = shapes_[shape].parent)
        names[shapes_[shape].count - 1] = {shapes_[shape].name, shapes_[shape].place};
    return names;
}

} // namespace motionlab::vm
