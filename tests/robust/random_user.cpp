#include "tests/robust/random_user.h"

#include "ui/session/player/library.h"
#include "ui/widgets/code/rule_editor.h"
#include "ui/widgets/lines/board_commands.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/stage/scene.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QScreen>
#include <QTest>
#include <QTimer>
#include <QWheelEvent>
#include <QWindow>

namespace motionlab::test {
namespace {

constexpr std::array typedNumbers{"0",    "1",        "-1",  "0.5",    "3",     "40",
                                  "-250", "0.000001", "1e9", "-1e300", "1e-320"};
constexpr std::array typedScraps{"(",          "}",
                                 ";",          "\n",
                                 "//",         "/*",
                                 " * 100",     "let z = 1;\n",
                                 "速さ",       "１２",
                                 "😀",          "<b>&%1",
                                 " / (1 - 1)", "vec(",
                                 ".x",         "while (true) {}",
                                 "\"',\\",     "=x1 y1 x2 y2 ",
                                 "y=x/3",      "A(1/7,2)",
                                 "AC"};
constexpr std::array namedKeys{Qt::Key_Tab,       Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Space,
                               Qt::Key_Return,    Qt::Key_Escape, Qt::Key_Left,    Qt::Key_Right,
                               Qt::Key_Up,        Qt::Key_Down,   Qt::Key_Home,    Qt::Key_End,
                               Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_PageUp,  Qt::Key_F1,
                               Qt::Key_PageDown,  Qt::Key_F5,     Qt::Key_F9,      Qt::Key_F10};
constexpr std::string_view characterKeys = "abcgjklnrvxyz0123[],.-+= ";

QString nameOf(const QObject* object) {
    return QString("%1 %2").arg(object->metaObject()->className(), object->objectName());
}

// As an input method does, which can send any character.
void commitText(QWidget* widget, const QString& text) {
    QInputMethodEvent event;
    event.setCommitString(text);
    QApplication::sendEvent(widget, &event);
}

} // namespace

RandomUser::RandomUser(WindowFixture& fixture, quint32 seed) : fixture_(fixture), random_(seed) {
    static QPointingDevice* const touchScreen = QTest::createTouchDevice();
    touchScreen_ = touchScreen;
    qApp->installEventFilter(this);
}

QString RandomUser::move() {
    // Each with how often it happens.
    using Move = std::pair<QString (RandomUser::*)(), int>;
    static constexpr std::array<Move, 17> moves{{{&RandomUser::click, 70},
                                                 {&RandomUser::dragAnywhere, 20},
                                                 {&RandomUser::dragOnStage, 50},
                                                 {&RandomUser::touch, 10},
                                                 {&RandomUser::turnWheel, 10},
                                                 {&RandomUser::pressKey, 130},
                                                 {&RandomUser::editRule, 30},
                                                 {&RandomUser::undo, 15},
                                                 {&RandomUser::typeInField, 15},
                                                 {&RandomUser::moveSlider, 20},
                                                 {&RandomUser::triggerAction, 40},
                                                 {&RandomUser::changeAppearance, 2},
                                                 {&RandomUser::openLesson, 8},
                                                 {&RandomUser::openStep, 8},
                                                 {&RandomUser::seek, 20},
                                                 {&RandomUser::wait, 50},
                                                 {&RandomUser::resize, 2}}};
    int total = 0;
    for (const Move& each : moves)
        total += each.second;
    auto chosen = moves.begin();
    for (int ticket = below(total); ticket >= chosen->second; ++chosen)
        ticket -= chosen->second;
    QString done = (this->*chosen->first)();

    // Painting is the costly part, and a busy window also gets several events between two paints.
    if (below(5) == 0 || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        settle();
    if (!front()->isActiveWindow()) {
        front()->show();
        front()->activateWindow();
        settle();
    }
    return done;
}

bool RandomUser::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show)
        return false;
    auto* shown = qobject_cast<QWidget*>(watched);
    if (shown && (qobject_cast<QDialog*>(shown) || shown->windowType() == Qt::Popup))
        QTimer::singleShot(0, shown, &QWidget::close);
    return false;
}

QWidget* RandomUser::front() const {
    QWidget* active = QApplication::activeWindow();
    return active && active->isVisible() && !qobject_cast<QDialog*>(active) ? active : fixture_.window.get();
}

