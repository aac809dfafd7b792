#include "app/features/appearance.h"

#include "app/window/main_window.h"
#include "ui/widgets/common/actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace motionlab {
namespace {

constexpr std::array textPercentages{100, 125, 150, 175, 200};

void chooseTheme(const Theme& chosen) {
    QSettings settings;
    settings.setValue("theme", toQString(themeNames[static_cast<std::size_t>(chosen.kind)]));
    settings.setValue("textScale", chosen.textScale);
    setTheme(chosen);
}

// A submenu of choices that exclude each other.
class ChoiceMenu : public QMenu {
public:
    ChoiceMenu(QMenu* parent, const std::function<QString()>& title) : QMenu(parent), group_(this) {
        parent->addMenu(this);
        onLanguageChange(this, [this, title] { setTitle(title()); });
    }

    void addChoice(const QString& name, const std::function<QString()>& text,
                   const std::function<bool()>& isChosen, const std::function<void()>& choose) {
        QAction* action = group_.addAction(makeAction(this, name, text, choose));
        action->setCheckable(true);
        connect(this, &QMenu::aboutToShow, action, [action, isChosen] { action->setChecked(isChosen()); });
    }

private:
    QActionGroup group_;
};

class AppearanceMenus {
    Q_DECLARE_TR_FUNCTIONS(AppearanceMenus)

public:
    static void addLanguages(QMenu* view) {
        // In both languages, so that it can be found from either.
        auto* menu = new ChoiceMenu(view, [] { return tr("L&anguage / 言語"); });
        for (const Language each : {Language::English, Language::Japanese}) {
            menu->addChoice(
                "language:" + languageCode(each),
                [each] { return QString(each == Language::English ? "English" : "日本語"); },
                [each] { return language() == each; },
                [each] {
                    QSettings().setValue("language", languageCode(each));
                    setLanguage(each);
                });
        }
    }

    static void addThemes(QMenu* view) {
        auto* menu = new ChoiceMenu(view, [] { return tr("&Theme"); });
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark, ThemeKind::HighContrast}) {
            menu->addChoice(
                QString("theme:") + toQString(themeNames[static_cast<std::size_t>(kind)]),
                [kind] {
                    return kind == ThemeKind::Light  ? tr("&Light")
                           : kind == ThemeKind::Dark ? tr("&Dark")
                                                     : tr("&High contrast");
                },
                [kind] { return theme().kind == kind; },
                [kind] {
                    chooseTheme({kind, theme().textScale});
                });
        }
    }

    static void addTextSizes(QMenu* view) {
        auto* menu = new ChoiceMenu(view, [] { return tr("Te&xt size"); });
        for (const int percent : textPercentages) {
            menu->addChoice(
                QString("textSize:%1").arg(percent), [percent] { return QString::number(percent) + '%'; },
                [percent] { return qRound(theme().textScale * 100) == percent; },
                [percent] {
                    chooseTheme({theme().kind, percent / 100.0});
                });
        }
    }
};

} // namespace

Language preferredLanguage() {
    return languageFromCode(QSettings().value("language").toString()).value_or(systemLanguage());
}

Theme preferredTheme() {
    const QSettings settings;
    const auto saved = std::ranges::find(themeNames, settings.value("theme").toString().toStdString());
    const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const ThemeKind kind = saved != themeNames.end() ? static_cast<ThemeKind>(saved - themeNames.begin())
                           : systemIsDark            ? ThemeKind::Dark
                                                     : ThemeKind::Light;
    const double scale = settings.value("textScale").toDouble();
    return {kind, scale >= 1 && scale <= 2 ? scale : 1};
}

void installAppearance(MainWindow& window) {
    QMenu* view = window.menu(MainWindow::Menu::View);
    view->addSeparator();
    AppearanceMenus::addThemes(view);
    AppearanceMenus::addTextSizes(view);
    AppearanceMenus::addLanguages(view);
}

} // namespace motionlab
