#include "core/rule/builtin.h"

namespace motionlab::rule {

std::optional<int> Records::offset(std::string_view field, Type type) const {
    int position = 0;
    for (const Field& candidate : *fields_) {
        if (candidate.name == field && candidate.type == type)
            return position;
        position += widthOf(candidate.type);
    }
    return std::nullopt;
}

const std::vector<BuiltIn>& builtIns() {
    static const std::vector<BuiltIn> table = [] {
        std::vector<BuiltIn> all;
        for (const auto topic : {numberBuiltIns, vectorBuiltIns, lineBuiltIns, physicsBuiltIns})
            for (BuiltIn& builtIn : topic())
                all.push_back(std::move(builtIn));
        return all;
    }();
    return table;
}

const BuiltIn* findBuiltIn(std::string_view name) {
    for (const BuiltIn& builtIn : builtIns())
        if (builtIn.name() == name)
            return &builtIn;
    return nullptr;
}

} // namespace motionlab::rule
