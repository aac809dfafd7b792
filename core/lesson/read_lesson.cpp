#include "core/lesson/lesson.h"
#include "core/lesson/read_step.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr std::array<std::string_view, 4> sceneNames{"stage", "walls", "lines", "board"};
constexpr double largestStage = 100'000;
constexpr std::size_t mostSections = 2000;

Tint readTint(SectionReader& reader, Tint otherwise) {
    return reader.choice(reader.entry("colour"), tintNames, otherwise);
}

void readHeader(SectionReader& reader, Lesson& lesson, Step& defaults) {
    lesson.chapter = reader.entry("chapter").value;
    lesson.order = reader.whole("order", 0, 0, 1'000'000);
    lesson.practises = reader.entry("practises").value;
    lesson.minutes = reader.whole("minutes", lesson.minutes, 1, 600);
    const int scene = reader.choice(reader.entry("scene"), sceneNames, 0);
    lesson.constructs = sceneNames.at(scene) == "board";
    lesson.scene = lesson.constructs ? SceneKind::Lines : static_cast<SceneKind>(scene);
    lesson.hasScreenAxes = reader.flag("axes", "maths", "screen");
    lesson.framesPerSecond = reader.whole("rate", lesson.framesPerSecond, 1, 240);
    if (const std::vector<double> n = reader.numbers("size", "640 480"); !n.empty()) {
        lesson.size = {n[0], n[1]};
        if (std::min(n[0], n[1]) < 1 || std::max(n[0], n[1]) > largestStage)
            reader.refuse({{TRANSLATABLE("core", "“%1” must be a number from %2 to %3."),
                            {"size", "1", std::to_string(static_cast<int>(largestStage))}},
                           {reader.entry("size").line}});
    }
    readStepSetting(reader, defaults);
}

Quantity readQuantity(SectionReader& reader) {
    Quantity quantity{reader.section().id, readTint(reader, Tint::Ink), reader.entry("unit").value};
    constexpr std::string_view example = "0 10 0.5";
    if (const std::vector<double> n = reader.numbers("slider", example); !n.empty()) {
        quantity.slider = SliderRange{n[0], n[1], n[2]};
        if (n[0] >= n[1] || n[2] <= 0 || (n[1] - n[0]) / n[2] > 1e6)
            reader.refuse(notLike(reader.entry("slider").value, example, reader.entry("slider").line));
    }
    quantity.downward = reader.flag("axis", "up", "down");
    return quantity;
}

Body readBody(SectionReader& reader) {
    Body body{reader.required("at"), reader.entry("velocity"), reader.entry("radius")};
    body.velocityScale = reader.number("velocity-scale", body.velocityScale, 0, 1e6);
    body.accelerationScale = reader.number("acceleration-scale", body.accelerationScale, 0, 1e6);
    body.strobeInterval = reader.whole("strobe", body.strobeInterval, 1, 1000);
    return body;
}

Handle readHandle(SectionReader& reader) {
    Handle handle{reader.section().id, reader.required("at"), reader.entry("when")};
    for (const Entry& entry : reader.entries("set")) {
        const std::size_t gap = entry.value.find(' ');
        if (gap == std::string::npos)
            reader.refuse(notLike(entry.value, "pos pointer", entry.line));
        else
            handle.sets.push_back(
                {entry.value.substr(0, gap), std::string(trimmed(entry.value.substr(gap))), entry.line});
    }
    if (handle.sets.empty())
        reader.required("set");
    handle.snap = reader.number("snap", handle.snap, 1e-6, 1e6);
    handle.tint = readTint(reader, handle.tint);
    return handle;
}

// Every section but the steps, which refer to the others.
std::optional<Problem> readPart(const Section& section, Lesson& lesson, Step& defaults) {
    SectionReader reader(section);
    if (section.kind == "lesson") {
        readHeader(reader, lesson, defaults);
    } else if (section.kind == "name") {
        lesson.quantities.push_back(readQuantity(reader));
    } else if (section.kind == "body") {
        lesson.body = readBody(reader);
    } else if (section.kind == "handle") {
        lesson.handles.push_back(readHandle(reader));
    } else if (section.kind == "switch") {
        lesson.switches.push_back(section.id);
    } else if (section.kind == "button") {
        lesson.buttons.push_back({section.id, reader.script("do")});
    } else if (section.kind == "define") {
        for (const Entry& entry : section.entries)
            lesson.definitions.push_back({entry.key, entry.value});
        return std::nullopt;
    } else {
        (section.kind == "exercise" || section.kind == "check" ? lesson.exercise : lesson.shapes)
            .push_back(section);
        return std::nullopt;
    }
    return reader.finish();
}

