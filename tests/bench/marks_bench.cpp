#include "tests/bench/comparison.h"
#include "ui/session/files/document.h"
#include "ui/session/marking/hand_in.h"
#include "ui/session/player/library.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace motionlab::bench {
namespace {

// The ready-made plan on falling, with every prediction guessed. No two students' answers have the same text,
// and every other one passes, which takes longest.
class MarkedClass : public QTemporaryDir {
public:
    explicit MarkedClass(int students) {
        const Plan plan = *builtInPlan("falling");
        for (int student = 0; student < students; ++student) {
            std::map<std::pair<int, int>, StepState> steps;
            for (const Assignment& task : assignmentsOf(plan)) {
                StepState state = *openStep(task.lesson, task.step);
                const bool passes = task.kind == Assignment::Kind::Exercise && student % 2 == 0;
                if (task.kind == Assignment::Kind::Prediction)
                    state.view.guess = {1, Vec2{300, 200}, true};
                else
                    state.activity.setText(
                        (passes ? task.lesson->files.at("answer.js") : state.activity.text()) +
                        "const seat = " + std::to_string(student) + ";\n");
                steps.emplace(std::pair(task.item, task.step), std::move(state));
            }
            const PlanWork work = [&](int item, int step) {
                return steps.contains({item, step}) ? &steps.at({item, step}) : nullptr;
            };
            const QJsonObject json =
                handInJson(plan, {.student = std::to_string(student)}, work, QDateTime::currentDateTime());
            isWhole_ =
                isWhole_ && !writeFile(filePath(QString("%1.motion").arg(student)), documentBytes(json));
        }
    }

    void run(benchmark::State& state, const QString& command, const QString& what, qsizetype passes) const {
        for (auto each : state) {
            QProcess program;
            QElapsedTimer timer;
            timer.start();
            program.start(MOTIONLAB_PROGRAM, {command, what, path()});
            program.waitForFinished();
            state.counters["wall ms"] = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            if (!isWhole_ || program.readAllStandardOutput().count(
                                 command == "check" ? ",pass," : ",add-gravity,pass,") != passes)
                state.SkipWithError("Half of the class should pass.");
        }
    }

private:
    bool isWhole_ = true;
};

template <int students>
const MarkedClass& classOf() {
    static const MarkedClass files(students);
    return files;
}

void checkForty(benchmark::State& state) {
    classOf<40>().run(state, "check", "add-gravity", 20);
}

void marksOfForty(benchmark::State& state) {
    classOf<40>().run(state, "marks", "falling", 20);
}

void marksOfFourHundred(benchmark::State& state) {
    classOf<400>().run(state, "marks", "falling", 200);
}

BENCHMARK(checkForty)->Iterations(1);
BENCHMARK(marksOfForty)->Iterations(1);
BENCHMARK(marksOfFourHundred)->Iterations(1);

const bool rows =
    compare({"`marks` of 40 students", "marksOfForty", "checkForty", 1, Goal::WithinTimes, "wall ms"}) &&
    compare(
        {"`marks` of 400 students", "marksOfFourHundred", "checkForty", 10, Goal::WithinTimes, "wall ms"});

} // namespace
} // namespace motionlab::bench
