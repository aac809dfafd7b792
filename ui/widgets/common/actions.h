#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <functional>

namespace motionlab {

// An action added to `owner`, whose text and tool tip follow the language. `name` is its object name.
QAction* makeAction(QWidget* owner, const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& triggered, const QKeySequence& shortcut = {},
                    const QString& iconName = {});

// "Open" for "&Open…" or "開く(&O)…".
QString withoutMnemonic(QString text);
// The user's text as a menu or button must be given it, to show it as it is.
QString withoutShortcutSigns(QString text);

// A flat button for an action, big enough for a finger and reachable by Tab.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

// One with only its text, and an outline.
QToolButton* makeTextButton(QAction* action, const char* role = "");
// A button with the menu's title and icon. Qt's own would run a nested event loop while the menu is open.
QToolButton* makeMenuButton(QMenu* menu, const QString& name,
                            Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

// Has the menu made afresh, submenus and all, each time that it opens.
void fillOnOpening(QMenu* menu, const std::function<void(QMenu&)>& fill);

// New widgets join the end of the window's Tab order. This brings those in `part` to just after `before`, and
// returns the last of them.
QWidget* placeInTabOrder(const QWidget& part, QWidget* before);

// It follows the language, and names the field for a screen reader too.
QLabel* labelFor(QWidget* field, const std::function<QString()>& text);
// Null is the stretch.
QLayout* rowOf(std::initializer_list<QWidget*> widgets);

} // namespace motionlab
