#include "core/rule/list_types.h"

#include <algorithm>

namespace motionlab::rule {

int ListTypes::shapeOf(const std::vector<Field>& fields) {
    for (std::size_t i = 0; i < shapes.size(); ++i)
        if (shapes[i].size() == fields.size() &&
            std::is_permutation(fields.begin(), fields.end(), shapes[i].begin()))
            return static_cast<int>(i);
    shapes.push_back(fields);
    return static_cast<int>(shapes.size()) - 1;
}

int ListTypes::add(const Node& declaration) {
    const auto found = known.find(&declaration);
    lists.push_back({&declaration, found == known.end() ? -1 : shapeOf(found->second)});
    return static_cast<int>(lists.size()) - 1;
}

Operand ListTypes::itemOf(const Operand& list, int slot) {
    if (list.kind == Kind::Lines)
        return {Kind::Line, slot};
    const int shape = lists[list.list].shape;
    guessed = guessed || shape < 0;
    return {Kind::Record, slot, list.list, shape};
}

bool ListTypes::admit(const Node& node, const Operand& list, const Operand& record) {
    if (record.kind != Kind::Record)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "A list holds records such as {x: 1, y: 2}, and “%1” is not one. For a vector, write vec(x, y)."),
            {node.span.text()});
    ListInfo& info = lists[list.list];
    if (record.list >= 0)
        info.sharers |= lists[record.list].names | lists[record.list].sharers;
    if (record.shape < 0)
        return false;
    if (info.shape < 0) {
        info.shape = record.shape;
        learnt = known.emplace(info.declaration, shapes[record.shape]).second || learnt;
    }
    if (info.shape != record.shape)
        refuse(node.span.place(),
               TRANSLATABLE("core", "Every record in a list has the same fields. Give this one those of %1."),
               {zeroRecord(shapes[info.shape])});
    return true;
}

} // namespace motionlab::rule
