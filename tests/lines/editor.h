#pragma once

#include "core/math/figure_edits.h"
#include "core/math/random.h"
#include "tests/support/fake_clock.h"
#include "tests/support/test.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_inspector.h"
#include "ui/widgets/lines/line_pair_forms.h"
#include "ui/widgets/lines/line_tool_bar.h"
#include "ui/widgets/stage/line_scene.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>

namespace motionlab::test {

// Two steps, each with A from (1, 6) to (9, 2) and B from (6, 1) to (9, 7), which cross at (7, 3).
inline SharedLesson lessonWithLines(const std::string& scene = "lines", const std::string& rule = {},
                                    const std::string& more = {}) {
    const std::string description =
        "[lesson]\nchapter = lines\nscene = " + scene +
        "\nview = -1 -1 12 9\nline = 1 6 9 2 segment A\nline = 6 1 9 7 segment B\n"
        "[step one]\n[step two]\n" +
        more;
    return *readLesson(
        scene, {},
        {{"lesson.ini", description}, {"rule.js", rule}, {"en.md", "# Lines\n## one: 1\na\n## two: 2\nb\n"}});
}

// The editor's widgets in a window of their own, with a stage of 50 pixels to the unit.
struct Editor {
    explicit Editor(const SharedLesson& lesson = lessonWithLines(), int step = 1)
        : player(clock, std::move(*openStep(lesson, step))) {
        auto* layout = new QGridLayout(&window);
        layout->addWidget(bar, 0, 0);
        layout->addWidget(scene, 1, 0);
        layout->addWidget(forms, 2, 0);
        layout->addWidget(inspector, 0, 1, 3, 1);
        scene->setFixedSize(600, 450);
        inspector->setFixedWidth(340);
        window.addActions(tools.actions().editing());
        window.show();
        window.activateWindow();
        if (QTest::qWaitForWindowActive(&window))
            scene->setFocus();
    }

    [[nodiscard]] const Lines& lines() const { return *player.activity().lines(); }
    [[nodiscard]] QPoint pixel(Vec2 point) const { return scene->toWidget(point).toPoint(); }
    [[nodiscard]] QString text(const char* label) const { return window.findChild<QLabel*>(label)->text(); }
    [[nodiscard]] QString working() const { return text("working"); }
    [[nodiscard]] QString lastMessage() const {
        return told.isEmpty() ? QString() : told.last().first().toString();
    }

    template <typename Widget = QLineEdit>
    [[nodiscard]] Widget* field(const char* line, const char* name) const {
        return window.findChild<QWidget*>(line)->findChild<Widget*>(name);
    }

    void moveTo(QPoint to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) const {
        QMouseEvent move(QEvent::MouseMove, to, scene->mapToGlobal(to), Qt::NoButton, button, keys);
        QApplication::sendEvent(scene, &move);
    }

    // Presses, and moves in a few steps without letting go.
    void pull(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {},
              Qt::MouseButton button = Qt::LeftButton) const {
        const QPoint start = pixel(from);
        const QPoint end = pixel(to);
        QTest::mousePress(scene, button, keys, start);
        for (int quarter = 1; quarter <= 4; ++quarter)
            moveTo(start + (end - start) * quarter / 4, keys, button);
    }

    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {},
              Qt::MouseButton button = Qt::LeftButton) const {
        pull(from, to, keys, button);
        QTest::mouseRelease(scene, button, keys, pixel(to));
    }

    void click(Vec2 at, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(scene, Qt::LeftButton, keys, pixel(at));
    }

    void clickButton(const char* name) const {
        QTest::mouseClick(bar->findChild<QWidget*>(name), Qt::LeftButton);
    }

    static void key(Qt::Key key, Qt::KeyboardModifiers keys = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, keys);
    }

    void moveSelection(Vec2 offset) {
        tools.edit([&](Lines& all) { moveLines(all, tools.selection().lines, ExactPoint::of(offset)); });
    }
    void setLine(int index, const Line& line) {
        tools.edit([&](Lines& all) { all[index] = line; });
    }
    void undo() { QTest::keySequence(&window, QKeySequence::Undo); }

    static void type(QLineEdit* into, const QString& text) {
        into->setFocus();
        into->selectAll();
        QKeyEvent typed(QEvent::KeyPress, 0, Qt::NoModifier, text);
        QApplication::sendEvent(into, &typed);
        QTest::keyClick(into, Qt::Key_Return);
    }

    FakeClock clock;
    Player player;
    LineTools tools{player};
    QSignalSpy told{&tools, &LineTools::told};
    QWidget window;
    LineToolBar* bar = new LineToolBar(player, tools, &window);
    LineScene* scene = new LineScene(player, tools, &window);
    LineInspector* inspector = new LineInspector(tools, &window);
    LinePairForms* forms = new LinePairForms(tools);
};

// Short segments with whole coordinates, spread so that each meets about one other.
inline Lines scatteredLines(int count, std::uint64_t seed = 1) {
    Random random(seed);
    const int side = static_cast<int>(std::sqrt(count) * 12);
    Lines lines;
    for (int i = 0; i < count; ++i) {
        const Vec2 start{1.0 * random.below(side), 1.0 * random.below(side)};
        lines.push_back({start, start + Vec2{random.below(41) - 20.0, random.below(41) - 20.0}});
    }
    return lines;
}

} // namespace motionlab::test
