#include "core/rule/compilation.h"

#include <algorithm>

namespace motionlab::rule::compiler {
namespace {

// In the order of Op::LineLoad's numbers.
const std::vector<Field>& lineFields() {
    static const std::vector<Field> fields{
        {"a", Type::Vector2}, {"b", Type::Vector2}, {"kind", Type::Number}};
    return fields;
}

[[noreturn]] void refuseMember(const Node& node, const std::string& available) {
    refuse(node.token->place, TRANSLATABLE("core", "“%1” has no “%2”. It has: %3."),
           {node[0].span.text(), node.text(), available});
}

} // namespace

Operand member(Compilation& c, const Node& node) {
    if (node[0].kind == NodeKind::Name && node[0].token->is("Math") && !findVariable(c, "Math")) {
        const Given* constant = findGiven(node.text());
        if (!constant || constant->slot >= 0)
            refuseUnknownName(c, node);
        return given(c, *constant);
    }
    const Operand object = expression(c, node[0]);
    if (object.isList()) {
        if (!node.token->is("length"))
            refuseMember(node, "length, [i], push(…), splice(i, 1)");
        return length(c, node, object);
    }
    if (object.kind == Kind::Record)
        return c.out.load(node, field(c, node, object));
    if (object.kind == Kind::Bundle) {
        const Target inside = field(c, node, object);
        return {inside.operand.kind, object.slot + inside.offset};
    }
    if (object.kind != Kind::Line)
        return {Kind::Number, object.slot + component(node, object)};
    const Target part = field(c, node, object);
    const Operand result = c.out.temporary(part.operand);
    for (int i = 0; i < result.width(); ++i)
        c.out.emit(node, Op::LineLoad, result.slot + i, object.slot, part.offset + i);
    return result;
}

Target field(Compilation& c, const Node& node, const Operand& record) {
    if (record.kind == Kind::Record && record.shape < 0) {
        // If nothing is ever pushed, the list stays empty and this never runs, so a likely type will do.
        const bool vector = node.token[1].is(".") || node.token->is("pos") || node.token->is("vel");
        return {{vector ? Kind::Vector2 : Kind::Number, record.slot}, 0};
    }
    if (record.kind == Kind::Nothing)
        component(node, record);
    int offset = 0;
    std::string names;
    for (const Field& candidate : record.kind == Kind::Line ? lineFields() : c.types.shapes[record.shape]) {
        if (candidate.name == node.text())
            return {{kindOf(candidate.type), record.slot}, offset};
        offset += widthOf(candidate.type);
        names += (names.empty() ? "" : ", ") + candidate.name;
    }
    refuseMember(node, names);
}

int component(const Node& node, const Operand& vector) {
    if (!vector.isVector())
        refuse(node.token->place,
               TRANSLATABLE("core", "“%1” is not a vector or a record, so it has no “.%2”."),
               {node[0].span.text(), node.text()});
    if (node.token->is("length"))
        refuse(node.span.place(), TRANSLATABLE("core", "Write “%2” in place of “%1”."),
               {node.span.text(), "length(" + node[0].span.text() + ")"});
    const int index = componentIndex(vector.type(), node.text());
    if (index < 0)
        refuseMember(node, vector.width() == 2 ? "x, y" : "x, y, z");
    return index;
}

Operand record(Compilation& c, const Node& node) {
    if (node.children.empty() || node.children.size() > limits::recordFields)
        refuse(node.token->place,
               TRANSLATABLE("core", "A record has from 1 to %1 fields, as in {x: 0, y: 0}."),
               {std::to_string(limits::recordFields)});
    const std::vector<Operand> parts = values(c, node);
    std::vector<Field> fields;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Node& part = node[i];
        requireValue(part[0], parts[i]);
        if (std::any_of(fields.begin(), fields.end(),
                        [&](const Field& other) { return other.name == part.text(); }))
            refuse(part.token->place,
                   TRANSLATABLE("core", "This record has two fields called “%1”. Rename or delete one."),
                   {part.text()});
        fields.push_back({part.text(), parts[i].type()});
    }
    return newRecord(c, node, fields, parts);
}

Operand newRecord(Compilation& c, const Node& node, const std::vector<Field>& fields,
                  const std::vector<Operand>& parts) {
    const auto shapesBefore = static_cast<int>(c.types.shapes.size());
    const int shape = c.types.shapeOf(fields);
    // A new shape has been compared with all the others.
    c.work += shape == shapesBefore ? shapesBefore : 0;
    const Operand result =
        c.formula ? c.out.temporary({Kind::Bundle, 0, -1, shape, widthOf(fields)})
                  : Operand{Kind::Record, c.out.compute(node, Op::NewRecord, widthOf(fields)), -1, shape};
    int offset = 0;
    for (const Field& part : c.types.shapes[result.shape]) {
        const Operand& source = parts[std::find(fields.begin(), fields.end(), part) - fields.begin()];
        c.out.store(node, c.formula ? Target{{source.kind, result.slot + offset}} : Target{result, offset},
                    source);
        offset += widthOf(part.type);
    }
    c.routine.effects.usesHeap = true;
    return result;
}

} // namespace motionlab::rule::compiler
