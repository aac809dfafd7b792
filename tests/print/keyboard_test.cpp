#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QWindow>

// No mouse, and no key sent to a widget of the test's choosing: each goes to wherever the focus is.
namespace motionlab {

class KeyboardTest : public QObject {
    Q_OBJECT

    static constexpr int mostTabs = 150;

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) {
        for (int i = 0; i < times; ++i)
            QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
        test::settle();
    }

    static void type(std::string_view text) {
        for (const char character : text)
            QTest::keyClick(QGuiApplication::focusWindow(), character);
        test::settle();
    }

    static QString focusName() {
        return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
    }

    static bool tabTo(const QString& name) {
        for (int tabs = 0; tabs < mostTabs && focusName() != name; ++tabs)
            press(Qt::Key_Tab);
        return focusName() == name;
    }

    static QString describeWidget(const QWidget* widget) {
        return QString("%1 “%2” in %3")
            .arg(widget->metaObject()->className(), widget->objectName(),
                 widget->parentWidget()->metaObject()->className());
    }

    // What a mouse can use.
    static QList<QWidget*> controlsOf(const QWidget& window) {
        QList<QWidget*> controls = window.findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* widget) {
            const bool isInsideAField = widget->parentWidget()->inherits("QLineEdit") || widget->focusProxy();
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            return !isControl || isInsideAField || !widget->isVisible() || !widget->isEnabled() ||
                   widget->window() != &window;
        });
        return controls;
    }

    // The widgets that the key visits, if it comes back to the first of them.
    static QList<QWidget*> roundOf(Qt::Key key, Qt::KeyboardModifiers modifiers) {
        QList<QWidget*> visited{QApplication::focusWidget()};
        for (int tabs = 0; tabs < mostTabs; ++tabs) {
            press(key, modifiers);
            QWidget* focus = QApplication::focusWidget();
            if (focus == visited.front() && visited.size() > 1)
                return visited;
            if (focus != visited.back())
                visited << focus;
        }
        return {};
    }

    static void addSteps() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("step");
        QTest::newRow("a slider and a try") << "gravity" << 1;
        QTest::newRow("a marker") << "gravity" << 3;
        QTest::newRow("a handle") << "gravity" << 4;
        QTest::newRow("choices and a graph") << "gravity" << 6;
        QTest::newRow("a mistake") << "gravity" << 7;
        QTest::newRow("switches") << "playground" << 1;
        QTest::newRow("steering") << "rocket" << 1;
        QTest::newRow("the line editor") << "intersections" << 1;
        QTest::newRow("an exercise") << "add-gravity" << 1;
    }

