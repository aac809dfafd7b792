#include "app/features/features.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/markdown.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTextDocumentFragment>

namespace motionlab {
namespace {

SharedLesson driftLesson() {
    return test::makeLesson(
        R"([name vx]
slider = -10 10 1
[step try]
controls = vx
goal = x < 0
[step guess]
predict = run 10
choice = x == 10
choice = x == 20
answer = 2
[step broken]
rule = broken.js
symptom = x == 0
fix = rule.js
)",
        "const vx = 2;\nlet x = 0, presses = 0;\nfunction frame() {\n  x += vx;\n  if (mousePressed) presses++;\n}\n",
        {{"broken.js", "let x = 0;\nfunction frame() {\n  x += 0;\n}\n"},
         {"en.md",
          "# Drift\n## try: Try\nGo.\n### try\nBack.\n## guess: Guess\nHm.\n### question\nWhere?\n### choices\n- 10\n- 20\n### reason\nTwo a frame.\n## broken: Broken\nOh."}});
}

void clickLesson(const test::WindowFixture& app, const QString& title) {
    auto* list = app.find<QListWidget>("lessons");
    QListWidgetItem* item = list->findItems(title, Qt::MatchExactly).value(0);
    QVERIFY(item);
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    test::settle();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void switchingLessonWhileItRunsKeepsBothStates() {
        test::WindowFixture app("constant-velocity");
        app.runFrames(20);
        const rule::Snapshot left = app.player().machine().snapshot();
        clickLesson(app, "Gravity");
        QCOMPARE(app.player().lesson().id, "gravity");
        app.runFrames(7);
        QCOMPARE(app.player().machine().frame(), 7);
        clickLesson(app, titleOf(**builtInLesson("constant-velocity")));
        QVERIFY(app.player().machine().snapshot() == left);
        QVERIFY(app.player().isPlaying());
    }

    void windowSizeAndUnevenTicksChangeNoResult() {
        test::WindowFixture app("spring", 5);
        app.player().play();
        rule::Machine straight = app.player().machine();
        for (int i = 0; i < 40; ++i) {
            app.window->resize(1024 + i * 13, 700 + i * 7);
            app.clock.jump(std::chrono::milliseconds(i * 37 % 90));
        }
        QVERIFY(app.player().machine().frame() > 40);
        while (straight.frame() < app.player().machine().frame())
            straight.step(straight.input());
        QVERIFY(app.player().machine().snapshot() == straight.snapshot());
    }

    void theStepsTextFillsItsCardAtAnySize() {
        test::FakeClock clock;
        const std::unique_ptr<MainWindow> window =
            makeWindow(clock, *openStep(*builtInLesson("constant-velocity"), 1));
        window->openLesson(*builtInLesson("gravity"), 4);
        for (const QSize size : {QSize(1280, 720), QSize(1400, 880), QSize(1024, 700), QSize(1920, 1080)}) {
            window->resize(size);
            window->show();
            // With no timers, as for a picture of the window.
            for (int round = 0; round < 8; ++round)
                QCoreApplication::sendPostedEvents();
            const auto* text = window->findChild<QLabel*>("stepText");
            QVERIFY(!text->text().isEmpty());
            QVERIFY(text->visibleRegion().boundingRect().height() >= text->heightForWidth(text->width()));
        }
    }

    void aPausedOrHiddenWindowRunsNoTimer() {
        test::WindowFixture app(driftLesson());
        QVERIFY(app.clock.isRunning());
        app.window->hide();
        QVERIFY(!app.clock.isRunning());
        app.window->show();
        QVERIFY(app.clock.isRunning());
        app.click("play");
        QVERIFY(!app.clock.isRunning());
        QTest::mouseClick(app.scene(), Qt::LeftButton);
        QVERIFY(app.clock.isRunning());
    }

    void catchingUpIsCappedAndSpeedScalesTime() {
        test::WindowFixture app(driftLesson());
        app.clock.jump(std::chrono::seconds(10));
        QCOMPARE(app.player().machine().frame(), 4);
        app.player().setSpeed(0.25);
        app.runFrames(40);
        QCOMPARE(app.player().machine().frame(), 14);
    }

    void aClickShorterThanAFrameIsSeenOnce() {
        test::WindowFixture app(driftLesson());
        QTest::mouseClick(app.scene(), Qt::LeftButton);
        app.runFrames(3);
        QCOMPARE(app.number("presses"), 1);
    }

    void aTypedValueActsWhileItRunsAndMeetsTheGoal() {
        test::WindowFixture app(driftLesson());
        app.runFrames(5);
        auto* field = app.find<QLineEdit>("value:vx");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "-4");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(app.find<QSlider>("slider:vx")->value(), 6);
        QVERIFY(app.player().activity().text().starts_with("const vx = -4;"));
        app.runFrames(2);
        QVERIFY(!app.player().workspace().isDone(app.player().lesson(), 1));
        app.runFrames(1);
        QCOMPARE(app.number("x"), 5 * 2 - 3 * 4);
        QVERIFY(app.find<QLabel>("taskHeading")->text().contains("You did it"));
        QVERIFY(app.player().workspace().isDone(app.player().lesson(), 1));

        field->selectAll();
        QTest::keyClicks(field, "fast");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(field->text(), "-4");
    }

