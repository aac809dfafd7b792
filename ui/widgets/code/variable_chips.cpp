#include "ui/widgets/code/variable_chips.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/fitted_numbers.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/graph/plotting.h"

#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace motionlab {
namespace {

constexpr std::size_t mostChips = 12;

QFont boldOf(QFont font) {
    font.setBold(true);
    return font;
}

} // namespace

VariableChip::VariableChip(Player& player, std::string name, QWidget* parent)
    : QAbstractButton(parent), player_(player), name_(std::move(name)) {
    setObjectName("chip-" + toQString(name_));
    setText(toQString(name_));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    connect(this, &QAbstractButton::clicked, this, [this] { togglePlotted(player_, {name_}); });
    onLanguageChange(this, [this] {
        setToolTip(tr("Graph %1").arg(text()));
        setAccessibleName(toolTip());
    });
}

void VariableChip::follow() {
    setChecked(isPlotted(player_.view().plot, name_));
    const std::optional<rule::Value> now = player_.machine().get(name_);
    const QString shown = now ? toQString(rule::displayText(*now)) : QString();
    if (std::exchange(value_, shown) != shown)
        update();
}

QSize VariableChip::sizeHint() const {
    const int name = QFontMetrics(boldOf(font())).horizontalAdvance(text());
    return {name + fontMetrics().horizontalAdvance("-88.88") + spacing::wide + spacing::tight,
            std::max(28, fontMetrics().height() + spacing::normal)};
}

void VariableChip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = colourOfName(player_.lesson(), name_);
    const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
    // Filled when plotted, so that it does not differ by colour alone.
    painter.setBrush(isChecked() ? colour : underMouse() ? colours().selection : colours().panel);
    painter.setPen(hasFocus() ? QPen(colours().text, 2, Qt::DotLine)
                              : QPen(isChecked() ? colour : colours().outline));
    painter.drawRoundedRect(box, spacing::normal, spacing::normal);

    const QRectF inside = box.adjusted(spacing::wide / 2.0, 0, -spacing::wide / 2.0, 0);
    const int valueRoom = fontMetrics().horizontalAdvance("-888");
    painter.setFont(boldOf(font()));
    const QString name =
        painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, qRound(inside.width()) - valueRoom);
    const int room = qRound(inside.width()) - painter.fontMetrics().horizontalAdvance(name) - spacing::tight;
    painter.setPen(isChecked() ? colours().panel : colour);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, name);
    painter.setFont(font());
    painter.setPen(isChecked() ? colours().panel : colours().text);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter,
                     fittedNumbers(value_, QFontMetricsF(font()), room));
}

VariableChips::VariableChips(Player& player, QWidget* parent) : QFrame(parent), player_(player) {
    setProperty("role", "card");
    auto* heading = new QLabel;
    heading->setProperty("role", "heading");
    heading->setMargin(spacing::tight);
    onLanguageChange(this, [heading] { heading->setText(tr("Variables")); });
    auto* flow = new FlowLayout(this);
    flow->setContentsMargins(spacing::normal, spacing::tight + 2, spacing::normal, spacing::tight + 2);
    flow->addWidget(heading);
    onThemeChange(this, [this] { sizeChips(); });
    connect(&player_, &Player::stateChanged, this, &VariableChips::follow);
    connect(&player_, &Player::viewChanged, this, &VariableChips::follow);
    follow();
}

void VariableChips::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    sizeChips();
}

void VariableChips::follow() {
    const rule::Program& program = *player_.machine().program();
    std::vector<std::string> names;
    for (const rule::Column& column : program.columns) {
        const rule::Declaration* declaration = program.find(column.name.substr(0, column.name.find('.')));
        if (names.size() < mostChips && declaration &&
            (declaration->assigned || declaration->type == rule::Type::List))
            names.push_back(column.name);
    }
    if (names != names_) {
        names_ = std::move(names);
        qDeleteAll(chips_);
        chips_.clear();

        for (const std::string& name : names_) {
            chips_.push_back(new VariableChip(player_, name, this));
            layout()->addWidget(chips_.back());
        }
        placeInTabOrder(*this, this);
        sizeChips();
    }
    for (VariableChip* chip : chips_)
        chip->follow();
}

void VariableChips::sizeChips() {
    for (VariableChip* chip : chips_)
        chip->setFont(textFont(0.93 * emphasis_));
}

} // namespace motionlab
