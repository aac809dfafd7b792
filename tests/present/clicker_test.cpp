#include "tests/present/classroom.h"

#include <QAction>
#include <QLineEdit>
#include <QSlider>

namespace motionlab::test {

class ClickerTest : public QObject {
    Q_OBJECT

    // Its first two steps have a handle and a slider, the third is steered, and the last is plain.
    static SharedLesson lesson() {
        const std::string rule =
            "const size = 5;\nlet at = vec(100, 100), x = 0;\nfunction frame() {\n  x += 1;\n}\n";
        return makeLesson(
            "[name size]\nslider = 0 10 1\n[handle spot]\nat = at\nset = at pointer\n"
            "[step one]\ncontrols = size\n[step two]\ncontrols = size\n[step steer]\nrule = steer.js\n[step last]\n",
            rule,
            {{"steer.js", "let x = 0;\nfunction frame() {\n  if (keyRight) x += 1;\n}\n"},
             {"en.md", "# Test\n## one: 1\nA.\n## two: 2\nB.\n## steer: 3\nC.\n## last: 4\nD."}});
    }

private slots:
    void everyMakeOfClickerWorksWhateverHasTheFocus_data() {
        QTest::addColumn<Qt::Key>("next");
        QTest::addColumn<Qt::Key>("back");
        QTest::addColumn<Qt::Key>("blank");
        QTest::newRow("pages") << Qt::Key_PageDown << Qt::Key_PageUp << Qt::Key_Period;
        QTest::newRow("across") << Qt::Key_Right << Qt::Key_Left << Qt::Key_Period;
        QTest::newRow("down") << Qt::Key_Down << Qt::Key_Up << Qt::Key_B;
    }

    void everyMakeOfClickerWorksWhateverHasTheFocus() {
        QFETCH(Qt::Key, next);
        QFETCH(Qt::Key, back);
        QFETCH(Qt::Key, blank);
        Classroom room(lesson());
        room.present();
        const auto clickAbout = [&](const std::function<void()>& moveFocus) {
            moveFocus();
            press(next);
            QCOMPARE(room.place(), "test/two");
            moveFocus();
            press(blank);
            QVERIFY(presentation()->isBlank());
            press(blank);
            QVERIFY(!presentation()->isBlank());
            moveFocus();
            press(back);
            QCOMPARE(room.place(), "test/one");
            QCOMPARE(room.player().activity().run().frame(), 0);
            QCOMPARE(room.player().activity().text(), room.player().activity().originalText());
        };
        clickAbout([] {});
        for (const char* name : {"slider:size", "scrubber", "next"})
            clickAbout([&] { room.shown<QWidget>(name)->setFocus(); });
        room.tap("pen");
        clickAbout([] {});
        // As with a second screen.
        room.window->show();
        clickAbout([&] { activate(room.window.get()); });
        room.find<QAction>("teacherNotes")->trigger();
        clickAbout([&] { activate(room.find<QWidget>("notesTitle")->window()); });
    }

    void theStartButtonStartsAndStops() {
        Classroom room(lesson());
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ShiftModifier}) {
            press(Qt::Key_F5, modifier);
            QVERIFY(presentation());
            activate(presentation());
            const bool playing = room.player().isPlaying();
            press(Qt::Key_F5, modifier);
            QCOMPARE(room.player().isPlaying(), !playing);
            press(Qt::Key_Period);
            press(Qt::Key_F5, modifier);
            QVERIFY(!presentation()->isBlank());
            QCOMPARE(room.player().isPlaying(), !playing);
            press(Qt::Key_Period);
            press(Qt::Key_Escape);
            QVERIFY(!presentation());
            activate(room.window.get());
        }
        room.present();
        room.window->show();
        activate(room.window.get());
        press(Qt::Key_Escape);
        QVERIFY(!presentation());
        activate(room.window.get());
        press(Qt::Key_Period);
        QCOMPARE(room.player().activity().run().frame(), 1);
    }

    void aHeldButtonCountsOnce() {
        Classroom room(lesson());
        room.present();
        press(Qt::Key_Right);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
        QCoreApplication::sendEvent(presentation()->windowHandle(), &repeat);
        QCOMPARE(room.place(), "test/two");
    }

    void arrowsSteerUnlessTheyAreTheClickers() {
        Classroom room(lesson(), 2);
        room.present();
        press(Qt::Key_PageDown);
        press(Qt::Key_Right);
        room.runFrames(1);
        QCOMPARE(room.number("x"), 1);
        press(Qt::Key_PageUp);
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        QCOMPARE(room.place(), "test/last");
        press(Qt::Key_Left);
        press(Qt::Key_Return);
        press(Qt::Key_Right);
        room.runFrames(1);
        QCOMPARE(room.number("x"), 2);
    }

    void theKeyboardBorrowsTheArrows() {
        Classroom room(lesson());
        room.present();
        press(Qt::Key_Return);
        press(Qt::Key_Right);
        QVERIFY(room.number("at.x") > 100);
        for (int tabs = 0; tabs < 50 && !room.shown<QSlider>("slider:size")->hasFocus(); ++tabs)
            press(Qt::Key_Tab);
        press(Qt::Key_Right);
        QCOMPARE(room.number("size"), 6);
        press(Qt::Key_F6);
        press(Qt::Key_Right);
        QCOMPARE(room.place(), "test/two");
    }

    void aValueCanBeTypedAndTheClickerGoesOn() {
        Classroom room(lesson());
        room.present();
        auto* field = room.shown<QLineEdit>("value:size");
        QTest::mouseClick(field, Qt::LeftButton);
        field->selectAll();
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_5, Qt::Key_Left, Qt::Key_Period, Qt::Key_Return})
            press(key);
        QCOMPARE(room.number("size"), 2.5);
        press(Qt::Key_Right);
        QCOMPARE(room.place(), "test/two");
    }
};

MOTIONLAB_TEST(ClickerTest)

} // namespace motionlab::test

#include "clicker_test.moc"
