#include "app/features/work_files.h"
#include "tests/present/classroom.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"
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

// Presses that button in the question that the next action asks.
void answerWith(const QString& name) {
    QTimer::singleShot(0, qApp, [name] {
        QTest::mouseClick(QApplication::activeModalWidget()->findChild<QAbstractButton*>(name),
                          Qt::LeftButton);
    });
}

} // namespace

class PlansTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    void follow(const WindowFixture& room, const Plan& plan) {
        const QString path = folder_.filePath("followed.motionplan");
        QVERIFY(!writePlan(path, plan));
        QVERIFY(!room.window->findChild<WorkFiles*>()->open(path));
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
        const Result<Plan> plan =
            parsePlan(R"({"format": "motionlab-plan", "version": 1, "title": {"en": "Falling", "ja": "落下"},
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
        QVERIFY(!writePlan(path, plan));
        Result<Plan> read = readPlan(path);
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
        QTest::newRow("newer") << R"({"format": "motionlab-plan", "version": 2})"
                               << "newer";
        QTest::newRow("no list") << start + "3}"
                                 << "“items”";
        QTest::newRow("lesson") << start + R"([{"lesson": "spring"}, {"lesson": "gravty"}]})"
                                << "Item 2: There is no lesson “gravty”";
        QTest::newRow("step") << start + R"([{"lesson": "gravity", "step": "up"}]})"
                              << "no step “up”";
        QTest::newRow("minutes") << start + R"([{"lesson": "gravity", "minutes": -1}]})"
                                 << "“minutes”";
        QTest::newRow("note") << start + R"([{"lesson": "gravity", "note": 4}]})"
                              << "“note”";
        QTest::newRow("set-up") << start + R"([{"setUp": {}}]})"
                                << "Item 1";
    }

    void aBadFileIsExplainedAndChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Classroom room("gravity", 2);
        const QString path = folder_.filePath("bad.motionplan");
        QVERIFY(!writeFile(path, text.toUtf8()));
        const std::optional<Problem> problem = room.window->findChild<WorkFiles*>()->open(path);
        const QString told = problem ? describe(*problem) : QString();
        QVERIFY2(told.contains(cause) && told.contains("bad.motionplan"), qPrintable(told));
        QCOMPARE(room.place(), "gravity/curve");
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
        QCOMPARE(room.place(), "wall-bounce/bank");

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
        const std::vector<PlanItem>& items = editor->plan().items;
        QTest::keyClicks(room.find<QLineEdit>("planTitle"), "Monday");
        chooseInCourse(room, "Gravity");
        room.click("addChosen");
        QCOMPARE(room.find<QLabel>("planTotal")->text(), "25 of 50 min planned, 25 to spare");
        chooseInCourse(room, "3. Twice the time");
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
        QVERIFY(room.window->findChild<WorkFiles*>()->save(work));
        editor->addSavedFile(work);
        editor->addSavedFile(folder_.filePath("missing.motion"));
        QCOMPARE(std::ssize(items), 4);
        QVERIFY(editor->findChild<QLabel*>("bannerText")->text().contains("missing.motion"));
        const QString path = folder_.filePath("monday.motionplan");
        QVERIFY(editor->save(path));
        QVERIFY(*readPlan(path) == editor->plan());
        QCOMPARE(editor->plan().title.text(), "Monday");

        room.click("presentEdited");
        QVERIFY(presentation());
        QVERIFY(!editor->isVisible());
        QCOMPARE(room.place(), "gravity/fall");
    }

    void changesAreNeverLostSilently() {
        const Classroom room("gravity", 2);
        PlanEditor* editor = newPlanIn(room);
        room.click("addStage");
        QVERIFY(!editor->save(folder_.filePath("no/such/folder.motionplan")));
        answerWith("keepEditing");
        press(Qt::Key_Escape);
        QVERIFY(editor->isVisible());
        answerWith("keepEditing");
        QVERIFY(!room.window->close());
        answerWith("keepEditing");
        room.find<QAction>("newPlan")->trigger();
        QCOMPARE(std::ssize(editor->plan().items), 1);

        const QString path = folder_.filePath("kept.motionplan");
        QVERIFY(editor->save(path));
        room.click("addStage");
        answerWith("saveChanges");
        room.find<QAction>("newPlan")->trigger();
        QCOMPARE(std::ssize(readPlan(path)->items), 2);
        room.click("addStage");
        answerWith("discardChanges");
        QVERIFY(room.window->close());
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