QPoint RandomUser::pointIn(const QWidget* widget) {
    const QPoint point =
        widget->mapTo(widget->window(), QPoint{below(widget->width()), below(widget->height())});
    // Qt Test takes (0, 0) for the centre, and warns of a point outside the window.
    return {std::clamp(point.x(), 1, widget->window()->width() - 1),
            std::clamp(point.y(), 1, widget->window()->height() - 1)};
}

QString RandomUser::click() {
    QWidget* widget = below(2) == 0 ? anyVisible<QAbstractButton>() : anyVisible<QWidget>();
    if (!widget)
        return "nothing to click";
    QString done = "click " + nameOf(widget);
    const QPoint point = pointIn(widget);
    const int kind = below(12);
    if (kind == 0)
        QTest::mouseDClick(widget->window()->windowHandle(), Qt::LeftButton, {}, point);
    else
        QTest::mouseClick(widget->window()->windowHandle(), kind == 1 ? Qt::RightButton : Qt::LeftButton, {},
                          point);
    return done;
}

QString RandomUser::drag(QWidget* widget) {
    if (!widget || !widget->isVisible() || widget->size().isEmpty())
        return "nothing to drag";
    QString done = "drag " + nameOf(widget);
    const QPointer<QWidget> top = widget->window();
    QPoint point = pointIn(widget);
    const QPoint end = pointIn(below(4) == 0 ? top.data() : widget);
    const std::optional<BodyState> body =
        fixture_.player().activity().run().bodyOf(fixture_.player().machine());
    const auto* scene = qobject_cast<Scene*>(widget);
    if (scene && body && length(body->at) < 1000 && below(2) == 0) {
        const QPoint onBody = widget->mapTo(top.data(), scene->toWidget(body->at).toPoint());
        point = top->rect().contains(onBody) ? onBody : point;
    }
    const Qt::MouseButton button = below(10) == 0 ? Qt::MiddleButton : Qt::LeftButton;
    QTest::mousePress(top->windowHandle(), button, below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier, point);
    const auto isThere = [&](QPoint place) { return top && top->isVisible() && top->rect().contains(place); };
    for (const QPoint place : {(point + end) / 2, end}) {
        if (isThere(place))
            QTest::mouseMove(top->windowHandle(), place);
        fixture_.runFrames(1);
        // Keys, a clicker and the clock do not wait for a drag to end.
        if (below(12) == 0)
            done +=
                ", during which: " +
                (this->*oneOf(std::array{&RandomUser::pressKey, &RandomUser::undo, &RandomUser::openStep}))();
    }
    QTest::mouseRelease((isThere(end) ? top.data() : front())->windowHandle(), button, {},
                        isThere(end) ? end : QPoint());
    return done;
}

QString RandomUser::dragAnywhere() {
    return drag(anyVisible<QWidget>());
}

QString RandomUser::dragOnStage() {
    return drag(anyVisible<Scene>());
}

QString RandomUser::moveSlider() {
    return drag(anyVisible<QAbstractSlider>());
}

QString RandomUser::touch() {
    const QWidget* area = below(2) == 0 ? anyVisible<Scene>() : front();
    if (!area)
        return "nothing to touch";
    QWindow* window = area->window()->windowHandle();
    const std::array points{pointIn(area), pointIn(area), pointIn(area)};
    // The window may be larger than the screen, and no finger lands outside that.
    for (const QPoint point : points) {
        if (!window->screen()->geometry().contains(window->mapToGlobal(point)))
            return "out of reach";
    }
    QTest::touchEvent(window, touchScreen_).press(0, points[0]);
    QTest::touchEvent(window, touchScreen_).move(0, points[0]).press(1, points[1]);
    QTest::touchEvent(window, touchScreen_).move(0, points[0]).move(1, points[2]);
    QTest::touchEvent(window, touchScreen_).release(0, points[0]).release(1, points[2]);
    return "two fingers";
}

