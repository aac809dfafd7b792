#include "tests/lines/editor.h"
#include "ui/session/text/language.h"

#include <QAccessible>
#include <QComboBox>

using namespace motionlab;
using test::Editor;

class LineKeyboardTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setLanguage(Language::English); }

    void tabVisitsEveryPartAndArrowsMoveIt() {
        Editor editor;
        for (int i = 0; i < 5; ++i)
            Editor::key(Qt::Key_Tab);
        Editor::key(Qt::Key_Left);
        for (int i = 0; i < 3; ++i)
            Editor::key(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(editor.lines()[1].b == (Vec2{8, 7.3}));
        Editor::key(Qt::Key_Tab);
        Editor::key(Qt::Key_Up);
        QVERIFY(editor.lines()[1] == (Line{{6, 0}, {8, 6.3}, LineKind::Segment, "B"}));
        Editor::key(Qt::Key_Tab);
        QVERIFY(!editor.scene->hasFocus());
    }

    void linesAreAddedChangedAndRemovedByKeysAlone() {
        Editor editor;
        Editor::key(Qt::Key_N);
        Editor::key(Qt::Key_K);
        Editor::key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.lines().size(), 4U);
        QVERIFY(editor.lines()[3].kind == LineKind::Ray && editor.lines()[3].name == "D");
        QCOMPARE(editor.text("verdict"), "They are parallel");
        Editor::key(Qt::Key_BracketRight);
        Editor::key(Qt::Key_Delete);
        QCOMPARE(editor.lines().front().name, "B");
        Editor::key(Qt::Key_A, Qt::ControlModifier);
        Editor::key(Qt::Key_Backspace);
        QCOMPARE(editor.text("verdict"), "No lines yet");
    }

    void theViewFollowsAnEndThatIsNudgedOut() {
        Editor editor;
        Editor::key(Qt::Key_Tab);
        for (int i = 0; i < 8; ++i)
            Editor::key(Qt::Key_Left);
        QVERIFY(editor.scene->rect().contains(editor.pixel({-7, 6})));
        for (int i = 0; i < 6; ++i)
            Editor::key(Qt::Key_Plus);
        QVERIFY(!editor.scene->rect().contains(editor.pixel({9, 7})));
        Editor::key(Qt::Key_0);
        QVERIFY(editor.scene->rect().contains(editor.pixel({9, 7})));
    }

    void typedDecimalsAreTakenExactly() {
        Editor editor;
        const std::array names{"x1", "y1", "x2", "y2"};
        const QStringList first{"0", "0", "0,9", "０．３"};
        const QStringList second{"0.4", "0.6", "0.3", "0.1"};
        for (int i = 0; i < 4; ++i) {
            Editor::type(editor.field("firstLine", names[i]), first[i]);
            Editor::type(editor.field("secondLine", names[i]), second[i]);
        }
        QCOMPARE(editor.text("verdict"), "They touch at (0.3, 0.1)");
        QVERIFY(editor.working().contains("(3/10, 1/10)"));
    }

    void aBadCoordinateIsRefused() {
        Editor editor;
        Editor::type(editor.field("firstLine", "y2"), "two");
        QVERIFY(editor.lastMessage().contains("y2") && editor.lastMessage().contains("two"));
        Editor::type(editor.field("firstLine", "y2"), "1e200");
        QVERIFY(editor.lastMessage().contains("1e+100"));
        QCOMPARE(editor.field("firstLine", "y2")->text(), "2");
        QCOMPARE(editor.lines()[0].b.y, 2.0);
    }

    void kindAndNameAreEditedAndNamesStayText() {
        Editor editor;
        editor.drag({9, 2}, {5, 4});
        QTest::keyClick(editor.field<QComboBox>("firstLine", "kind"), Qt::Key_Down);
        QCOMPARE(editor.text("verdict"), "They cross at (7, 3)");
        Editor::type(editor.field("firstLine", "name"), "<b>%2");
        QCOMPARE(editor.lines()[0].name, "<b>%2");
        editor.drag({9, 7}, {7, 3});
        QCOMPARE(editor.text("reason"), "An end of B is exactly on <b>%2.");
    }

    void shortcutsLeaveTextFieldsAlone() {
        Editor editor;
        editor.drag({9, 7}, {2, 7});
        const SharedLines before = editor.tools.sharedLines();
        editor.field("firstLine", "name")->setFocus();
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_V, Qt::Key_Z, Qt::Key_D})
            Editor::key(key, Qt::ControlModifier);
        Editor::key(Qt::Key_Delete);
        Editor::key(Qt::Key_Backspace);
        QVERIFY(editor.lines() == *before);
    }

    void screenReadersHearEndsAndNewVerdicts() {
        Editor editor;
        Editor::key(Qt::Key_Tab);
        const QAccessibleInterface* end = QAccessible::queryAccessibleInterface(editor.scene)->focusChild();
        QCOMPARE(end->text(QAccessible::Name), "Start of Segment A");
        QCOMPARE(end->text(QAccessible::Value), "(1, 6)");

        editor.drag({9, 2}, {3, 4});
        QCOMPARE(editor.scene->accessibleDescription(), "A and B miss");
    }

    void theLanguageSwitchesAtOnce() {
        const Editor editor;
        setLanguage(Language::Japanese);
        QCOMPARE(editor.text("verdict"), "(7, 3) で交わる");
        QCOMPARE(editor.field<QComboBox>("firstLine", "kind")->currentText(), "線分");
    }
};

MOTIONLAB_TEST(LineKeyboardTest)
#include "line_keyboard_test.moc"