    void aPredictionIsRevealedOnlyByItsRun() {
        test::WindowFixture app(driftLesson());
        app.click("next");
        QVERIFY(!app.player().isPlaying());
        app.click("choice1");
        app.click("runPrediction");
        app.runFrames(9);
        QVERIFY(app.find<QLabel>("predictionReason")->isHidden());
        app.runFrames(5);
        QCOMPARE(app.number("x"), 20);
        QVERIFY(app.find<QLabel>("predictionReason")->isVisible());
        QVERIFY(app.find<QLabel>("taskHeading")->text().startsWith("Not quite"));
    }

    void aMistakeCanBePutRightAndBrokenAgain() {
        test::WindowFixture app(driftLesson(), 3);
        app.click("fix");
        app.runFrames(3);
        QCOMPARE(app.number("x"), 6);
        app.click("fix");
        app.runFrames(3);
        QCOMPARE(app.number("x"), 0);
    }

    void nextAtTheLastStepLeadsToTheNextLesson() {
        test::WindowFixture app("wall-bounce", (*builtInLesson("wall-bounce"))->stepCount());
        QCOMPARE(app.find<QPushButton>("next")->text(), "Next lesson");
        QTest::keyClick(app.scene(), Qt::Key_PageDown);
        QCOMPARE(app.player().lesson().id, "gravity");
        QCOMPARE(app.player().activity().stepNumber(), 1);
        app.click("back");
        QCOMPARE(app.player().lesson().id, "wall-bounce");
    }

    void theContentsAgreeWithTheLessons() {
        for (const Language each : {Language::Japanese, Language::English}) {
            setLanguage(each);
            for (const CourseEntry& entry : courseContents()) {
                const Lesson& lesson = *entry.lesson();
                QCOMPARE(entry.title(), titleOf(lesson));
                QVERIFY2(std::tie(entry.chapter, entry.practises, entry.order) ==
                             std::tie(lesson.chapter, lesson.practises, lesson.order),
                         entry.id.c_str());
            }
        }
    }

    void theListShowsProgressInLessonsNotYetOpened() {
        const test::WindowFixture app("gravity");
        Workspace saved = app.player().workspace();
        saved.done = {"wall-bounce/edge", "wall-bounce/bank"};
        app.player().replaceWorkspace(saved);
        const QListWidgetItem* item =
            app.find<QListWidget>("lessons")->findItems("Bouncing off walls", Qt::MatchExactly).first();
        QVERIFY(item->data(Qt::AccessibleDescriptionRole).toString().startsWith("2 of "));
    }

    void searchFindsALessonFromEitherLanguage() {
        test::WindowFixture app("constant-velocity");
        auto* search = app.find<QLineEdit>("search");
        QTest::keyClick(app.scene(), Qt::Key_F, Qt::ControlModifier);
        QVERIFY(search->hasFocus());
        QTest::keyClicks(search, "HANGING spr");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(app.player().lesson().id, "hanging-spring");
        search->setText("ﾍﾞｸﾄﾙ");
        QVERIFY(!app.find<QListWidget>("lessons")->findItems("VECTORS", Qt::MatchExactly).isEmpty());
        search->setText("zzzz");
        QCOMPARE(app.find<QListWidget>("lessons")->item(0)->text(), "No lesson matches.");
    }

    void languageSwitchesInPlace() {
        test::WindowFixture app("gravity");
        app.runFrames(5);
        app.find<QAction>("language:ja")->trigger();
        QCOMPARE(app.find<QLabel>("lessonTitle")->text(), "重力");
        QCOMPARE(app.find<QPushButton>("next")->text(), "次へ");
        QCOMPARE(app.player().machine().frame(), 5);
        app.find<QAction>("language:en")->trigger();
        QCOMPARE(app.find<QLabel>("lessonTitle")->text(), "Gravity");
    }

    void htmlInALessonStaysText() {
        const QString html = lessonHtml("a <b>b</b> <img src=\"x.png\"> ![c](y.png) `x < 3`", *driftLesson(),
                                        textFont(), colours());
        QVERIFY(!html.contains("<img"));
        const QString plain = QTextDocumentFragment::fromHtml(html).toPlainText();
        QVERIFY2(plain.contains("<b>b</b>") && plain.contains("x < 3"), qPrintable(html));
    }

    // The contrast ratio of WCAG 2.
    void everyTextColourReadsInEveryTheme() {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double c) {
                return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF());
        };
        const auto contrast = [&](const QColor& a, const QColor& b) {
            return (std::max(luminance(a), luminance(b)) + 0.05) /
                   (std::min(luminance(a), luminance(b)) + 0.05);
        };
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark, ThemeKind::HighContrast}) {
            const Palette& c = paletteOf(kind);
            QList<QColor> inks{c.text, c.mutedText, c.accent, c.good, c.bad};
            std::ranges::copy_if(c.tints, std::back_inserter(inks), [&](const QColor& tint) {
                return tint != c.tint(Tint::Faint) && tint != c.tint(Tint::Paper);
            });
            QList<QColor> grounds{c.window, c.panel, c.stage, c.selection};
            for (const CourseEntry& entry : courseContents())
                grounds << withStageIn(c, chapterTint(entry.chapter)).stage;
            for (const QColor& ink : inks) {
                for (const QColor& ground : grounds)
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(c.onAccent, c.accent) >= 4.5);
            for (const QColor& ground : {c.window, c.panel, c.selection})
                QVERIFY(contrast(c.outline, ground) >= 3);
        }
    }
};

MOTIONLAB_TEST(WindowTest)

} // namespace motionlab

#include "window_test.moc"
