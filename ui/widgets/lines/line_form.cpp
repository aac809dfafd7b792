#include "ui/widgets/lines/line_form.h"

#include "core/text/numbers.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_tools.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace motionlab {
namespace {

constexpr std::array coordinateNames{"x1", "y1", "x2", "y2"};

double& coordinateOf(Line& line, std::size_t which) {
    Vec2& point = which < 2 ? line.a : line.b;
    return which % 2 == 0 ? point.x : point.y;
}

void showInField(QLineEdit& field, const QString& text) {
    if (field.text() == text)
        return;
    field.setText(text);
    field.setCursorPosition(0);
}

} // namespace

LineForm::LineForm(LineTools& tools, int place, QAbstractItemModel& names, QWidget* parent)
    : QWidget(parent), tools_(tools), place_(place), chooser_(new QComboBox(this)),
      kind_(new QComboBox(this)), name_(new QLineEdit(this)), start_(new QLabel(this)),
      end_(new QLabel(this)) {
    setObjectName(place == 0 ? "firstLine" : "secondLine");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    chooser_->setObjectName("line");
    kind_->setObjectName("kind");
    name_->setObjectName("name");

    // Nothing here may measure every row: there can be a million.
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    chooser_->setView(list);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setMinimumContentsLength(2);
    chooser_->setModel(&names);
    kind_->addItems({{}, {}, {}});
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    name_->setMinimumWidth(44);

    auto* identity = new QHBoxLayout;
    identity->addWidget(chooser_, 1);
    identity->addWidget(kind_, 1);
    identity->addWidget(name_, 1);
    auto* points = new QHBoxLayout;
    for (std::size_t which = 0; which < coordinates_.size(); ++which) {
        auto* field = coordinates_[which] = new QLineEdit(this);
        field->setObjectName(coordinateNames[which]);
        field->setMinimumWidth(44);
        field->setInputMethodHints(Qt::ImhPreferNumbers);
        if (which % 2 == 0)
            points->addWidget(which == 0 ? start_ : end_);
        points->addWidget(field, 1);
        connect(field, &QLineEdit::editingFinished, this, [this, which] { takeCoordinate(which); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(identity);
    column->addLayout(points);

    connect(chooser_, &QComboBox::activated, this, &LineForm::choose);
    connect(kind_, &QComboBox::activated, this, &LineForm::takeKind);
    connect(name_, &QLineEdit::editingFinished, this, &LineForm::takeName);
    onLanguageChange(this, [this] { retranslate(); });
    onThemeChange(this, [this] {
        const QString colour = colours().tint(pairTints[place_]).name();
        setStyleSheet(QString("QLabel, QComboBox#line { color: %1; font-weight: bold; combobox-popup: 0; }")
                          .arg(colour));
    });
}

int LineForm::index() const {
    return tools_.pair()[place_];
}

void LineForm::retranslate() {
    const QString which = place_ == 0 ? tr("First line") : tr("Second line");
    chooser_->setAccessibleName(which);
    chooser_->setToolTip(which);
    kind_->setAccessibleName(tr("%1: kind").arg(which));
    name_->setAccessibleName(tr("%1: name").arg(which));
    name_->setPlaceholderText(tr("Name"));
    name_->setToolTip(tr("Name"));
    start_->setText(tr("from"));
    end_->setText(tr("to"));
    for (const LineKind kind : {LineKind::Segment, LineKind::Ray, LineKind::Line})
        kind_->setItemText(static_cast<int>(kind), LineWords::kind(kind));
    for (std::size_t i = 0; i < coordinates_.size(); ++i) {
        coordinates_[i]->setAccessibleName(tr("%1: %2").arg(which, coordinateNames[i]));
        coordinates_[i]->setToolTip(coordinateNames[i]);
    }
}

void LineForm::refresh() {
    if (index() >= 0) {
        Line line = tools_.lines()[index()];
        chooser_->setCurrentIndex(index());
        chooser_->update();
        kind_->setCurrentIndex(static_cast<int>(line.kind));
        showInField(*name_, toQString(line.name));
        for (std::size_t which = 0; which < coordinates_.size(); ++which)
            showInField(*coordinates_[which], toQString(shortestDecimal(coordinateOf(line, which))));
    }
    setVisible(index() >= 0);
}

void LineForm::choose(int line) {
    std::array<int, 2> pair = tools_.pair();
    if (pair[1 - place_] == line)
        pair[1 - place_] = pair[place_];
    pair[place_] = line;
    tools_.choosePair(pair[0], pair[1]);
}

void LineForm::takeCoordinate(std::size_t which) {
    QLineEdit& field = *coordinates_[which];
    if (index() < 0 || !field.isModified())
        return;
    field.setModified(false);
    // One field holds one number, so a comma in it can only be a decimal mark.
    if (const auto number = parseNumber(field.text().replace(u',', u'.').toStdString())) {
        Line line = tools_.lines()[index()];
        coordinateOf(line, which) = *number + 0.0;
        tools_.setLine(index(), line);
    } else {
        emit tools_.told(tr("%1 must be a number such as 2.5, not “%2”.")
                             .arg(coordinateNames[which], field.text().left(40)),
                         true);
    }
    refresh();
}

void LineForm::takeName() {
    if (index() < 0 || !name_->isModified())
        return;
    name_->setModified(false);
    if (name_->text().trimmed().size() > maxLineNameLength) {
        emit tools_.told(tr("A name can have at most %L1 characters.").arg(maxLineNameLength), true);
        return;
    }
    Line line = tools_.lines()[index()];
    line.name = name_->text().trimmed().toStdString();
    tools_.setLine(index(), line);
}

void LineForm::takeKind(int kind) {
    Line line = tools_.lines()[index()];
    line.kind = static_cast<LineKind>(kind);
    tools_.setLine(index(), line);
}

} // namespace motionlab
