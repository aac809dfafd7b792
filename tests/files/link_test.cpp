#include "app/features/links.h"
#include "app/features/work_files.h"
#include "core/math/random.h"
#include "tests/present/classroom.h"
#include "tests/support/files.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/widgets/lines/board_commands.h"

#include <QClipboard>
#include <QDialog>
#include <QInputDialog>
#include <QProcess>
#include <QTemporaryDir>

namespace motionlab::test {
namespace {

StepState gravityOf(double gravity) {
    StepState state = std::move(*openStep(*builtInLesson("gravity"), 2));
    state.activity.adjust({"gravity", gravity});
    return state;
}

QString refusalOf(const WindowFixture& app, const QString& link) {
    const std::optional<Problem> problem = app.window->links().open("index.html#" + link);
    return problem ? describe(*problem) : QString();
}

QString packOf(const QByteArray& bytes) {
    return "pack=" + qCompress(bytes).toBase64(QByteArray::Base64UrlEncoding) + "&v=1";
}

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        setLanguage(Language::English);
        QSettings().setValue("site", "https://example.org/lab/");
    }

    void aPlaceOpensByNumberOrIdAndInALanguage() {
        const Classroom app("constant-velocity");
        const std::string third = (*builtInLesson("gravity"))->steps[3].id;
        QCOMPARE(refusalOf(app, "lesson=gravity&step=" + toQString(third)), "");
        QCOMPARE(app.player().activity().stepNumber(), 3);
        QCOMPARE(refusalOf(app, "lesson=friction&step=2&lang=ja&utm_source=class"), "");
        QCOMPARE(app.player().lesson().id, "friction");
        QCOMPARE(app.player().activity().stepNumber(), 2);
        QCOMPARE(language(), Language::Japanese);
        QCOMPARE(refusalOf(app, "lesson=lines"), "");
        QVERIFY(app.player().lesson().isBoard);
    }

    void theFirstCopyAsksForTheSite() {
        QSettings().remove("site");
        const Classroom app("gravity", 2);
        press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        auto* question = app.window->findChild<QInputDialog*>();
        question->setTextValue(" https://example.org/lab/#lesson=old ");
        question->accept();
        settle();
        QCOMPARE(QGuiApplication::clipboard()->text(), "https://example.org/lab/#lesson=gravity&step=2");
    }

    // Packed by Python's zlib, as docs/links.md describes it.
    void aReleasedLinkKeepsOpening() {
        const Classroom app("constant-velocity");
        QVERIFY(!app.window->links().open(contentsOf(sourcePath("tests/data/version-1.link"))));
        QCOMPARE(app.player().lesson().id, "gravity");
        QCOMPARE(app.number("gravity"), 0.75);
    }

    void aSetUpNeverTakesThePlaceOfOwnWork() {
        Classroom app("gravity", 2);
        const QString link = *stepLink(gravityOf(2));
        app.player().open(gravityOf(3));
        QCOMPARE(refusalOf(app, link), "");
        QCOMPARE(app.number("gravity"), 2);
        QVERIFY(told(app).contains("kept as it was"));
        app.player().edit([](Activity& activity) { activity.adjust({"gravity", 4.0}); });

        app.player().replaceWorkspace(*wholeWorkIn(fileOf(app.player().workspace())));
        QCOMPARE(refusalOf(app, "lesson=gravity&step=2"), "");
        QCOMPARE(app.number("gravity"), 3);
        QCOMPARE(refusalOf(app, link), "");
        QCOMPARE(app.number("gravity"), 4);
        QCOMPARE(app.player().workspace().lessons.size(), 2U);
    }