private slots:
    void cleanup() { setLanguage(Language::English); }

    void aLessonIsWorkedThroughByKeysAlone() {
        test::WindowFixture fixture("constant-velocity");
        const Player& player = fixture.player();
        press(Qt::Key_F, Qt::ControlModifier);
        type("gravity");
        press(Qt::Key_Return);
        QCOMPARE(player.lesson().id, "gravity");

        QVERIFY(tabTo("slider:gravity"));
        press(Qt::Key_Left, {}, 80);
        QCOMPARE(fixture.number("gravity"), 0.2);
        fixture.runFrames(100);
        QVERIFY(player.activity().goalMet());

        QVERIFY(tabTo("next"));
        press(Qt::Key_Space);
        QCOMPARE(player.step().id, "curve");
        QVERIFY(tabTo("ruleEditor"));
        press(Qt::Key_Home, Qt::ControlModifier);
        type("const mine = 2 + 3;");
        press(Qt::Key_Return);
        QTRY_COMPARE(fixture.number("mine"), 5.0);
        QVERIFY(player.isPlaying());
        press(Qt::Key_Escape);
        QVERIFY(focusName() != "ruleEditor");

        press(Qt::Key_PageDown);
        QCOMPARE(player.step().id, "guess");
        press(Qt::Key_F6);
        press(Qt::Key_Down, {}, 5);
        QVERIFY(player.view().guess.marker);
        QVERIFY(tabTo("runPrediction"));
        press(Qt::Key_Space);
        fixture.runFrames(12);
        QVERIFY(player.view().guess.revealed);

        press(Qt::Key_PageDown);
        press(Qt::Key_F6);
        const double rise = fixture.number("vy");
        press(Qt::Key_Up, {}, 5);
        // Five steps of 10 pixels, on an arrow that shows five frames' worth.
        QVERIFY(std::abs(fixture.number("vy") - (rise - 10)) < 1);

        press(Qt::Key_PageDown, {}, 2);
        QVERIFY(tabTo("choice2"));
        press(Qt::Key_Space);
        QVERIFY(tabTo("runPrediction"));
        press(Qt::Key_Space);
        fixture.runFrames(170);
        QVERIFY(player.view().guess.revealed);
        QCOMPARE(player.view().guess.choice, 2);
    }

    void theBallIsThrownByKeysAlone() {
        test::WindowFixture fixture("drag-throw", 2);
        press(Qt::Key_F6);
        press(Qt::Key_Return);
        fixture.runFrames(1);
        press(Qt::Key_Right, Qt::ShiftModifier, 7);
        press(Qt::Key_Return);
        fixture.runFrames(3);
        QCOMPARE(fixture.number("vx"), 35.0);
        QVERIFY(fixture.player().activity().goalMet());
    }

    void tabReachesEveryControlAndComesBack_data() { addSteps(); }
    void tabReachesEveryControlAndComesBack() {
        QFETCH(QString, id);
        QFETCH(int, step);
        const test::WindowFixture fixture(id, step);
        const QList<QWidget*> controls = controlsOf(*fixture.window);
        QVERIFY(controls.size() > 10);
        for (const QList<QWidget*>& round :
             {roundOf(Qt::Key_Tab, {}), roundOf(Qt::Key_Backtab, Qt::ShiftModifier)}) {
            QVERIFY(!round.isEmpty());
            QStringList missed;
            for (QWidget* control : controls) {
                if (!round.contains(control))
                    missed << describeWidget(control);
            }
            QVERIFY2(missed.isEmpty(), qUtf8Printable(missed.join("; ")));
        }
    }

    void tabFollowsTheLayout() {
        const test::WindowFixture fixture("gravity", 5);
        // Panels that are filled again for each step must keep their place in the order.
        press(Qt::Key_PageDown);
        press(Qt::Key_F, Qt::ControlModifier);
        QStringList order;
        for (const QWidget* widget : roundOf(Qt::Key_Tab, {}))
            order << widget->objectName();
        qsizetype place = 0;
        for (const char* name : {"search", "lessons", "scene", "scrubber", "slider:bounce", "choice2",
                                 "choice1", "ruleEditor", "step1", "next"}) {
            place = order.indexOf(name, place);
            QVERIFY2(place >= 0, qUtf8Printable(name + (" in " + order.join(' '))));
        }
    }

    void everyControlHasANameToBeReadOut_data() { addSteps(); }
    void everyControlHasANameToBeReadOut() {
        QFETCH(QString, id);
        QFETCH(int, step);
        const test::WindowFixture fixture(id, step, {1000, 600});
        QStringList nameless;
        for (QWidget* control : controlsOf(*fixture.window)) {
            // On some systems a list box gives its value as its name.
            if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty() &&
                control->accessibleName().isEmpty())
                nameless << describeWidget(control);
        }
        QVERIFY2(nameless.isEmpty(), qUtf8Printable(nameless.join("; ")));
    }

    void noTwoActionsShareAShortcut_data() { addSteps(); }
    void noTwoActionsShareAShortcut() {
        QFETCH(QString, id);
        QFETCH(int, step);
        const test::WindowFixture fixture(id, step);
        for (const char* focus : {"scene", "search"}) {
            QVERIFY(tabTo(focus));
            std::map<QKeySequence, const QAction*> taken;
            for (const QAction* action : fixture.window->findChildren<QAction*>()) {
                for (const QKeySequence& key :
                     action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                    const QAction* first = taken.emplace(key, action).first->second;
                    QVERIFY2(first == action,
                             qUtf8Printable(first->objectName() + " and " + action->objectName()));
                }
            }
            QVERIFY(taken.size() > 10);
        }
    }

    void noTwoItemsOfAMenuShareALetter() {
        const test::WindowFixture fixture("intersections");
        QList<QWidget*> menus{fixture.window->menuBar()};
        for (QMenu* menu : fixture.window->findChildren<QMenu*>())
            menus << menu;
        QStringList clashes;
        for (const Language each : {Language::English, Language::Japanese}) {
            setLanguage(each);
            for (const QWidget* menu : menus) {
                std::map<QKeySequence, QString> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence letter = QKeySequence::mnemonic(action->text());
                    if (action->isVisible() && !letter.isEmpty() &&
                        !taken.emplace(letter, action->text()).second)
                        clashes << taken[letter] + " and " + action->text();
                }
            }
        }
        QVERIFY2(clashes.isEmpty(), qUtf8Printable(clashes.join("; ")));
    }
};

MOTIONLAB_TEST(KeyboardTest)

} // namespace motionlab

#include "keyboard_test.moc"
