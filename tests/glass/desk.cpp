#include "tests/glass/desk.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/style.h"

#include <QApplication>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace motionlab::test {

SharedLesson droppingLesson() {
    static const Result<SharedLesson> lesson = readLesson(
        "drop", "drop",
        {{"lesson.ini", "[lesson]\nchapter = motion\n"
                        "[name y]\ncolour = position\nunit = px\naxis = down\n"
                        "[name vy]\ncolour = velocity\nunit = px/frame\n"
                        "[name gravity]\ncolour = acceleration\nslider = 0 5 0.1\n"
                        "[body]\nat = vec(320, y)\nvelocity = vec(0, vy)\nradius = 10\n"
                        "[step fall]\nrule = fall.js\nset = gravity 2\nstart = paused\n"
                        "[step floor]\nstart = paused\n"
                        "[step still]\nrule = still.js\n"},
         {"rule.js", droppingRule.toStdString()},
         {"fall.js", droppingRule.section("  if", 0, 0).toStdString() + "}\n"},
         {"still.js", "let y = 5;\nlet vy = 0;\n"},
         {"en.md",
          "# Drop\nA ball.\n## fall: Fall\nDown.\n## floor: Floor\nUp.\n## still: Still\nThere.\n"}});
    if (!lesson)
        qFatal("%s", qPrintable(describe(lesson.problem())));
    return *lesson;
}

Desk::Desk()
    : player(clock, std::move(*openStep(droppingLesson(), 2))), overlays(new OverlayMenu(player, &window)),
      timeline(new TimelineBar(player, overlays)), chips(new VariableChips(player)),
      rule(new RulePanel(player)), graph(new GraphPanel(player)), editor(rule->findChild<RuleEditor*>()),
      view(graph->findChild<GraphView*>()) {
    setLanguage(Language::English);
    setTheme({});
    styleWidgets();
    auto* column = new QVBoxLayout(&window);
    for (QWidget* widget : std::initializer_list<QWidget*>{timeline, rule, chips, graph})
        column->addWidget(widget);
    window.addActions(overlays->actions());
    window.resize(560, 820);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    window.setFocus();
}

double Desk::number(std::string_view name) const {
    return std::get<double>(player.machine().get(name).value_or(false));
}

QString Desk::text() const {
    return toQString(player.activity().text());
}

QString Desk::message() const {
    const auto* label = find<QLabel>("ruleMessage");
    return label->isVisible() ? label->text() : QString();
}

void Desk::run(int frames) {
    player.play();
    clock.runFrames(frames);
    player.pause();
}

void Desk::slide(const std::string& name, double value) {
    player.edit([&](Activity& activity) { activity.adjust({name, value}); });
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Desk::type(const QString& keys) const {
    for (const char key : keys.toLatin1()) {
        if (key == '\n')
            press(Qt::Key_Return);
        else
            QTest::keyClick(window.windowHandle(), key);
    }
}

void Desk::click(const QString& button) const {
    auto* found = find<QAbstractButton>(button);
    QVERIFY2(found && found->isVisible(), qPrintable(button));
    QTest::mouseClick(found, Qt::LeftButton);
}

void Desk::choose(const QString& button, const QString& action) const {
    click(button);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY2(menu && menu->actions().contains(find<QAction>(action)), qPrintable(action));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(find<QAction>(action)).center());
}

void Desk::goAfter(const QString& place) const {
    QVERIFY2(editor->code().contains(place), qPrintable(place));
    editor->setFocus();
    QTextCursor cursor = editor->textCursor();
    cursor.setPosition(static_cast<int>(editor->code().indexOf(place) + place.size()));
    editor->setTextCursor(cursor);
}

} // namespace motionlab::test
