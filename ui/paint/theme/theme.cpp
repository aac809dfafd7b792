#include "ui/paint/theme/theme.h"

#include "ui/paint/theme/print_theme.h"

#include <QFontDatabase>
#include <QObject>

namespace motionlab {
namespace {

constexpr double bodyPixels = 15;

class ThemeState : public QObject {
    Q_OBJECT
public:
    Theme current;
    bool searchable = false;

signals:
    void changed();
};

ThemeState& themeState() {
    static ThemeState instance;
    return instance;
}

// Naming the Japanese fonts keeps kanji from falling back on Chinese forms, and naming only those
// that are there spares a slow search for the others.
QStringList installedOf(QStringList families) {
    const QStringList installed = QFontDatabase::families();
    families.removeIf([&](const QString& family) { return !installed.contains(family); });
    return families;
}

QFont sizedFont(const QStringList& families, double relativeSize) {
    QFont font;
    font.setFamilies(families);
    font.setPixelSize(std::max(1, qRound(bodyPixels * relativeSize * theme().textScale)));
    // Text keeps its width at any scale. With one way for all, the stage and the panels share the fonts that
    // are loaded.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    if (themeState().searchable)
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace

const Theme& theme() {
    return themeState().current;
}

const Palette& colours() {
    return paletteOf(theme().kind);
}

void setTheme(const Theme& theme) {
    if (std::exchange(themeState().current, theme) != theme)
        emit themeState().changed();
}

SearchableType::SearchableType() : before_(std::exchange(themeState().searchable, true)) {}

SearchableType::~SearchableType() {
    themeState().searchable = before_;
}

PrintTheme::PrintTheme() : onScreen_(std::exchange(themeState().current, {})) {}

PrintTheme::~PrintTheme() {
    themeState().current = onScreen_;
}

void onThemeChange(QObject* owner, const std::function<void()>& restyle) {
    QObject::connect(&themeState(), &ThemeState::changed, owner, restyle);
    restyle();
}

QFont textFont(double relativeSize, bool bold) {
    static const QStringList families =
        installedOf({"Segoe UI", "Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic UI", "Hiragino Sans",
                     "IPAexGothic"}) +
        QStringList(QFontDatabase::systemFont(QFontDatabase::GeneralFont).family());
    QFont font = sizedFont(families, relativeSize);
    font.setBold(bold);
    return font;
}

QFont codeFont(double relativeSize) {
    static const QStringList families =
        installedOf({"Consolas", "Menlo", "Noto Sans Mono CJK JP", "DejaVu Sans Mono", "MS Gothic",
                     "Hiragino Sans"}) +
        QStringList(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
    return sizedFont(families, relativeSize);
}

} // namespace motionlab

#include "theme.moc"
