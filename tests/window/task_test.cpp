#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/markdown.h"

#include <QAbstractButton>
#include <QAbstractTextDocumentLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QToolTip>

namespace motionlab {
namespace {

SharedLesson askingLesson() {
    return test::makeLesson(
        "[name vx]\nslider = -10 10 1\n"
        "[step try]\ncontrols = vx\ngoal = x < 0\nnear = faster: vx > 2\n"
        "[step guess]\npredict = run 10\nchoice = x == 10\nchoice = x == 20\nanswer = 2\norder = 2 1\n"
        "[step place]\npredict = run 100\nmarker = vec(x, 100)\nalong = x\nwithin = 20\ndecoy = half: vec(100, 0)\n"
        "[step mend]\nrule = still.js\nsymptom = x == 0\nfix = rule.js\ngoal = run 2 => x == 4\n",
        "const vx = 2;\nlet x = 0;\nfunction frame() {\n  x += vx;\n}\n",
        {{"still.js", "const vx = 2;\nlet x = 0;\nfunction frame() {\n  x += 0;\n}\n"},
         {"en.md",
          "# Ask\n## try: Try\nVelocity is a unit vector here, and `speed` is code.\n### try\nBack.\n"
          "### wrong\n- faster: {vx} is faster.\n### hints\n- First.\n- Second.\n"
          "## guess: Guess\nHm.\n### question\nWhere?\n### choices\n- 10\n- 20\n"
          "### reason\nTwo a frame.\n### wrong\n- 1: Not one.\n"
          "## place: Place\nHm.\n### question\nWhere?\n### reason\nFar.\n### wrong\n- half: Only half.\n"
          "## mend: Mend\nOh.\n### try\nMend.\n### hints\n- Look.\n"}});
}

QString wordsIn(const test::WindowFixture& app, const QString& name) {
    const auto* label = dynamic_cast<const PassageLabel*>(app.find<QLabel>(name));
    return label->isVisible() ? label->document().toPlainText() : QString();
}

// A tick's disc is filled with green, and nothing else of that size is.
bool showsATick(QWidget& widget) {
    const QImage picture = widget.grab().toImage();
    const int middle = picture.height() / 2;
    int run = 0;
    for (int x = 0; x < picture.width() && run < 5; ++x)
        run = picture.pixelColor(x, middle - 7) == colours().good &&
                      picture.pixelColor(x, middle + 7) == colours().good
                  ? run + 1
                  : 0;
    return run == 5;
}

void guessAndRun(test::WindowFixture& app, const QString& choice) {
    app.click(choice);
    app.click("runPrediction");
    app.runFrames(12);
    test::settle();
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void aNearMissIsToldWhatWasOffAndHintsComeOneByOne() {
        test::WindowFixture app(askingLesson());
        QCOMPARE(wordsIn(app, "advice"), "");
        QCOMPARE(app.find<QWidget>("next")->property("role").toString(), "");
        app.player().edit([](Activity& activity) { activity.adjust({"vx", 5.0}); });
        QVERIFY(wordsIn(app, "advice").endsWith("5 is faster."));
        app.click("hint");
        QCOMPARE(wordsIn(app, "advice"), "Hint 1 of 2: First.");
        app.click("hint");
        QCOMPARE(wordsIn(app, "advice"), "Hint 2 of 2: Second.");
        app.player().edit([](Activity& activity) { activity.adjust({"vx", -1.0}); });
        app.runFrames(1);
        QCOMPARE(wordsIn(app, "advice"), "");
        QCOMPARE(app.find<QWidget>("next")->property("role").toString(), "primary");
    }

    void aWrongGuessGetsItsReasonAndNoTick() {
        test::WindowFixture app(askingLesson(), 2);
        QVERIFY(app.find<QWidget>("choice2")->x() < app.find<QWidget>("choice1")->x());
        guessAndRun(app, "choice1");
        QCOMPARE(app.player().view().guess.choice, 1);
        QCOMPARE(wordsIn(app, "predictionReason"), "Not one.\nTwo a frame.");
        QVERIFY(!app.player().workspace().earnedTick(app.player().lesson(), 2));
        app.click("next");
        QVERIFY(!showsATick(*app.find<QWidget>("step2")));

        app.click("back");
        guessAndRun(app, "choice2");
        QCOMPARE(wordsIn(app, "predictionReason"), "Two a frame.");
        app.click("next");
        QVERIFY(showsATick(*app.find<QWidget>("step2")));
    }

    void aMarkerIsJudgedOnlyInTheDirectionAsked() {
        test::WindowFixture app(askingLesson(), 3);
        const auto reasonFor = [&app](Vec2 guess) {
            app.player().changeView([](StepView& view) { view.guess = {}; });
            QTest::mouseClick(app.scene(), Qt::LeftButton, {}, app.onStage(guess));
            app.click("runPrediction");
            app.runFrames(101);
            return app.find<QLabel>("taskHeading")->text() + ' ' + wordsIn(app, "predictionReason");
        };
        QVERIFY(reasonFor({210, 400}).endsWith("Just as you said Far."));
        QCOMPARE(reasonFor({105, 100}), "Not quite. Here is why Only half.\nFar.");
    }

    void theRepairIsOfferedOnlyAfterTheHints() {
        const test::WindowFixture app(askingLesson(), 4);
        QVERIFY(!app.find<QWidget>("fix")->isVisible());
        app.click("hint");
        QVERIFY(app.find<QWidget>("fix")->isVisible());
        app.click("fix");
        QVERIFY(app.player().activity().goalMet());
    }

    void aTermShowsItsMeaningWhenTouched() {
        const test::WindowFixture app(askingLesson());
        auto* text = dynamic_cast<PassageLabel*>(app.find<QLabel>("stepText"));
        const auto tipAt = [text](const QString& word) {
            const QTextBlock block = text->document().begin();
            const int place = static_cast<int>(block.text().indexOf(word)) + 2;
            const QTextLine line = block.layout()->lineForTextPosition(place);
            QTest::mouseClick(text, Qt::LeftButton, {},
                              QPointF(line.cursorToX(place), line.rect().center().y()).toPoint());
            return QToolTip::text();
        };
        QVERIFY(!tipAt("speed").startsWith("<b>speed"));
        QVERIFY(tipAt("Velocity").startsWith("<b>velocity</b>"));
        QVERIFY(tipAt("vector").startsWith("<b>unit vector</b>"));
    }

    void inANarrowWindowTheLessonsAreInADrawer() {
        const test::WindowFixture app("gravity", 1, {768, 1024});
        auto* list = app.find<QListWidget>("lessons");
        const QRect stage = app.scene()->geometry();
        QVERIFY(!list->isVisible());
        app.click("showSidebar");
        QVERIFY(list->isVisible() && app.scene()->geometry() == stage);
        const QRect row = list->visualItemRect(list->item(1));
        QVERIFY(row.height() >= 44);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, row.center());
        QCOMPARE(app.player().lesson().id, "constant-velocity");
        QVERIFY(!list->isVisible());
        app.window->resize(1366, 768);
        test::settle();
        QVERIFY(list->isVisible());
    }

    void aControlsEdgeHasTheOutlineColour() {
        const test::WindowFixture app(askingLesson());
        for (const char* name : {"hint", "next", "value:vx", "speed", "search", "ruleEditor"}) {
            const QImage picture = app.find<QWidget>(name)->grab().toImage();
            QVERIFY2(picture.pixelColor(picture.width() / 2, 0) == colours().outline, name);
        }
    }
};

MOTIONLAB_TEST(TaskTest)

} // namespace motionlab

#include "task_test.moc"
