#include "ui/theme/theme.h"

#include "ui/theme/print_theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QStyle>

namespace motionlab {
namespace {

constexpr double bodyPixels = 15;

class ThemeState : public QObject {
    Q_OBJECT
public:
    Theme current;
    bool applied = false;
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
    if (themeState().searchable)
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QPalette widgetPalette(const Palette& c) {
    QPalette palette(c.panel, c.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(c.mutedText, 0.6));
    }
    palette.setColor(QPalette::Base, c.panel);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::ToolTipBase, c.panel);
    palette.setColor(QPalette::PlaceholderText, c.mutedText);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString widgetStyleSheet(const Palette& c) {
    QFile file(":/theme/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const auto pixels = [](double relativeSize) {
        return QString("%1px").arg(textFont(relativeSize).pixelSize());
    };
    const std::initializer_list<std::pair<const char*, QString>> values{
        {"@window", c.window.name()},
        {"@panel", c.panel.name()},
        {"@border", c.border.name()},
        {"@selection", c.selection.name()},
        {"@text", c.text.name()},
        {"@muted", c.mutedText.name()},
        {"@accent", c.accent.name()},
        {"@onAccent", c.onAccent.name()},
        {"@good", c.good.name()},
        {"@bad", c.bad.name()},
        {"@titleSize", pixels(1.35)},
        {"@smallSize", pixels(0.9)},
        {"@bodySize", pixels(1)},
        {"@tick", c.onAccent.lightness() > 128 ? ":/theme/tick-light.svg" : ":/theme/tick-dark.svg"}};
    for (const auto& [name, value] : values)
        sheet.replace(name, value);
    return sheet;
}

} // namespace

const Theme& theme() {
    return themeState().current;
}

const Palette& colours() {
    return paletteOf(theme().kind);
}

void setTheme(const Theme& theme) {
    ThemeState& state = themeState();
    if (state.applied && theme == state.current)
        return;
    if (!std::exchange(state.applied, true))
        QApplication::setStyle("Fusion");
    state.current = theme;
    // Widgets that exist take a new palette and font only while no style sheet is in force.
    qApp->setStyleSheet({});
    QApplication::setPalette(widgetPalette(colours()));
    QApplication::setFont(textFont());
    qApp->setStyleSheet(widgetStyleSheet(colours()));
    emit state.changed();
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
    QFont font = sizedFont(families, relativeSize);
    font.setStyleHint(QFont::Monospace, font.styleStrategy());
    return font;
}

} // namespace motionlab

#include "theme.moc"
