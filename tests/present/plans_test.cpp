#include "app/features/work_files.h"
#include "core/sim/exercise/exercise.h"
#include "tests/present/classroom.h"
#include "tests/support/files.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/plans/course_tree.h"
#include "ui/widgets/plans/plan_editor.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace motionlab::test {
namespace {

PlanItem gravitySetUp(double gravity) {
    StepState state = std::move(*openStep(*builtInLesson("gravity"), 2));
    state.activity.adjust({"gravity", gravity});
    return setUpItem(state);
}

PlanEditor* newPlanIn(const WindowFixture& room) {
    room.find<QAction>("newPlan")->trigger();
    auto* editor = room.window->findChild<PlanEditor*>();
    activate(editor);
    return editor;
}

void chooseInCourse(const WindowFixture& room, const QString& text) {
    auto* tree = room.find<CourseTree>("courseTree");
    QTreeWidgetItem* row = tree->findItems(text, Qt::MatchRecursive).constFirst();
    tree->scrollToItem(row);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(row).center());
}

} // namespace

class PlansTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    void follow(const WindowFixture& room, const Plan& plan) {
        const QString path = folder_.filePath("followed.motionplan");
        QVERIFY(!writeFile(path, fileOf(plan)));
        QVERIFY(!room.window->files().open(path));
        settle();
    }

