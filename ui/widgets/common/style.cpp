#include "ui/widgets/common/style.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/finger_scrolling.h"
#include "ui/widgets/common/host.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QProxyStyle>
#include <QResource>
#include <QWidget>

namespace motionlab {
namespace {

class OwnStyle : public QProxyStyle {
public:
    OwnStyle() : QProxyStyle("Fusion") {}

    // For these two icons Qt would read the desktop's icon theme and load every image plugin, at each start.
    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override {
        return which == SP_LineEditClearButton ? icon("hide")
               : which == SP_ToolBarHorizontalExtensionButton
                   ? icon("more")
                   : QProxyStyle::standardIcon(which, option, widget);
    }

    using QProxyStyle::polish;

    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* area = qobject_cast<QAbstractScrollArea*>(widget))
            letFingersScroll(*area);
    }
};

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

QString styleFile(const QString& name) {
    return QString::fromUtf8(QResource(":/theme/" + name + ".qss").uncompressedData());
}

QString widgetStyleSheet(const Palette& c) {
    QString sheet = styleFile("widgets") + (host().isTablet ? styleFile("tablet") : QString());
    const auto pixels = [](double relativeSize) {
        return QString("%1px").arg(textFont(relativeSize).pixelSize());
    };
    const std::initializer_list<std::pair<const char*, QString>> values{
        {"@window", c.window.name()},
        {"@panel", c.panel.name()},
        {"@border", c.border.name()},
        {"@outline", c.outline.name()},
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
        {"@iconSize", QString("%1px").arg(qRound(10 + 10 * theme().textScale))},
        {"@tick", c.onAccent.lightness() > 128 ? ":/theme/tick-light.svg" : ":/theme/tick-dark.svg"}};
    for (const auto& [name, value] : values)
        sheet.replace(name, value);
    return sheet;
}

} // namespace

void styleWidgets() {
    static bool styled = false;
    if (std::exchange(styled, true))
        return;
    QApplication::setStyle(new OwnStyle);
    onThemeChange(qApp, [] {
        // Widgets that exist take a new palette and font only while no style sheet is in force.
        qApp->setStyleSheet({});
        QApplication::setPalette(widgetPalette(colours()));
        QApplication::setFont(textFont());
        qApp->setStyleSheet(widgetStyleSheet(colours()));
    });
}

void setRole(QWidget& widget, const QString& role) {
    if (widget.property("role").toString() == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.updateGeometry();
}

QString enlargedStyle(double emphasis) {
    const auto px = [emphasis](double length) { return qRound(length * emphasis); };
    const int text = textFont(emphasis).pixelSize();
    const int groove = 2 * px(3);
    const int overhang = px(8);
    return QString("QLabel, QCheckBox, QPushButton, QLineEdit, QComboBox, QSlider { font-size: %1px; }"

                   "motionlab--ControlsPanel QLineEdit { min-width: %2px; max-width: %2px; }"
                   "QCheckBox::indicator { width: %3px; height: %3px; }"
                   "QSlider:horizontal { min-height: %4px; }"
                   "QSlider::groove:horizontal { height: %5px; }"
                   "QSlider::handle:horizontal { width: %6px; margin: -%7px 0; border-radius: %8px; }")
               .arg(text)
               .arg(text * 7 / 2)
               .arg(px(16))
               .arg(px(28))
               .arg(groove)
               .arg(groove + 2 * overhang - 6)
               .arg(overhang)
               .arg(groove / 2 + overhang) +
           QString("QToolButton { font-size: %1px; icon-size: %2px; }")
               .arg(textFont(0.85 * emphasis).pixelSize())
               .arg(px(22));
}

void suitFingers(QWidget& window, bool suited) {
    if (suitsFingers(window) != suited)
        window.setStyleSheet(suited ? styleFile("fingers") : QString());
}

bool suitsFingers(const QWidget& widget) {
    return !widget.window()->styleSheet().isEmpty();
}

} // namespace motionlab
