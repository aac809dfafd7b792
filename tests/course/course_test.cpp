#include "core/rule/work_limit.h"
#include "core/sim/activity.h"
#include "tests/support/test.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {

// What every built-in lesson must meet.
class CourseTest : public QObject {
    Q_OBJECT

    static void addLessons(bool withExercises) {
        QTest::addColumn<QString>("id");
        for (const SharedLesson& lesson : builtInLessons()) {
            if (withExercises || !lesson->isExercise())
                QTest::newRow(lesson->id.c_str()) << toQString(lesson->id);
        }
    }

private slots:
    void hasItsLessonsInOrder() {
        QStringList ids;
        for (const SharedLesson& lesson : builtInLessons()) {
            if (!lesson->isExercise())
                ids += toQString(lesson->id);
        }
        QCOMPARE(
            ids.join(' '),
            "constant-velocity angle-speed acceleration rocket wall-bounce gravity damped-drop friction "
            "drag-throw spring hanging-spring playground vector-basics vector-add arrive seek steering normal "
            "reflect slide intersections ray-cast circle-segment slopes particles sprites court racket "
            "kinematics perspective lighting collisions time-step");
    }

    void triesPredictionsMistakesAndFactsHold_data() { addLessons(true); }
    void triesPredictionsMistakesAndFactsHold() {
        QFETCH(QString, id);
        const rule::WorkLimit withRoomToSpare(rule::limits::scriptWork / 2);
        QCOMPARE(mistakesIn(*builtInLesson(id)).join('\n'), "");
    }

    void isAWholeLessonInBothLanguages_data() { addLessons(false); }
    void isAWholeLessonInBothLanguages() {
        QFETCH(QString, id);
        const Lesson& lesson = **builtInLesson(id);
        QVERIFY(lesson.stepCount() >= 4 && lesson.stepCount() <= 8);
        QVERIFY(std::ranges::any_of(lesson.steps, [](const Step& step) { return step.goal.has_value(); }));
        QVERIFY(
            std::ranges::any_of(lesson.steps, [](const Step& step) { return step.prediction.has_value(); }));
        const LessonText& english = lesson.texts.at("en");
        const LessonText& japanese = lesson.texts.at("ja");
        QVERIFY(!english.summary.empty() && !japanese.summary.empty() &&
                !english.passage("notes").markdown.empty());
        static const QRegularExpression kana("[ぁ-ヶ]");
        for (const auto& [key, passage] : english.passages) {
            const QString translation = toQString(japanese.passage(key).markdown);
            QVERIFY2(key.ends_with("choices") ? !translation.isEmpty()
                                              : key == "labels" || translation.contains(kana),
                     key.c_str());
        }
        for (const auto& label : english.labels)
            QVERIFY2(japanese.labels.contains(label.first), label.first.c_str());
        for (const Step& step : lesson.steps)
            QVERIFY2(toQString(english.passage(step.id).markdown).simplified().count(' ') < 80,
                     step.id.c_str());
    }

    void followsTheReferenceTrajectories() {
        QFile file(test::sourcePath("tests/data/trajectories.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList rows = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(rows.size() > 100);
        std::map<QString, QStringList> traces;
        for (const QString& row : rows) {
            const QStringList cells = row.trimmed().split(',');
            QStringList& trace = traces[cells[0]];
            if (trace.isEmpty()) {
                QStringList call{"trace", cells[0], "--frames", "300"};
                for (const QString& setting : cells[1].split(' ', Qt::SkipEmptyParts))
                    call += {"--set", setting};
                trace = test::runProgram(call).output.split('\n');
            }
            const QString traced =
                trace.value(cells[2].toInt() + 1).split(',').value(trace[0].split(',').indexOf(cells[3]));
            const double expected = cells[4].toDouble();
            QVERIFY2(!traced.isEmpty() &&
                         std::abs(traced.toDouble() - expected) <= 1e-9 * std::max(1.0, std::abs(expected)),
                     qPrintable(row + " but traced " + traced));
        }
    }
};

MOTIONLAB_TEST(CourseTest)

} // namespace motionlab

#include "course_test.moc"
