#include "app/features/features.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/help/about.h"
#include "ui/widgets/help/help_topics.h"
#include "ui/widgets/help/help_window.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>

namespace motionlab {
namespace {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)

public:
    static void install(MainWindow& window) {
        QMenu* help = window.menu(MainWindow::Menu::Help);
        help->addAction(makeAction(
            &window, "showKeys", [] { return tr("&Keys"); },
            opener(window, "keysHelp", [&window] { return keysTopic(*window.menuBar()); }), Qt::Key_F1));
        help->addAction(makeAction(
            &window, "showWords", [] { return tr("&Words of the rule language"); },
            opener(window, "wordsHelp", ruleWordsTopic)));
        help->addAction(makeAction(
            &window, "showGlossary", [] { return tr("&Glossary"); },
            opener(window, "glossaryHelp", glossaryTopic)));
        help->addSeparator();
        QAction* about = makeAction(
            &window, "about", [] { return tr("&About Motion Lab"); }, [&window] { showAbout(&window); });
        about->setMenuRole(QAction::AboutRole);
        help->addAction(about);
    }

private:
    // The page is made when it is first asked for.
    static std::function<void()> opener(MainWindow& window, const QString& name,
                                        const std::function<HelpTopic()>& topic) {
        return [&window, name, topic, page = QPointer<QDialog>()]() mutable {
            if (!page) {
                page = new HelpWindow(topic, &window);
                page->setObjectName(name);
            }
            page->show();
            page->activateWindow();
        };
    }
};

} // namespace

void installHelp(MainWindow& window) {
    HelpMenu::install(window);
}

} // namespace motionlab
