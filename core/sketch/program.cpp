#include "core/sketch/program.h"

#include "core/sketch/generate/generator.h"
#include "core/sketch/java/java.h"
#include "core/sketch/library/library.h"
#include "core/sketch/parse/limits.h"
#include "core/sketch/script/script.h"

#include <algorithm>

namespace motionlab::sketch {
namespace {

void parseFiles(Program& program, Unit& unit) {
    std::size_t bytes = 0;
    for (const SourceFile& file : program.source.files) {
        const int firstLine = program.firstLines.back();
        program.firstLines.push_back(std::numeric_limits<int>::max());
        if ((bytes += file.text.size()) > limits::sourceBytes)
            throw Refusal{{tooLong(program.source)->message, {firstLine}}};
        const Syntax& text = unit.texts.emplace_back(
            parseSketch(file.text, unit.dialect, {static_cast<int>(unit.files++), firstLine}, unit.notes));
        program.firstLines.back() = text.tokens.back().place.line + 1;
        for (const Token& token : text.tokens)
            if (token.kind == TokenKind::Name)
                unit.mentioned.insert(token.text);
    }
}

bool readsPixels(const Unit& unit) {
    const int get = library::findNative("get", unit.dialect);
    const auto gets = [&](const vm::Instruction& each) { return each.op == Op::CallNative && each.b == get; };
    return unit.mentioned.contains("pixels") ||
           (unit.dialect == Dialect::P5 ? unit.mentioned.contains("get")
                                        : std::ranges::any_of(unit.code.list, gets));
}

std::vector<Problem> allLocated(const Program& program, std::vector<Problem> problems) {
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
    for (Problem& problem : problems)
        problem = program.located(problem);
    return problems;
}

} // namespace

Problem Program::located(Problem problem) const {
    const auto file =
        std::ranges::upper_bound(firstLines, std::max(problem.place.line, 1)) - firstLines.begin() - 1;
    if (file < std::ssize(source.files)) {
        problem.file = source.files[file].name;
        problem.place.line -= firstLines[file] - 1;
    }
    return problem;
}

std::optional<Problem> tooLong(const Source& source) {
    std::size_t bytes = 0;
    for (const SourceFile& file : source.files)
        bytes += file.text.size();
    if (bytes <= limits::sourceBytes)
        return std::nullopt;
    return Problem{{TRANSLATABLE("core", "This sketch is too long: the most is %1 bytes."),
                    {std::to_string(limits::sourceBytes)}}};
}

Result<SharedProgram> compile(Source source) {
    return compile(std::move(source), false);
}

Result<SharedProgram> compile(Source source, bool watched) {
    auto program = std::make_shared<Program>(Program{.source = std::move(source), .firstLines = {1}});
    auto unit = std::make_shared<Unit>(Unit{program->source.dialect, program->source.modern, watched});
    try {
        parseFiles(*program, *unit);
        for (const char* word : {"await", "splineVertex", "spline", "bezierOrder"})
            unit->modern |= unit->dialect == Dialect::P5 && unit->mentioned.contains(word);
        // The origin of what belongs to no line.
        const Node& nowhere =
            *unit->texts.emplace_back(parseSketch(";", unit->dialect, {}, unit->notes)).nodes.front();
        Builder builder(*unit);
        const Builder::At at(builder, nowhere, builder.newRoutine(0));
        if (unit->dialect == Dialect::P5)
            script::lower(*unit, builder, program->source.ordered);
        else
            java::lower(*unit, builder);
        generate(builder, *unit);
    } catch (const Refusal& refusal) {
        return program->located(refusal.problem);
    }
    program->notes = allLocated(*program, unit->notes);
    program->stops = allLocated(*program, unit->stops);
    program->readsPixels = readsPixels(*unit);
    program->isModern = unit->modern;
    program->order = unit->order;
    while (program->order.size() < unit->files)
        program->order.push_back(static_cast<int>(program->order.size()));
    program->readsKeys = std::ranges::any_of(unit->mentioned, [](const std::string& name) {
        return name == "key" || name == "isKeyPressed" ||
               (name.starts_with("key") && name != "keys" && name != "keySet");
    });
    for (const Syntax& text : unit->texts)
        program->bytes += text.tokens.size() * (sizeof(Token) + sizeof(Node) + 4 * sizeof(vm::Instruction));
    program->unit = std::move(unit);
    return SharedProgram(std::move(program));
}

} // namespace motionlab::sketch
