#include "ui/session/player/step_sketch.h"

#include "core/sim/sketch_step.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"

#include <QCryptographicHash>

namespace motionlab {
namespace {

std::string originOfText(const std::string& text) {
    return "step:" + QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1)
                         .toHex()
                         .left(12)
                         .toStdString();
}

} // namespace

SketchWork sketchOfStep(const Lesson& lesson, int step) {
    SketchWork work{.title = titleOf(lesson).toStdString(),
                    .source = sketchIn(lesson, lesson.steps[step].sketchFile),
                    .task = progressKey(lesson, step)};
    work.origin = originOfText(work.source.files.front().text);
    // Processing looks in the folder "data" by itself.
    const std::string_view usual = work.source.dialect == Dialect::Processing ? "data/" : "";
    for (const auto& file : lesson.files) {
        if (!QStringList{"ini", "js", "md", "pde"}.contains(
                QString::fromStdString(file.first).section('.', -1)))
            work.data[file.first.substr(file.first.starts_with(usual) ? usual.size() : 0)] =
                bytesOf(file).toStdString();
    }
    return work;
}

const SketchWork* findStepSketch(const Sketchbook& book, const Lesson& lesson, int step) {
    const std::string& file = lesson.steps[step].sketchFile;
    const std::string origin = file.empty() ? "" : originOfText(lesson.files.at(file));
    const auto found = std::ranges::find_if(book.sketches, [&](const SketchWork& work) {
        return !file.empty() && work.origin == origin && work.task == progressKey(lesson, step);
    });
    return found == book.sketches.end() ? nullptr : &*found;
}

void showStepSketch(Sketchbook& book, const LessonState& lesson) {
    book.isOpen = true;
    if (const SketchWork* known = findStepSketch(book, *lesson.lesson, lesson.step)) {
        book.current = known->id;
    } else {
        SketchWork work = sketchOfStep(*lesson.lesson, lesson.step);
        book.current = work.id =
            book.sketches.empty() ? 1 : std::ranges::max_element(book.sketches, {}, &SketchWork::id)->id + 1;
        work.isGuest = lesson.isGuest;
        book.sketches.push_back(std::move(work));
    }
    std::erase_if(book.sketches, [&](const SketchWork& work) {
        return work.id != book.current && (work.isGuest || isStepSketchAsGiven(work));
    });
}

bool showsStepSketch(const Sketchbook& book, const Activity& activity) {
    const SketchWork* own =
        book.isOpen ? findStepSketch(book, activity.lesson(), activity.stepNumber()) : nullptr;
    return own && own->id == book.current;
}

bool isStepSketchAsGiven(const SketchWork& work) {
    return work.origin.starts_with("step:") && work.source.files.size() == 1 && work.pins.empty() &&
           work.arrows.empty() && work.origin == originOfText(work.source.files.front().text);
}

} // namespace motionlab
