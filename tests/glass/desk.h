#pragma once

#include "tests/support/fake_clock.h"
#include "tests/support/test.h"
#include "ui/widgets/code/rule_editor.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/code/variable_chips.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/graph/graph_view.h"
#include "ui/widgets/timeline/overlay_menu.h"
#include "ui/widgets/timeline/timeline_bar.h"

namespace motionlab::test {

// Until it lands, y is n(n + 1) / 2 after n frames. It bounces in frames 14, 42, 70...
inline const QString droppingRule = "const gravity = 1;\n"
                                    "let y = 0;\n"
                                    "let vy = 0;\n"
                                    "function frame() {\n"
                                    "  vy += gravity;\n"
                                    "  y += vy;\n"
                                    "  if (y > 100) {\n"
                                    "    y = 100;\n"
                                    "    vy = -vy;\n"
                                    "  }\n"
                                    "}\n";

// Step 1 has no floor, step 2 is the rule above, and in step 3 nothing moves.
SharedLesson droppingLesson();

// The glass box's widgets in one active window, paused at the start of step 2.
struct Desk {
    Desk();

    template <typename T>
    [[nodiscard]] T* find(const QString& name) const {
        return window.findChild<T*>(name);
    }

    [[nodiscard]] int frame() const { return player.activity().run().frame(); }
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] QString text() const;
    // What stands under the editor, if it is on show.
    [[nodiscard]] QString message() const;

    // Plays that many frames, and pauses.
    void run(int frames);
    void slide(const std::string& name, double value);
    // Keys go through the window, as a user's do, so shortcuts and focus have their say.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& keys) const;
    void click(const QString& button) const;
    // Opens a button's menu, and clicks the action with that name in it.
    void choose(const QString& button, const QString& action) const;
    // Focuses the editor with the cursor just after the first place that has this text.
    void goAfter(const QString& place) const;

    FakeClock clock;
    Player player;
    QWidget window;
    OverlayMenu* overlays;
    TimelineBar* timeline;
    VariableChips* chips;
    RulePanel* rule;
    GraphPanel* graph;
    RuleEditor* editor;
    GraphView* view;
};

} // namespace motionlab::test
