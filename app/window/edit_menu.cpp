#include "app/window/edit_menu.h"

#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_field.h"
#include "ui/widgets/lines/line_tools.h"

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTextEdit>

namespace motionlab {
namespace {

struct TextCommand {
    const char* slot;
    const char* text;
    QKeySequence::StandardKey key;
};

constexpr std::array<TextCommand, 4> textCommands{{
    {"cut", QT_TRANSLATE_NOOP("EditMenu", "Cu&t"), QKeySequence::Cut},
    {"copy", QT_TRANSLATE_NOOP("EditMenu", "&Copy"), QKeySequence::Copy},
    {"paste", QT_TRANSLATE_NOOP("EditMenu", "&Paste"), QKeySequence::Paste},
    {"selectAll", QT_TRANSLATE_NOOP("EditMenu", "Select &all"), QKeySequence::SelectAll},
}};

constexpr TextCommand undoCommand{"undo", QT_TRANSLATE_NOOP("EditMenu", "&Undo"), QKeySequence::Undo};
constexpr TextCommand redoCommand{"redo", QT_TRANSLATE_NOOP("EditMenu", "&Redo"), QKeySequence::Redo};

QWidget* fieldBeingTypedIn(const QMenu& menu) {
    // While a menu is open the focus is in the menu bar, so the central widget's last focus is what counts.
    const auto* window = qobject_cast<const QMainWindow*>(menu.parentWidget()->window());
    QWidget* focus = window->isActiveWindow() ? window->centralWidget()->focusWidget() : nullptr;
    return qobject_cast<QLineEdit*>(focus) || qobject_cast<QTextEdit*>(focus) ||
                   qobject_cast<QPlainTextEdit*>(focus)
               ? focus
               : nullptr;
}

QAction* addCommand(QMenu& menu, const TextCommand& command, const std::function<void()>& perform) {
    QAction* action = makeAction(
        &menu, QString("text:") + command.slot,
        [command] { return QCoreApplication::translate("EditMenu", command.text); }, perform, command.key);
    action->setShortcuts(command.key);
    return action;
}

void performIn(QWidget* field, const TextCommand& command) {
    const auto perform = [guarded = QPointer(field), command] {
        if (guarded)
            QMetaObject::invokeMethod(guarded, command.slot);
    };
    command.key == QKeySequence::Paste ? host().withClipboard(perform) : perform();
}

// Away from any field, it acts on the rule or the lines: whichever changed last, and then the other.
void addHistoryCommand(QMenu& menu, const TextCommand& command, const Player& player, QAction* ofRule,
                       QAction* ofLines) {
    const auto linesChangedLast = std::make_shared<bool>();
    QObject::connect(&player, &Player::ruleChanged, &menu, [linesChangedLast] { *linesChangedLast = false; });
    QObject::connect(&player, &Player::linesChanged, &menu, [linesChangedLast] { *linesChangedLast = true; });
    ofLines->setShortcut({});
    addCommand(menu, command, [&menu, command, ofRule, ofLines, linesChangedLast] {
        QWidget* field = fieldBeingTypedIn(menu);
        const auto* entry = dynamic_cast<const LineField*>(field);
        if (field && (!entry || (command.key == QKeySequence::Undo ? entry->isUndoAvailable()
                                                                   : entry->isRedoAvailable())))
            QMetaObject::invokeMethod(field, command.slot);
        else if (ofLines->isEnabled() && (*linesChangedLast || !ofRule->isEnabled()))
            ofLines->trigger();
        else
            ofRule->trigger();
    });
}

} // namespace

void fillEditMenu(QMenu& menu, const Player& player, RulePanel& rule, LineTools& lineTools) {
    const LineActions& lines = lineTools.actions();
    addHistoryCommand(menu, undoCommand, player, rule.undoAction(), lines.undo);
    addHistoryCommand(menu, redoCommand, player, rule.redoAction(), lines.redo);
    QList<QAction*> forText;
    for (const TextCommand& command : textCommands) {
        forText +=
            addCommand(menu, command, [&menu, command] { performIn(fieldBeingTypedIn(menu), command); });
        QObject::connect(&menu, &QMenu::aboutToShow, &menu,
                         [&menu, action = forText.last()] { action->setEnabled(fieldBeingTypedIn(menu)); });
    }
    QList<QAction*> forLines = lineTools.actions().editing();
    forLines.removeIf([&](const QAction* action) { return action == lines.undo || action == lines.redo; });
    menu.addActions(forLines);

    const auto choose = [&menu, &player, forText, forLines] {
        const bool onLines = player.lesson().scene != SceneKind::Stage && !fieldBeingTypedIn(menu);
        for (QAction* action : forText)
            action->setVisible(!onLines);
        for (QAction* action : forLines)
            action->setVisible(onLines);
    };
    QObject::connect(&player, &Player::opened, &menu, choose);
    QObject::connect(qApp, &QApplication::focusChanged, &menu, choose);
    choose();
}

void fillTextMenu(QMenu& menu, const std::function<void(QKeySequence::StandardKey)>& elsewhere) {
    std::vector commands{undoCommand, redoCommand};
    commands.insert(commands.end(), textCommands.begin(), textCommands.end());
    for (const TextCommand& command : commands) {
        addCommand(menu, command, [&menu, command, elsewhere] {
            QWidget* field = fieldBeingTypedIn(menu);
            field ? performIn(field, command) : elsewhere(command.key);
        });
    }
}

} // namespace motionlab
