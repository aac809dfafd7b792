#include "ui/widgets/common/actions.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>

namespace motionlab {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&.\)|&|…)");
    return text.remove(mnemonic);
}

QAction* makeAction(QWidget* owner, const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& triggered, const QKeySequence& shortcut,
                    const QString& iconName) {
    auto* action = new QAction(owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIconVisibleInMenu(false);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (triggered)
        QObject::connect(action, &QAction::triggered, owner, triggered);
    onLanguageChange(action, [action, text] {
        const QString plain = withoutMnemonic(text());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setText(text());
        action->setIconText(plain);
        action->setToolTip(keys.isEmpty() ? plain : QString("%1 (%2)").arg(plain, keys));
    });
    owner->addAction(action);
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setProperty("role", "flat");
    // A click leaves the focus, and so the arrow keys, with the stage.
    button->setFocusPolicy(Qt::TabFocus);
    const auto name = [button, action] { button->setAccessibleName(withoutMnemonic(action->text())); };
    QObject::connect(action, &QAction::changed, button, name);
    name();
    onThemeChange(button, [button] { button->setIconSize(QSize(20, 20) * (0.5 + theme().textScale / 2)); });
    return button;
}

} // namespace motionlab
