#include "core/sim/exercise/judge.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

// In answers/ID.txt, "--- EXPECTED [part N] [typed NAME]" heads each answer. EXPECTED is pass, error,
// fail, or the id of the reason. An answer is rule text, or lines of "old ~> new" that edit the worked one.
struct SampleAnswer {
    QStringList heading;
    QString text;

    [[nodiscard]] QString option(const QString& name) const {
        const qsizetype at = heading.indexOf(name);
        return at > 0 ? heading.value(at + 1) : QString();
    }
};

std::vector<SampleAnswer> sampleAnswers(const Lesson& lesson) {
    std::vector<SampleAnswer> answers;
    const QString file =
        test::contentsOf(test::sourcePath("tests/exercises/answers/" + toQString(lesson.id) + ".txt"));
    for (const QString& block : ('\n' + file).split("\n--- ").mid(1))
        answers.push_back({block.section('\n', 0, 0).split(' '), block.section('\n', 1)});
    return answers;
}

// Nothing if an edit finds nothing to change.
std::optional<std::string> ruleOf(const SampleAnswer& answer, const Task& task) {
    if (!answer.text.contains(" ~>"))
        return answer.text.toStdString();
    QString rule = toQString(task.answer->source);
    for (const QString& edit : answer.text.split('\n', Qt::SkipEmptyParts)) {
        if (!rule.contains(edit.section(" ~>", 0, 0)))
            return std::nullopt;
        rule.replace(edit.section(" ~>", 0, 0), edit.section(" ~>", 1).trimmed());
    }
    return rule.toStdString();
}

QString resultOf(const Judgement& judgement, const QString& expected) {
    return judgement.reason && expected != "fail" ? toQString(judgement.reason->id)
                                                  : outcomeCode(judgement.outcome);
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT
private slots:
    void everyChapterHasExercises() {
        std::map<std::string, int> counts;
        for (const SharedLesson& lesson : builtInLessons())
            counts[lesson->chapter] += lesson->isExercise() ? 1 : 0;
        for (const char* chapter : {"motion", "vectors", "lines", "particles", "games", "further"})
            QVERIFY2(counts[chapter] >= 2, chapter);
        for (const char* id : {"accelerate-bounce", "unstick", "add-gravity", "build-court", "build-racket"})
            QVERIFY2(builtInLesson(id), id);
    }

    void judgesEachAnswer_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("step");
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; lesson->isExercise() && step <= lesson->stepCount(); ++step)
                QTest::addRow("%s/%d", lesson->id.c_str(), step) << toQString(lesson->id) << step;
        }
    }

    void judgesEachAnswer() {
        QFETCH(QString, id);
        QFETCH(int, step);
        const SharedLesson lesson = *builtInLesson(id);
        const Result<Task> task = readTask(lesson, step);
        QVERIFY2(task, task ? "" : qPrintable(describe(task.problem())));
        QCOMPARE(reasonLine(judge(*task, task->answer), *lesson), "");
        QCOMPARE(judge(*task, task->start).outcome, Outcome::Fail);
        QCOMPARE(judgeText(*task, "").outcome, Outcome::Fail);

        QStringList surprises;
        std::map<Outcome, int> counts;
        for (const SampleAnswer& answer : sampleAnswers(*lesson)) {
            if ((answer.option("part").isEmpty() ? lesson->stepCount() : answer.option("part").toInt()) !=
                step)
                continue;
            const std::optional<std::string> rule = ruleOf(answer, *task);
            QVERIFY2(rule, qPrintable(answer.text));
            const Judgement judgement = judgeText(*task, *rule);
            const QString typed = answer.option("typed");
            ++counts[judgement.outcome];
            if (resultOf(judgement, answer.heading.first()) != answer.heading.first() ||
                (typed.isEmpty() ? !judgement.typedNames.empty()
                                 : std::ranges::count(judgement.typedNames, typed.toStdString()) == 0))
                surprises += answer.heading.join(' ') + " | " + answer.text.simplified().left(60) + " | " +
                             resultOf(judgement, {}) + ": " + reasonLine(judgement, *lesson);
            if (judgement.reason)
                verifyWording(*judgement.reason, *lesson);
        }
        QVERIFY2(surprises.isEmpty(), qPrintable('\n' + surprises.join('\n')));
        QVERIFY(counts[Outcome::Pass] >= 2);
        QVERIFY(counts[Outcome::Fail] >= 3);
    }

    void theLessonsOwnRulesPass() {
        for (const char* id : {"unstick", "add-gravity"}) {
            const SharedLesson exercise = *builtInLesson(id);
            const Result<SharedLesson> lesson = builtInLesson(toQString(exercise->practises));
            QVERIFY2(lesson, id);
            QCOMPARE(reasonLine(judgeText(*readTask(exercise, 1), (*lesson)->files.at("rule.js")), *exercise),
                     "");
        }
    }

    void hasHintsAndAnAnswerInBothLanguages_data() { judgesEachAnswer_data(); }

    void hasHintsAndAnAnswerInBothLanguages() {
        QFETCH(QString, id);
        QFETCH(int, step);
        const SharedLesson lesson = *builtInLesson(id);
        const std::string& part = lesson->steps[step].id;
        QCOMPARE(lesson->texts.size(), 2U);
        for (const auto& [code, text] : lesson->texts) {
            QCOMPARE(text.items(part + "/hints").size(), 3U);
            QVERIFY(!text.passage(part + "/answer").markdown.empty());
            QVERIFY(!text.passage(part + "/done").markdown.empty());
        }
    }

private:
    static void verifyWording(const Reason& reason, const Lesson& lesson) {
        for (const auto& [code, text] : lesson.texts) {
            for (const std::string& name : placeholdersIn(reasonText(text, reason.id)))
                QVERIFY2(reason.values.contains(name), name.c_str());
        }
    }
};

MOTIONLAB_TEST(AnswersTest)

} // namespace motionlab

#include "answers_test.moc"