    void withNoOwnWorkASetUpIsTheLessonItself() {
        const Classroom app("gravity", 2);
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(refusalOf(app, *stepLink(gravityOf(2))), "");
            QCOMPARE(app.player().lesson().id, "gravity");
            QCOMPARE(app.number("gravity"), 2);
        }
    }

    void aBoardBecomesOneMoreBoardOnce() {
        const Classroom teacher("gravity");
        QVERIFY(openBoard(teacher.window->lineTools(), readyMadeBoards()[2]));
        const Classroom student("gravity");
        QVERIFY(openBoard(student.window->lineTools(), readyMadeBoards()[0]));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(refusalOf(student, *teacher.window->links().toStage()), "");
            QVERIFY(*student.player().activity().lines() == *teacher.player().activity().lines());
            QCOMPARE(boardsIn(student.player().workspace()).size(), 2U);
        }
        QCOMPARE(refusalOf(student, "lesson=lines:1"), "");
        QVERIFY(*student.player().activity().lines() == readyMadeBoards()[0].lines);
    }

    void aPlanLeavesOwnWorkAndGoesOnWhereItWas() {
        const QString link =
            *packedLink(planToJson({.items = {setUpItem(gravityOf(2)), setUpItem(gravityOf(5))}}));
        for (const bool hasOwnWork : {false, true}) {
            const Classroom app("gravity");
            if (hasOwnWork)
                app.player().open(gravityOf(3));
            QCOMPARE(refusalOf(app, link), "");
            QCOMPARE(app.number("gravity"), 2);
            app.player().edit([](Activity& activity) { activity.adjust({"gravity", 4.0}); });
            app.window->route().go(1);
            QCOMPARE(app.number("gravity"), 5);
            QCOMPARE(refusalOf(app, link), "");
            QCOMPARE(app.number("gravity"), 4);
            app.find<QAction>("leavePlan")->trigger();
            QCOMPARE(refusalOf(app, "lesson=gravity&step=2"), "");
            QCOMPARE(app.number("gravity"), hasOwnWork ? 3 : 4);
        }
    }

    void aLinksOwnLessonCannotPassForTheCourses() {
        const Classroom app("constant-velocity");
        Lesson forged = *makeLesson("[step one]\n", "let x = 7;\nfunction frame() {}\n");
        forged.id = "gravity";
        QCOMPARE(refusalOf(app, *stepLink(*openStep(std::make_shared<Lesson>(forged), 1))), "");
        QCOMPARE(app.number("x"), 7);
        QVERIFY(!app.player().workspace().lessons.contains("gravity"));
    }

    void aBadLinkIsRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("reason");
        const QString good = *stepLink(gravityOf(2));
        QTest::newRow("cut off") << good.left(good.size() / 2) << "cut off or damaged";
        QTest::newRow("a letter changed") << QString(good).replace(60, 2, "AA") << "cut off or damaged";
        QTest::newRow("not ours") << "section-2"
                                  << "cut off or damaged";
        QTest::newRow("not JSON") << packOf("hello") << "cut off or damaged";
        QTest::newRow("newer link") << good.chopped(1) + '2' << "newer Motion Lab";
        QTest::newRow("newer work") << packOf(R"({"format":"motionlab","version":99})") << "newer Motion Lab";
        QTest::newRow("long") << "pack=" + QString(1'000'000, 'A') << "too much for a link";
        QTest::newRow("large inside") << packOf(QByteArray(9 << 20, ' ')) << "too much for a link";
        QTest::newRow("no such lesson") << "lesson=%3Cb%3Ex"
                                        << "“<b>x”";
        QTest::newRow("no such step") << "lesson=gravity&step=99"
                                      << "steps 1 to";
    }

    void aBadLinkIsRefusedAndChangesNothing() {
        QFETCH(const QString, link);
        QFETCH(const QString, reason);
        const Classroom app("friction");
        const QByteArray before = fileOf(app.player().workspace());
        QVERIFY2(refusalOf(app, link).contains(reason), qPrintable(refusalOf(app, link)));
        QCOMPARE(fileOf(app.player().workspace()), before);
    }

    void whatIsTooMuchGetsNoLink() {
        Random random(1);
        Lines lines;
        for (int i = 0; i < 5000; ++i)
            lines.push_back(
                {{random.between(0, 1), random.between(0, 1)}, {random.between(0, 1), random.between(0, 1)}});
        const Classroom app("gravity");
        QVERIFY(openBoard(app.window->lineTools(), {lines}));
        app.find<QAction>("copyLink")->trigger();
        QVERIFY(told(app).contains("as a file instead"));
    }

    void theCommandPacksLessonsWorkAndPlans() {
        QCOMPARE(runProgram({"link", "gravity", "--step", "3"}).output, "index.html#lesson=gravity&step=3\n");
        QCOMPARE(runProgram({"link", "lines", "--base", "https://example.org/a/#old"}).output,
                 "https://example.org/a/#lesson=lines\n");
        QCOMPARE(runProgram({"link", "gravity", "--step", "99"}).status, 2);
        const QTemporaryDir folder;
        const Classroom app("gravity");
        app.player().open(gravityOf(2));
        QVERIFY(!writeFile(folder.filePath("a.motion"), fileOf(app.player().workspace())));
        QVERIFY(
            !writeFile(folder.filePath("a.motionplan"), fileOf(Plan{.items = {setUpItem(gravityOf(2))}})));
        for (const char* name : {"a.motion", "a.motionplan"}) {
            const Classroom student("friction");
            QVERIFY(!student.window->links().open(runProgram({"link", folder.filePath(name)}).output));
            QCOMPARE(student.number("gravity"), 2);
        }
    }

    void aScannerReadsTheCodeOnTheScreen() {
        const Classroom room("gravity");
        room.player().open(gravityOf(2));
        room.present();
        press(Qt::Key_Q);
        auto* code = presentation()->findChild<QDialog*>("qrCode");
        const QTemporaryDir folder;
        QVERIFY(code && code->grab().save(folder.filePath("screen.png")));
        QProcess scanner;
        scanner.start("zbarimg", {"--quiet", "--raw", folder.filePath("screen.png")});
        QVERIFY(scanner.waitForFinished());
        QCOMPARE(scanner.readAllStandardOutput(),
                 "https://example.org/lab/#" + *stepLink(gravityOf(2)) + '\n');
        QTest::keyClick(code, Qt::Key_Escape);
        QVERIFY(presentation() && !QApplication::activeModalWidget());
    }
};

MOTIONLAB_TEST(LinkTest)

} // namespace motionlab::test

#include "link_test.moc"
