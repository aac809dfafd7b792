#pragma once

#include "core/sketch/machine.h"
#include "tests/support/test.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/session/storage/sketch_folder.h"
#include "ui/session/text/language.h"

#include <QDir>

#include <stdexcept>

namespace motionlab::sketch {

inline Source processing(std::string text) {
    return {Dialect::Processing, {{"a.pde", std::move(text)}}};
}

inline Source p5(std::string text) {
    return {Dialect::P5, {{"a.js", std::move(text)}}};
}

// Its files are those of tests/data/sketches.
inline Setup setupFor(const Source& source) {
    const SketchFolder folder{test::sourcePath("tests/data/sketches"), source};
    return {std::make_shared<QtPlatform>([folder](const QString& name) { return folder.file(name); })};
}

// A problem here is a mistake in the test, and Qt Test reports the exception.
inline void expectNone(const std::optional<Problem>& problem) {
    if (problem)
        throw std::runtime_error(describe(*problem).toStdString());
}

inline Machine after(const Source& source, int frames = 0) {
    const Result<SharedProgram> program = compile(source);
    expectNone(program ? std::nullopt : std::optional(program.problem()));
    Machine machine(*program, setupFor(source));
    expectNone(machine.start());
    while (machine.frame() < frames)
        expectNone(machine.step({}));
    return machine;
}

inline double numberOf(const Machine& machine, const std::string& name) {
    const std::vector<std::string> names = machine.names();
    return machine.read().at(std::ranges::find(names, name) - names.begin()).x;
}

inline QImage pictureOf(const Machine& machine) {
    return imageOver(bitmapOf(machine.canvas())).copy();
}

// Each note and then the first problem, in compiling, starting and one frame, as "LINE note|stop: words".
inline QString toldOf(const Source& source, double workShare = 1e-3) {
    QStringList told;
    const auto tell = [&](const Problem& problem, const char* kind) {
        told += QString("%1 %2: %3").arg(problem.place.line).arg(kind, translated(problem.message));
    };
    const Result<SharedProgram> program = compile(source);
    if (!program)
        return tell(program.problem(), "stop"), told.first();
    for (const Problem& note : (*program)->notes)
        tell(note, "note");
    Setup setup = setupFor(source);
    setup.workShare = workShare;
    Machine machine(*program, setup);
    std::optional<Problem> problem;
    for (int frame = 0; frame < 2 && !problem; ++frame) {
        problem = frame == 0 ? machine.start() : machine.step({});
        for (const Problem& note : machine.notes())
            tell(note, "note");
    }
    if (problem)
        tell(*problem, "stop");
    return told.join('\n');
}

inline void writeFileIn(const QDir& folder, const QString& name, const QByteArray& bytes) {
    QFile file(folder.filePath(name));
    if (!folder.mkpath(QFileInfo(name).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        throw std::runtime_error("A file cannot be written.");
}

} // namespace motionlab::sketch
