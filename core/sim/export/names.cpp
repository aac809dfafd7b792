#include "core/sim/export/translation.h"
#include "core/sketch/library/library.h"
#include "core/text/strings.h"

namespace motionlab::exporting {

namespace {

std::string capitalised(const std::string& name) {
    return inCapitals(name.substr(0, 1)) + name.substr(1);
}

class Namer {
public:
    explicit Namer(Translation& t) : t_(t), dialect_(t.java ? Dialect::Processing : Dialect::P5) {
        const std::vector<std::string> known = sketch::library::globalNames(dialect_);
        library_.insert(known.begin(), known.end());
        const std::vector<syntax::Token>& tokens = t.typing.syntax.tokens;
        for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
            inText_.insert(tokens[i].text);
            if (tokens[i + 1].is("(") && (i == 0 || !tokens[i - 1].is(".")))
                called_.insert(tokens[i].text);
        }
        for (const auto& entry : t.patterns)
            called_.insert(entry.second.substr(0, entry.second.find('(')));
    }

    void nameAll() {
        scopes_.emplace_back();
        for (const syntax::NodePtr& node : t_.typing.syntax.nodes)
            if (node->kind == NodeKind::Declare)
                declare(*node);
        for (const syntax::NodePtr& node : t_.typing.syntax.nodes)
            if (node->kind != NodeKind::Declare)
                walk(*node);
        for (const rule::Typing::Use& use : t_.typing.uses)
            for (const auto& [node, type] : use.types)
                noteChange(use, *node);
        nameClasses();
        nameFunctions();
    }

private:
    [[nodiscard]] bool isReserved(const std::string& name) const {
        return syntax::isReservedWord(name, dialect_) ||
               hasWord(
                   t_.java
                       ? "assert const goto strictfp synchronized transient volatile color PVector ArrayList Math"
                       : "await debugger enum with yield top window document location undefined NaN Infinity arguments p5 Math",
                   name);
    }

    std::string other(const std::string& name) {
        std::string chosen = "my" + capitalised(name);
        for (int number = 2; inText_.contains(chosen); ++number)
            chosen = "my" + capitalised(name) + std::to_string(number);
        return *inText_.insert(chosen).first;
    }

    // In JavaScript a variable hides a function of its name, and in Java no local may hide another.
    void declare(const Node& node) {
        const std::string& name = node.text();
        const bool hidesLocal = std::any_of(scopes_.begin() + 1, scopes_.end(),
                                            [&](const auto& scope) { return scope.contains(name); });
        const auto isUse = [&](const syntax::Token& token) { return token.text == name; };
        const bool startsFromOuter = scopes_.size() > 1 && node.kind == NodeKind::Declare &&
                                     scopes_[0].contains(name) &&
                                     std::any_of(node.span.first + 1, node.span.last + 1, isUse);
        const bool hidesCall =
            !t_.java && (called_.contains(name) ||
                         hasWord("createVector createCanvas keyIsDown pow mouseIsPressed setup draw", name));
        t_.names[&node] = isReserved(name) || hidesLocal || startsFromOuter || hidesCall ? other(name) : name;
        scopes_.back().insert(name);
    }

    void walk(const Node& node) {
        const bool opensScope = node.kind == NodeKind::Block || node.kind == NodeKind::Loop ||
                                node.kind == NodeKind::ForOf || node.kind == NodeKind::Function;
        if (opensScope)
            scopes_.emplace_back();
        if (node.kind == NodeKind::Declare || node.kind == NodeKind::ForOf)
            declare(node);
        for (const syntax::NodePtr& child : node.children)
            if (child)
                walk(*child);
        if (opensScope)
            scopes_.pop_back();
    }

    void noteChange(const rule::Typing::Use& use, const Node& node) {
        if (node.kind != NodeKind::Assign)
            return;
        const Node* target = &node[0];
        while (target->kind == NodeKind::Member)
            target = &(*target)[0];
        if (const auto found = use.declarations.find(target); found != use.declarations.end())
            t_.changed.insert(found->second);
    }

    void nameClass(int shape, std::string name) {
        if (shape < 0 || t_.classNames.contains(shape))
            return;
        if (name.size() > 1 && name.ends_with('s'))
            name.pop_back();
        name = capitalised(name);
        const bool isTaken =
            library_.contains(name) || inText_.contains(name) || sketch::library::lacks(name, dialect_);
        t_.classNames[shape] = *inText_.insert(isTaken ? capitalised(other(name)) : name).first;
    }

    void nameClasses() {
        for (const rule::ListInfo& list : t_.typing.lists.lists)
            if (list.declaration)
                nameClass(list.shape, list.declaration->text());
        for (const rule::Typing::Use& use : t_.typing.uses)
            if (use.function)
                nameClass(use.result.shape, use.function->text() + "Result");
        for (int shape = 0; shape < std::ssize(t_.typing.lists.shapes); ++shape)
            nameClass(shape, "thing");
    }

    // A function is written once for each mix of types that the other language can tell apart.
    void nameFunctions() {
        std::map<std::string, std::string> bySignature;
        std::set<const Node*> named;
        for (std::size_t index = 1; index < t_.typing.uses.size(); ++index) {
            const rule::Typing::Use& use = t_.typing.uses[index];
            if (!use.isChecked)
                continue;
            const std::string& name = use.function->text();
            std::string signature = name;
            for (std::size_t i = 0; i + 1 < use.function->children.size(); ++i)
                signature += ' ' + javaType(t_, use.types.at(&(*use.function)[i]));
            const bool isTaken =
                isReserved(name) || library_.contains(name) || sketch::library::lacks(name, dialect_) ||
                hasWord(
                    "start stop pause resume dispose focus open close settings mousePressed keyPressed keyReleased",
                    name);
            if (!bySignature.contains(signature))
                bySignature[signature] = !named.insert(use.function).second || isTaken ? other(name) : name;
            t_.functionNames[index] = bySignature[signature];
        }
    }

    Translation& t_;
    Dialect dialect_;
    std::set<std::string> library_;
    std::set<std::string> inText_;
    std::set<std::string> called_;
    std::vector<std::set<std::string>> scopes_;
};

} // namespace

std::string inCapitals(std::string name) {
    for (char& letter : name)
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
    return name;
}

void chooseNames(Translation& t) {
    Namer(t).nameAll();
}

int shapeOfItems(const Translation& t, const Operand& list) {
    return t.typing.lists.lists[list.list].shape;
}

std::string javaType(Translation& t, const Operand& type) {
    const auto classOf = [&](int shape) { return shape < 0 ? "Object" : t.classNames.at(shape); };
    switch (type.kind) {
    case Kind::Number: return "float";
    case Kind::Boolean: return "boolean";
    case Kind::Vector2:
    case Kind::Vector3: return "PVector";
    case Kind::List: return "ArrayList<" + classOf(shapeOfItems(t, type)) + '>';
    case Kind::Record: return classOf(type.shape);
    default: return "void";
    }
}

std::string javaClass(Translation& t, int shape) {
    const std::string& name = t.classNames.at(shape);
    std::string fields;
    std::string parameters;
    std::string settings;
    for (const rule::Field& field : t.typing.lists.shapes[shape]) {
        const std::string typed = javaType(t, {rule::kindOf(field.type)}) + ' ' + field.name;
        fields += "  " + typed + ";\n";
        parameters += (parameters.empty() ? "" : ", ") + typed;
        settings += "    this." + field.name + " = " + field.name + ";\n";
    }
    return "class " + name + " {\n" + fields + "\n  " + name + '(' + parameters + ") {\n" + settings +
           "  }\n}\n";
}

} // namespace motionlab::exporting
