#include "core/sketch/java/types.h"

namespace motionlab::sketch::java {

std::string Type::text() const {
    constexpr std::array names{"void", "boolean", "byte",   "short", "char", "int",
                               "long", "float",   "double", "null",  "",     "->"};
    std::string written = variable ? variable->text : info ? info->name : names[static_cast<int>(base)];
    for (std::size_t i = 0; i < arguments.size(); ++i)
        written += (i == 0 ? "<" : ", ") + arguments[i].text() + (i + 1 == arguments.size() ? ">" : "");
    for (int i = 0; i < dimensions; ++i)
        written += "[]";
    return written;
}

Type substituted(const Type& type, const Bindings& bindings) {
    if (const auto found = bindings.find(type.variable); type.variable && found != bindings.end()) {
        Type result = found->second;
        result.dimensions += type.dimensions;
        return result;
    }
    // A class can name itself among its parent's arguments, and a chain of calls would then double the type
    // each time.
    constexpr std::size_t longestText = 300;
    Type result = type;
    for (Type& argument : result.arguments)
        argument = substituted(argument, bindings);
    if (!result.arguments.empty() && result.text().size() > longestText)
        result.arguments.clear();
    return result;
}

Type typeOf(Class& info) {
    Type type{Base::Class, &info};
    Class* object = &info;
    while (object->parent())
        object = object->parent();
    for (std::size_t i = 0; info.node && i < info.node->generics.size(); i += 2)
        type.arguments.push_back({Base::Class, object, 0, {}, info.node->generics[i]});
    return type;
}

} // namespace motionlab::sketch::java