std::optional<Problem> checkIds(const std::vector<Section>& sections) {
    const std::set<std::string_view> named{"name", "handle", "switch", "button", "step"};
    std::set<std::string> seen;
    for (const Section& section : sections) {
        if (!named.contains(section.kind))
            continue;
        if (section.id.empty())
            return notLike("[" + section.kind + "]", "[" + section.kind + " ball]", section.line);
        if (!seen.insert(section.kind + " " + section.id).second)
            return Problem{{TRANSLATABLE("core", "“%1” stands twice."), {section.id}}, {section.line}};
    }
    return std::nullopt;
}

void showTheUnnamedEverywhere(Lesson& lesson) {
    std::vector<std::string> everywhere = showableIds(lesson);
    for (const Step& step : lesson.steps)
        std::erase_if(everywhere, [&](const std::string& id) { return step.shown.contains(id); });
    for (Step& step : lesson.steps)
        step.shown.insert(everywhere.begin(), everywhere.end());
}

std::optional<Problem> readSections(const std::vector<Section>& sections, Lesson& lesson) {
    if (sections.size() > mostSections)
        return Problem{
            {TRANSLATABLE("core", "A lesson can have at most %1 sections."), {std::to_string(mostSections)}}};
    if (auto problem = checkIds(sections))
        return problem;
    const auto isStep = [](const Section& section) {
        return section.kind == "step" || section.kind == "main";
    };
    Step defaults{.ruleFile = std::string(mainRuleFile), .lines = std::make_shared<const Lines>()};
    for (const Section& section : sections) {
        if (auto problem = isStep(section) ? std::nullopt : readPart(section, lesson, defaults))
            return problem;
    }

    lesson.steps = {defaults};
    for (const Section& section : sections) {
        if (!isStep(section))
            continue;
        SectionReader reader(section);
        Step step = readStep(reader, lesson, defaults);
        (section.kind == "main" ? lesson.steps.front() : lesson.steps.emplace_back()) = std::move(step);
        if (auto problem = reader.finish())
            return problem;
    }
    if (lesson.stepCount() == 0)
        return Problem{{TRANSLATABLE("core", "A lesson needs at least one step, such as [step first].")},
                       {1}};
    if (Step& main = lesson.steps.front(); main.line == 0) {
        main.shown = lesson.steps.back().shown;
        main.overlays = lesson.steps.back().overlays;
    }
    showTheUnnamedEverywhere(lesson);
    return std::nullopt;
}

} // namespace

Result<SharedLesson> readLesson(std::string id, std::string folder, LessonFiles files) {
    Lesson lesson{std::move(id), std::move(folder), std::move(files)};
    const auto missing = [&](std::string_view file) {
        return Problem{{TRANSLATABLE("core", "The lesson's folder has no file “%1”."), {std::string(file)}},
                       {},
                       lesson.folder};
    };
    for (const std::string_view file : {descriptionFile, mainRuleFile}) {
        if (!lesson.files.contains(file))
            return missing(file);
    }
    const Result<std::vector<Section>> sections = parseSections(lesson.files.find(descriptionFile)->second);
    if (const std::optional<Problem> problem =
            sections ? readSections(*sections, lesson) : sections.problem())
        return lesson.locate(*problem);

    for (const std::string code : {"en", "ja"}) {
        const auto file = lesson.files.find(code + ".md");
        if (file == lesson.files.end())
            continue;
        Result<LessonText> text = parseLessonText(file->second, lesson.stepIds());
        if (!text)
            return lesson.locate(text.problem(), file->first);
        lesson.texts.emplace(code, std::move(*text));
    }
    if (lesson.texts.empty())
        return missing("en.md");
    return std::make_shared<const Lesson>(std::move(lesson));
}

} // namespace motionlab
