#include "ui/widgets/common/actions.h"

#include "ui/paint/theme/icons.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/host.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>

#include <utility>

namespace motionlab {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&.\)|&|…)");
    return text.remove(mnemonic);
}

QString withoutShortcutSigns(QString text) {
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QAction* makeAction(QWidget* owner, const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& triggered, const QKeySequence& shortcut,
                    const QString& iconName) {
    auto* action = new QAction(owner);
    action->setObjectName(name);
    action->setShortcut(host().ownKeys.contains(shortcut) ? QKeySequence() : shortcut);
    action->setVisible(!host().lacks.contains(name));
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
    return button;
}

QToolButton* makeTextButton(QAction* action, const char* role) {
    QToolButton* button = makeButton(action, Qt::ToolButtonTextOnly);
    button->setProperty("role", role);
    return button;
}

QToolButton* makeMenuButton(QMenu* menu, const QString& name, Qt::ToolButtonStyle style) {
    auto* open = new QAction(menu);
    const auto follow = [open, shown = menu->menuAction()] {
        open->setText(shown->text());
        open->setIcon(shown->icon());
        open->setToolTip(shown->toolTip());
        open->setEnabled(shown->isEnabled());
    };
    QObject::connect(menu->menuAction(), &QAction::changed, open, follow);
    follow();
    QToolButton* button = makeButton(open, style);
    button->setObjectName(name);
    QObject::connect(open, &QAction::triggered, button, [menu, button] {
        // A press on the button closes the menu, and must not open it again.
        menu->setNoReplayFor(button);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void fillOnOpening(QMenu* menu, const std::function<void(QMenu&)>& fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        for (const QAction* action : menu->actions())
            delete QMenu::menuInAction(action);
        menu->clear();
        fill(*menu);
    });
}

QWidget* placeInTabOrder(const QWidget& part, QWidget* before) {
    QWidgetList stops;
    for (QWidget* each = part.nextInFocusChain(); each != &part; each = each->nextInFocusChain()) {
        if (each->focusPolicy() & Qt::TabFocus && part.isAncestorOf(each))
            stops << each;
    }
    // Qt puts nothing after a widget that cannot take the focus.
    const Qt::FocusPolicy policy = before->focusPolicy();
    before->setFocusPolicy(Qt::TabFocus);
    QWidget* last = before;
    for (QWidget* stop : stops)
        QWidget::setTabOrder(std::exchange(last, stop), stop);
    before->setFocusPolicy(policy);
    return last;
}

QLabel* labelFor(QWidget* field, const std::function<QString()>& text) {
    auto* label = new QLabel;
    label->setBuddy(field);
    onLanguageChange(label, [label, field, text] {
        label->setText(text());
        field->setAccessibleName(withoutMnemonic(text()));
    });
    return label;
}

QLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

} // namespace motionlab