private slots:
    void init() { setLanguage(Language::English); }

    void threePlansOfFiftyMinutesShipInBothLanguages() {
        QCOMPARE(std::ssize(builtInPlans()), 3);
        for (const Plan& plan : builtInPlans()) {
            QCOMPARE(plan.minutes, 50);
            QCOMPARE(plan.plannedMinutes(), 50);
            QVERIFY(plan.title.versions.contains("en") && plan.title.versions.contains("ja"));
            for (const PlanItem& item : plan.items) {
                QVERIFY(item.note.versions.contains("en") && item.note.versions.contains("ja"));
                QCOMPARE(std::ssize(*statesOf(item)), item.lesson->stepCount());
            }
        }
    }

    void aVersionOneFileReads() {
        const Result<Plan> plan = wholePlanIn(
            R"({"format": "motionlab-plan", "version": 1, "title": {"en": "Falling", "ja": "落下"},
            "minutes": 45, "items": [{"lesson": "gravity", "step": "guess", "minutes": 7, "note": "Vote first."}, {"lesson": "add-gravity"}]})");
        QVERIFY(plan);
        QCOMPARE(plan->minutes, 45);
        QCOMPARE(titleOf(plan->items[0]), "Gravity: Twice the time");
        QCOMPARE(plan->items[0].minutes, 7);
        QVERIFY(plan->items[1].lesson->isExercise());
        setLanguage(Language::Japanese);
        QCOMPARE(plan->title.text(), "落下");
        QCOMPARE(plan->items[0].note.text(), "Vote first.");
    }

    void everyKindOfItemSurvivesSaving() {
        Plan plan = builtInPlans().front();
        plan.items.push_back(lessonItem(*builtInLesson("gravity"), 3));
        plan.items.push_back(gravitySetUp(2.5));
        plan.items.back().note = Wording::typed("<b>%1</b>\n\"月\"");
        const SharedLesson own =
            makeLesson("[step only]\n", "let x = 7;", {{"en.md", "# Mine\n## only: Only\nWords."}});
        plan.items.push_back(lessonItem(own));
        const QString path = folder_.filePath("all.motionplan");
        QVERIFY(!writeFile(path, fileOf(plan)));
        Result<Plan> read = wholePlanIn(contentsOf(path));
        QVERIFY(read);
        QVERIFY(read->items.back().lesson->files == own->files);
        read->items.back().lesson = own;
        QVERIFY(*read == plan);
        QVERIFY(statesOf(read->items[4])->front().activity.setting("gravity") == rule::Value(2.5));
    }

    void aBadFileIsExplainedAndChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString start = R"({"format": "motionlab-plan", "version": 1, "items": )";
        QTest::newRow("cut off") << start + "[{"
                                 << "cut off";
        QTest::newRow("foreign") << "{}"
                                 << "not a file of this kind";
        QTest::newRow("newer") << R"({"format": "motionlab-plan", "version": 4})"
                               << "newer";
        QTest::newRow("no list") << start + "3}"
                                 << "“items”";
    }

    void aBadFileIsExplainedAndChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Classroom room("gravity", 2);
        const QString path = folder_.filePath("bad.motionplan");
        QVERIFY(!writeFile(path, text.toUtf8()));
        const std::optional<Problem> problem = room.window->files().open(path);
        const QString told = problem ? describe(*problem) : QString();
        QVERIFY2(told.contains(cause) && told.contains("bad.motionplan"), qPrintable(told));
        QCOMPARE(room.place(), "gravity/curve");
    }

    void aBadItemCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("item");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("place");
        QTest::newRow("lesson") << QByteArray(R"({"lesson": "gravty"})")
                                << "Item 2: There is no lesson “gravty”"
                                << "1 of 2";
        QTest::newRow("step") << QByteArray(R"({"lesson": "gravity", "step": "up"})") << "no step “up”"
                              << "1 of 2";
        QTest::newRow("set-up") << QByteArray(R"({"setUp": {}})") << "Item 2"
                                << "1 of 2";
        QTest::newRow("minutes") << QByteArray(R"({"lesson": "gravity", "minutes": -1})") << "“minutes”"
                                 << "1 of 3";
        QTest::newRow("note") << QByteArray(R"({"lesson": "gravity", "note": 4})") << "“note”"
                              << "1 of 3";
    }

    void aBadItemCostsOnlyItself() {
        QFETCH(QByteArray, item);
        QFETCH(QString, cause);
        QFETCH(QString, place);
        const Classroom room("gravity", 2);
        const QString path = folder_.filePath("bad.motionplan");
        QVERIFY(!writeFile(
            path,
            QByteArray(R"({"format": "motionlab-plan", "version": 1, "items": [{"lesson": "spring"}, )" +
                       item + R"(, {"lesson": "seek"}]})")));
        dropFile(*room.window, path);
        QVERIFY2(told(room).contains(cause), qPrintable(told(room)));
        QVERIFY(room.find<QComboBox>("planPlace")->currentText().startsWith(place));
    }

    void aSetUpLeavesOtherStepsAloneAndCanBeUndone() {
        const auto ownLesson = [] { return makeLesson("[step one]\n[step two]\n", "let x = 7;"); };
        const Classroom room(ownLesson());
        const auto type = [&](const std::string& text) {
            room.player().edit([&](Activity& activity) { activity.setText(text); });
        };
        type("let x = 1;");
        press(Qt::Key_PageDown);
        type("let x = 2;");
        press(Qt::Key_PageUp);
        StepState teachers = std::move(*openStep(ownLesson(), 2));
        teachers.activity.setText("let x = 20;");
        follow(room, {.items = {setUpItem(teachers)}});
        QCOMPARE(room.number("x"), 20.0);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(room.player().activity().text(), "let x = 2;");
        room.window->openLesson(ownLesson(), 1);
        QCOMPARE(room.player().activity().text(), "let x = 1;");
    }

    void nextAndBackFollowThePlan() {
        const Classroom room("spring");
        Plan plan{.items = {lessonItem(*builtInLesson("gravity"), 4),
                            lessonItem(*builtInLesson("wall-bounce")),
                            lessonItem(*builtInLesson("gravity"), 1)}};
        plan.items[1].note = Wording::typed("<i>Look</i>");
        follow(room, plan);
        QCOMPARE(room.place(), "gravity/aim");
        QVERIFY(!room.window->route().canGo(-1));
        press(Qt::Key_PageDown);
        QCOMPARE(room.place(), "wall-bounce/edge");
        QCOMPARE(room.find<QLabel>("planNote")->text(), "<i>Look</i>");
        QCOMPARE(room.find<QLabel>("planNote")->textFormat(), Qt::PlainText);
        QVERIFY(room.find<QComboBox>("planPlace")->currentText().startsWith("2 of 3"));
        press(Qt::Key_PageDown);

        room.window->openLesson(*builtInLesson("rocket"));
        QCOMPARE(room.find<QAbstractButton>("next")->text(), "Return to the plan");
        room.click("next");
        QCOMPARE(room.place(), "wall-bounce/overshoot");
        QTest::keyClick(room.find<QComboBox>("planPlace"), Qt::Key_Down);
        QCOMPARE(room.place(), "gravity/fall");
        QVERIFY(!room.find<QAbstractButton>("next")->isEnabled());
        press(Qt::Key_PageUp);
        QCOMPARE(room.place(), "wall-bounce/call");

        room.click("leavePlan");
        QVERIFY(!room.find<QWidget>("planBar")->isVisible());
        press(Qt::Key_PageDown);
        press(Qt::Key_PageDown);
        QCOMPARE(room.place(), "gravity/curve");
    }

    void setUpsOfOneStepKeepTheirOwnWork() {
        const Classroom room("gravity", 2);
        const auto setGravity = [&](double value) {
            room.player().edit([value](Activity& activity) { activity.adjust({"gravity", value}); });
        };
        setGravity(0.5);
        follow(room, {.items = {gravitySetUp(2), gravitySetUp(3), lessonItem(*builtInLesson("gravity"), 2)}});
        QCOMPARE(room.number("gravity"), 2.0);
        setGravity(2.5);
        press(Qt::Key_PageDown);
        QCOMPARE(room.number("gravity"), 3.0);
        press(Qt::Key_PageDown);
        QCOMPARE(room.number("gravity"), 0.5);
        press(Qt::Key_PageUp);
        press(Qt::Key_PageUp);
        QCOMPARE(room.number("gravity"), 2.5);
    }

    void aReadyMadePlanIsPresentedWithItsNotes() {
        const Classroom room("spring");
        auto* ready = room.find<QMenu>("readyPlans");
        emit ready->aboutToShow();
        ready->actions().constFirst()->trigger();
        room.present();
        QCOMPARE(room.player().lesson().id, "acceleration");
        QVERIFY(room.shown<QLabel>("stepNote")->text().startsWith("Watch the gaps"));
        for (int step = room.player().lesson().stepCount(); step > 0; --step)
            room.tap("next");
        QCOMPARE(room.place(), "gravity/fall");
    }

    void aPlanIsPutTogetherByMouseAndKeys() {
        const Classroom room("gravity", 2);
        PlanEditor* editor = newPlanIn(room);
        const std::vector<PlanItem>& items = editor->draft().plan().items;
        QTest::keyClicks(room.find<QLineEdit>("planTitle"), "Monday");
        chooseInCourse(room, "Gravity");
        room.click("addChosen");
        QCOMPARE(room.find<QLabel>("planTotal")->text(), "25 of 50 min planned, 25 to spare");
        chooseInCourse(room, "3. Twice the time (Prediction)");
        press(Qt::Key_Return);
        QTest::keyClicks(room.find<QPlainTextEdit>("itemNote"), "Vote");
        room.click("addStage");
        QCOMPARE(std::ssize(items), 3);
        QVERIFY(items[2].isSetUp());

        room.find<QWidget>("planItems")->setFocus();
        for (int i = 0; i < 3; ++i)
            press(Qt::Key_Up, Qt::ControlModifier);
        QVERIFY(items[0].isSetUp());
        room.click("moveDown");
        QVERIFY(items[1].isSetUp());
        press(Qt::Key_Delete);
        QCOMPARE(std::ssize(items), 2);
        QCOMPARE(room.find<QPlainTextEdit>("itemNote")->toPlainText(), "Vote");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(items[1].isSetUp());

        const QString work = folder_.filePath("mine.motion");
        chooseFile(room, "save", work);
        chooseFile(room, "addFile", work);
        QVERIFY(!writeFile(work, QByteArray("{")));
        chooseFile(room, "addFile", work);
        QCOMPARE(std::ssize(items), 4);
        QVERIFY(editor->findChild<QLabel*>("bannerText")->text().contains("mine.motion"));

        chooseFile(room, "savePlan", folder_.filePath("Week 3.2"));
        QVERIFY(*wholePlanIn(contentsOf(folder_.filePath("Week 3.2.motionplan"))) == editor->draft().plan());
        QCOMPARE(editor->draft().plan().title.text(), "Monday");
        room.click("presentEdited");
        QVERIFY(presentation());
        QVERIFY(!editor->isVisible());
        QCOMPARE(room.place(), "gravity/fall");
    }

    void aPlanWithNoEndingOpens() {
        const Classroom room("spring");
        QVERIFY(!writeFile(folder_.filePath("Week 3.2"), fileOf(builtInPlans().front())));
        chooseFile(room, "openPlan", folder_.filePath("Week 3.2"));
        QCOMPARE(room.player().lesson().id, "acceleration");
        QCOMPARE(runProgram({"worksheet", folder_.filePath("Week 3.2"), "-o", folder_.filePath("week.pdf")})
                     .status,
                 0);
    }

    void aNewPlanCanBeUndone() {
        const Classroom room("gravity", 2);
        const PlanEditor* editor = newPlanIn(room);
        room.click("addStage");
        chooseFile(room, "savePlan", folder_.filePath("kept.motionplan"));
        room.click("addStage");
        room.click("closePlan");
        newPlanIn(room);
        QVERIFY(editor->draft().plan().items.empty() && editor->draft().path().isEmpty());
        room.click("undoPlan");
        QCOMPARE(std::ssize(editor->draft().plan().items), 2);
        room.click("savePlan");
        QCOMPARE(std::ssize(wholePlanIn(contentsOf(folder_.filePath("kept.motionplan")))->items), 2);
    }

    void plansAreAsTheyWereLeftAfterARestart() {
        const QTemporaryDir shelf;
        {
            const Classroom room("spring");
            room.window->files().startAutosave(shelf.path());
            follow(room, {.items = {gravitySetUp(2), gravitySetUp(3)}});
            room.player().edit([](Activity& activity) { activity.adjust({"gravity", 2.5}); });
            press(Qt::Key_PageDown);
            newPlanIn(room);
            QTest::keyClicks(room.find<QLineEdit>("planTitle"), "Not saved");
            room.find<QAction>("quit")->trigger();
            QApplication::closeAllWindows();
        }
        const Classroom room("spring");
        room.window->files().startAutosave(shelf.path());
        settle();
        QVERIFY(room.find<QLineEdit>("planTitle")->isVisible());
        QCOMPARE(room.find<QLineEdit>("planTitle")->text(), "Not saved");
        QVERIFY(room.find<QComboBox>("planPlace")->currentText().startsWith("2 of 2"));
        QCOMPARE(room.number("gravity"), 3.0);
        QVERIFY(!room.find<QAbstractButton>("next")->isEnabled());
        room.click("back");
        QCOMPARE(room.number("gravity"), 2.5);
    }

    void workOnAnItemOutlastsAnotherOfTheSameStep() {
        const QTemporaryDir shelf;
        const Classroom room("spring");
        room.window->files().startAutosave(shelf.path());
        const SharedLesson exercise = *builtInLesson("slow-down");
        const Plan plan{.items = {setUpItem(*openStep(exercise, 1)), lessonItem(exercise)}};
        const std::string answer = (*readTask(exercise, 1)).answer->source;
        follow(room, plan);
        room.player().edit([&](Activity& activity) { activity.setText(answer); });
        room.click("next");
        QVERIFY(room.player().activity().text() != answer);
        chooseFile(room, "save", folder_.filePath("homework.motion"));
        QCOMPARE(runProgram({"check", "slow-down", folder_.filePath("homework.motion")}).status, 0);

        follow(room, plan);
        QCOMPARE(room.player().activity().text(), answer);
        room.click("next");
        room.click("leavePlan");
        auto* recovered = room.find<QMenu>("recovered");
        emit recovered->aboutToShow();
        QVERIFY(recovered->actions().constFirst()->text().endsWith(titleOf(*exercise)));
        recovered->actions().constFirst()->trigger();
        settle();
        room.click("back");
        QCOMPARE(room.player().activity().text(), answer);
    }

    void theNotesFollowTheLesson() {
        const Classroom room("gravity");
        room.find<QAction>("teacherNotes")->trigger();
        QCOMPARE(room.find<QLabel>("notesTitle")->text(), "Gravity (25 min)");
        QVERIFY(room.find<QLabel>("notesText")->text().contains("(320,\u00A0290)"));
        room.window->openLesson(*builtInLesson("spring"));
        QVERIFY(!room.find<QLabel>("notesText")->text().contains("(320,\u00A0290)"));
    }
};

MOTIONLAB_TEST(PlansTest)

} // namespace motionlab::test

#include "plans_test.moc"
