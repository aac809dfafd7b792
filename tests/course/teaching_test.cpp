#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "ui/session/player/glossary.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace motionlab {
namespace {

// Passes each step of the lessons, or of the exercises too, to a check that returns what is wrong with it.
template <typename Check>
QString faultsOfSteps(const Check& check, bool withExercises = false) {
    QStringList faults;
    for (const SharedLesson& lesson : builtInLessons()) {
        for (int step = 1; step <= lesson->stepCount() && (withExercises || !lesson->isExercise()); ++step) {
            const QStringList found = check(*Activity::open(lesson, step));
            for (const QString& fault : found)
                qInfo().noquote()
                    << (faults << toQString(lesson->id + '/' + lesson->steps[step].id) + ": " + fault).last();
        }
    }
    return faults.join('\n');
}

bool hasTyping(const Script& script) {
    return std::ranges::count(script, Gesture::Kind::Replace, &Gesture::kind) > 0;
}

// In the order in which a learner meets them.
QString wordsOf(const Activity& activity) {
    const LessonText& text = textOf(activity.lesson());
    std::string words = text.passage(activity.step().id).markdown;
    for (const char* part : {"/try", "/question", "/choices", "/hints", "/wrong", "/done", "/reason"})
        words += '\n' + text.passage(activity.step().id + part).markdown;
    static const QRegularExpression notWords("`[^`]*`|\\]\\([^)]*\\)|\\{[^}]*\\}|\n- [\\w-]+:");
    return toQString(words).replace(notWords, " ");
}

} // namespace

// What the built-in course promises beyond what `verify` asks of any lesson.
class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(Language::English); }

    void everyTryRefusesALikelyMissAndSaysWhy() {
        QCOMPARE(faultsOfSteps([](const Activity& start) {
                     QStringList faults;
                     const Step& step = start.step();
                     if (step.mistake && !step.goal)
                         faults << "mending goes unnoticed";
                     if (!step.goal)
                         return faults;
                     if (step.goal->misses.empty() || step.goal->nearMisses.empty())
                         faults << "no miss with a sentence";
                     for (const Script& miss : step.goal->misses) {
                         Activity attempt = start;
                         perform(miss, attempt);
                         perform({{.kind = Gesture::Kind::Run, .count = 300}}, attempt);
                         if (attempt.goalMet())
                             faults << QString("the miss on line %1 passes in the end")
                                           .arg(miss.front().sourceLine);
                     }
                     return faults;
                 }),
                 "");
    }

    void theOfferedRepairIsNoticed() {
        QCOMPARE(faultsOfSteps([](Activity activity) {
                     const Step& step = activity.step();
                     if (!step.mistake)
                         return QStringList();
                     perform({{.kind = Gesture::Kind::Rule, .subject = step.mistake->fixedRule},
                              {.kind = Gesture::Kind::Reset}},
                             activity);
                     perform(step.mistake->trial, activity);
                     perform({{.kind = Gesture::Kind::Run, .count = 300}}, activity);
                     return activity.goalMet() ? QStringList() : QStringList("no tick");
                 }),
                 "");
    }

    void eachWrongChoiceHasItsReason() {
        QCOMPARE(
            faultsOfSteps([](const Activity& activity) {
                QStringList faults;
                const Prediction prediction = activity.step().prediction.value_or(Prediction());
                for (int choice = 1; choice <= std::ssize(prediction.choices); ++choice) {
                    for (const auto& [code, text] : activity.lesson().texts) {
                        if (choice != prediction.answer &&
                            reasonText(text, std::to_string(choice), activity.step().id + "/wrong").empty())
                            faults << QString("%1 %2").arg(toQString(code)).arg(choice);
                    }
                }
                return faults;
            }),
            "");
    }

    void noPlaceIsAGoodBet() {
        std::array<int, 3> answersAt{};
        int all = 0;
        for (const SharedLesson& lesson : builtInLessons()) {
            for (const Step& step : lesson->steps) {
                if (!step.prediction || step.prediction->choices.empty())
                    continue;
                ++answersAt.at(std::min(2, step.prediction->placeOf(step.prediction->answer)));
                ++all;
            }
        }
        qInfo() << "A, B, and C or D:" << answersAt[0] << answersAt[1] << answersAt[2];
        QVERIFY(std::ranges::min(answersAt) >= all * 0.27 && std::ranges::max(answersAt) <= all * 0.4);
    }

    void everyLessonHasALineToTypeWithHints() {
        for (const SharedLesson& lesson : builtInLessons()) {
            const auto isTyped = [&](const Step& step) {
                return step.goal && step.showsRule && hasTyping(step.goal->solution) &&
                       !lesson->text("en").items(step.id + "/hints").empty();
            };
            QVERIFY2(lesson->isExercise() || std::ranges::any_of(lesson->steps, isTyped), lesson->id.c_str());
        }
    }

    void theLineToChangeIsUnderDiscussion() {
        QCOMPARE(faultsOfSteps([](Activity activity) {
                     const Step& step = activity.step();
                     if (!step.goal || !hasTyping(step.goal->solution))
                         return QStringList();
                     const std::string before = activity.text();
                     for (const Gesture& gesture : step.goal->solution) {
                         if (gesture.kind == Gesture::Kind::Replace)
                             perform({gesture}, activity);
                     }
                     const int line =
                         1 + static_cast<int>(std::count(
                                 before.begin(), std::ranges::mismatch(before, activity.text()).in1, '\n'));
                     return step.focus.contains(line) || step.focus.contains(line - 1)
                                ? QStringList()
                                : QStringList(QString("line %1").arg(line));
                 }),
                 "");
    }

    void noTermIsUsedBeforeItIsExplained() {

        QString faults;
        for (const Language each : {Language::English, Language::Japanese}) {
            setLanguage(each);
            std::set<const Term*> met;
            faults += faultsOfSteps(
                [&](const Activity& activity) {
                    const QString words = wordsOf(activity);
                    std::set<const Term*> used;
                    for (const TermUse& use : termsIn(words)) {
                        const bool isBold = words.first(use.start).count("**") % 2 == 1;
                        (isBold ? met : used).insert(use.term);
                    }
                    QStringList early;
                    for (const Term* term : used) {
                        if (!met.contains(term))
                            early << term->names.constFirst();
                    }
                    return early;
                },
                true);
        }
        QVERIFY(faults.isEmpty());
    }

    void bothGlossariesHaveTheSameTerms() {
        const std::vector<Term>& english = glossary();
        setLanguage(Language::Japanese);
        QVERIFY(english.size() > 50 && std::ranges::equal(english, glossary(), {}, &Term::id, &Term::id));
    }
};

MOTIONLAB_TEST(TeachingTest)

} // namespace motionlab

#include "teaching_test.moc"