QString RandomUser::turnWheel() {
    QWidget* widget = below(2) == 0 ? anyVisible<Scene>() : anyVisible<QWidget>();
    if (!widget)
        return "nothing to scroll";
    QString done = "wheel on " + nameOf(widget);
    const QPointF point = widget->mapFrom(widget->window(), pointIn(widget));
    const QPoint turn(0, 120 * (below(21) - 10));
    QWheelEvent event(point, widget->mapToGlobal(point), {}, turn, Qt::NoButton,
                      below(2) == 0 ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
    return done;
}

QString RandomUser::pressKey() {
    const Qt::KeyboardModifier modifier = oneOf(
        std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    const Qt::Key key = below(3) == 0 ? QTest::asciiToKey(oneOf(characterKeys)) : oneOf(namedKeys);
    QTest::keyPress(front()->windowHandle(), key, modifier);
    fixture_.runFrames(below(2));
    QTest::keyRelease(front()->windowHandle(), key, modifier);
    return "key " + QKeySequence(modifier | key).toString();
}

QString RandomUser::editRule() {
    auto* editor = anyVisible<RuleEditor>();
    if (!editor)
        return "no rule to edit";
    editor->setFocus();
    // Changing a number, or removing a line, mostly leaves a rule that still runs.
    static const QRegularExpression number(R"(\b\d+(\.\d+)?)");
    QTextCursor cursor = editor->textCursor();
    cursor.setPosition(below(editor->document()->characterCount()));
    const int kind = below(6);
    if (const QTextCursor found = editor->document()->find(number, cursor); kind > 1 && !found.isNull())
        cursor = found;
    else if (kind == 1)
        cursor.select(QTextCursor::BlockUnderCursor);
    editor->setTextCursor(cursor);
    const QString text = kind == 0 ? oneOf(typedScraps) : kind == 1 ? " " : oneOf(typedNumbers);
    QString done = QString("replace “%1” by “%2”").arg(cursor.selectedText(), text);
    commitText(editor, text);
    return done;
}

QString RandomUser::undo() {
    const bool redoes = below(4) == 0;
    QTest::keySequence(front()->windowHandle(), redoes ? QKeySequence::Redo : QKeySequence::Undo);
    return redoes ? "redo" : "undo";
}

QString RandomUser::typeInField() {
    auto* field = anyVisible<QLineEdit>();
    if (!field)
        return "no field to type in";
    const QString scrap = QString(oneOf(typedScraps)).repeated(oneOf(std::array{1, 1, 300, 1200}));
    const QString text = below(3) == 0 ? scrap : oneOf(typedNumbers);
    QString done = QString("type “%1” in %2").arg(text.left(40), nameOf(field));
    field->setFocus();
    field->selectAll();
    commitText(field, text);
    QTest::keyClick(front()->windowHandle(), Qt::Key_Return);
    return done;
}

QString RandomUser::trigger(bool ofAppearance) {
    QList<QAction*> actions = fixture_.window->findChildren<QAction*>();
    static const QRegularExpression appearance("^(theme|language|textSize):");
    actions.removeIf([&](const QAction* each) {
        const QString name = each->objectName();
        return !each->isEnabled() || name.isEmpty() || name.startsWith("_q_") || name == "quit" ||
               name.contains(appearance) != ofAppearance;
    });
    QAction* action = oneOf(actions);
    QString done = "choose " + action->objectName();
    action->trigger();
    return done;
}

QString RandomUser::triggerAction() {
    return trigger(false);
}

QString RandomUser::changeAppearance() {
    return trigger(true);
}

QString RandomUser::openLesson() {
    // The line editor has more to do in it than any other lesson.
    if (below(4) == 0) {
        const Board board = oneOf(readyMadeBoards());
        openBoard(fixture_.window->lineTools(), board);
        return "open a board of " + QString::number(board.lines.size()) + " lines";
    }
    const SharedLesson lesson = below(8) == 0 ? *builtInLesson("intersections") : oneOf(builtInLessons());
    const int step = 1 + below(lesson->stepCount());
    fixture_.window->openLesson(lesson, step);
    return QString("open %1 at step %2").arg(lesson->id.c_str()).arg(step);
}

QString RandomUser::openStep() {
    const SharedLesson lesson = fixture_.player().activity().sharedLesson();
    const int step = 1 + below(lesson->stepCount());
    fixture_.window->openLesson(lesson, step);
    return QString("go to step %1").arg(step);
}

QString RandomUser::seek() {
    return drag(fixture_.find<QWidget>("scrubber"));
}

QString RandomUser::wait() {
    if (below(2) == 0)
        fixture_.player().play();
    const int frames = 1 + below(12);
    fixture_.runFrames(frames);
    return QString("wait %1 frames").arg(frames);
}

QString RandomUser::resize() {
    const QSize size{200 + below(1200), 200 + below(700)};
    fixture_.window->resize(size);
    settle();
    return QString("resize to %1 x %2").arg(size.width()).arg(size.height());
}

} // namespace motionlab::test
