#include "app/window/edit_menu.h"

#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/lines/line_tools.h"

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPlainTextEdit>

namespace motionlab {
namespace {

struct TextCommand {
    const char* slot;
    const char* text;
    QKeySequence::StandardKey key;
};

constexpr std::array<TextCommand, 6> textCommands{{
    {"undo", QT_TRANSLATE_NOOP("EditMenu", "&Undo"), QKeySequence::Undo},
    {"redo", QT_TRANSLATE_NOOP("EditMenu", "&Redo"), QKeySequence::Redo},
    {"cut", QT_TRANSLATE_NOOP("EditMenu", "Cu&t"), QKeySequence::Cut},
    {"copy", QT_TRANSLATE_NOOP("EditMenu", "&Copy"), QKeySequence::Copy},
    {"paste", QT_TRANSLATE_NOOP("EditMenu", "&Paste"), QKeySequence::Paste},
    {"selectAll", QT_TRANSLATE_NOOP("EditMenu", "Select &all"), QKeySequence::SelectAll},
}};

QWidget* fieldBeingTypedIn(const QMenu& menu) {
    // While a menu is open the focus is in the menu bar, so the central widget's last focus is what counts.
    const auto* window = qobject_cast<const QMainWindow*>(menu.parentWidget()->window());
    QWidget* focus = window->centralWidget()->focusWidget();
    return qobject_cast<QLineEdit*>(focus) || qobject_cast<QPlainTextEdit*>(focus) ? focus : nullptr;
}

} // namespace

void fillEditMenu(QMenu& menu, const Player& player, RulePanel& rule, LineTools& lineTools) {
    QList<QAction*> forText;
    for (const TextCommand& command : textCommands) {
        // Away from any field, Undo and Redo act on the rule, which the sliders also change.
        QAction* ofRule = command.key == QKeySequence::Undo   ? rule.undoAction()
                          : command.key == QKeySequence::Redo ? rule.redoAction()
                                                              : nullptr;
        const auto perform = [&menu, command, ofRule] {
            QWidget* field = fieldBeingTypedIn(menu);
            if (ofRule && !qobject_cast<QLineEdit*>(field))
                ofRule->trigger();
            else if (field)
                QMetaObject::invokeMethod(field, command.slot);
        };
        forText += makeAction(
            &menu, QString("text:") + command.slot,
            [command] { return QCoreApplication::translate("EditMenu", command.text); }, perform,
            command.key);
        QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, ofRule, action = forText.last()] {
            action->setEnabled(ofRule || fieldBeingTypedIn(menu));
        });
    }
    menu.addActions(lineTools.editActions());

    const auto choose = [&menu, &player, &lineTools, forText] {
        const bool onLines = player.lesson().scene != SceneKind::Stage && !fieldBeingTypedIn(menu);
        for (QAction* action : forText)
            action->setVisible(!onLines);
        for (QAction* action : lineTools.editActions())
            action->setVisible(onLines);
    };
    QObject::connect(&player, &Player::opened, &menu, choose);
    QObject::connect(qApp, &QApplication::focusChanged, &menu, choose);
    choose();
}

} // namespace motionlab
