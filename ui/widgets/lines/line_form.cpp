#include "ui/widgets/lines/line_form.h"

#include "core/math/figure_edits.h"
#include "core/text/numbers.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/tables/line_row.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/tables/table_numbers.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_field.h"
#include "ui/widgets/lines/line_tools.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListView>
#include <QWheelEvent>

namespace motionlab {
namespace {

constexpr std::array coordinateNames{"x1", "y1", "x2", "y2"};

Fraction& coordinateOf(ExactPoint& point, std::size_t which) {
    return which % 2 == 0 ? point.x : point.y;
}

// The wheel is for scrolling and zooming, and must not change a line in passing.
class SteadyComboBox : public QComboBox {
public:
    explicit SteadyComboBox(QWidget* parent) : QComboBox(parent) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void showInField(QLineEdit& field, const QString& text) {
    if (field.text() == text)
        return;
    field.setText(text);
    field.setCursorPosition(0);
}

} // namespace

LineForm::LineForm(LineTools& tools, int place, QAbstractItemModel& names, QWidget* parent)
    : QWidget(parent), tools_(tools), place_(place), chooser_(new SteadyComboBox(this)),
      kind_(new SteadyComboBox(this)), name_(new LineField(this)) {
    setObjectName(std::array{"firstLine", "secondLine", "currentLine"}[place]);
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
        if (const int end = static_cast<int>(which / 2); which % 2 == 0) {
            points->addWidget(captions_[end] = new QLabel(this));
            points->addWidget(pointNames_[end] = new LineField(this), 1);
            (place == ofBoard ? static_cast<QWidget*>(captions_[end]) : pointNames_[end])->hide();
            pointNames_[end]->setObjectName(end == 0 ? "point1" : "point2");
            pointNames_[end]->setMinimumWidth(44);
            pointNames_[end]->setAlignment(Qt::AlignCenter);
            connect(pointNames_[end], &QLineEdit::editingFinished, this, [this, end] { takePointName(end); });
        }
        auto* field = coordinates_[which] = new LineField(this);
        field->setObjectName(coordinateNames[which]);
        field->setMinimumWidth(44);
        field->setInputMethodHints(Qt::ImhPreferNumbers);
        points->addWidget(field, 2);
        connect(field, &QLineEdit::editingFinished, this, [this, which] { takeCoordinate(which); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(identity, 2);
    column->addLayout(points, 3);

    connect(chooser_, &QComboBox::activated, this, &LineForm::choose);
    connect(kind_, &QComboBox::activated, this, &LineForm::takeKind);
    connect(name_, &QLineEdit::editingFinished, this, &LineForm::takeName);
    onLanguageChange(this, [this] { retranslate(); });
    onThemeChange(this, [this] {
        const QString colour = colours().tint(place_ == ofBoard ? Tint::Ink : pairTints[place_]).name();
        setStyleSheet(
            QString(
                "QLabel, #point1, #point2, QComboBox#line { color: %1; font-weight: bold; combobox-popup: 0; }")
                .arg(colour));
    });
}

int LineForm::index() const {
    if (place_ != ofBoard)
        return tools_.pair()[place_];
    const std::optional<LinePart>& current = tools_.current();
    return current ? current->line : tools_.pair()[tools_.selection().latestInPair];
}

void LineForm::setInOneRow(bool inOneRow) {
    auto* rows = static_cast<QBoxLayout*>(layout());

    // Setting the spacing asks for another layout, even if it is the same.
    if (const int gap = inOneRow ? spacing::wide : spacing::tight; rows->spacing() != gap)
        rows->setSpacing(gap);
    rows->setDirection(inOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void LineForm::retranslate() {
    const QString which = std::array{tr("First line"), tr("Second line"), tr("Selected line")}[place_];
    chooser_->setAccessibleName(which);
    chooser_->setToolTip(which);
    kind_->setAccessibleName(tr("%1: kind").arg(which));
    name_->setAccessibleName(tr("%1: name").arg(which));
    name_->setPlaceholderText(tr("Name"));
    name_->setToolTip(tr("Name"));
    for (const int end : {0, 1}) {
        captions_[end]->setText(end == 0 ? tr("from") : tr("to"));
        pointNames_[end]->setAccessibleName(end == 0 ? tr("Name of the first point")
                                                     : tr("Name of the second point"));
        pointNames_[end]->setToolTip(pointNames_[end]->accessibleName());
    }
    for (const LineKind kind : {LineKind::Segment, LineKind::Ray, LineKind::Line})
        kind_->setItemText(static_cast<int>(kind), LineWords::kind(kind));
    for (std::size_t i = 0; i < coordinates_.size(); ++i) {
        coordinates_[i]->setAccessibleName(tr("%1: %2").arg(which, coordinateNames[i]));
        coordinates_[i]->setToolTip(coordinateNames[i]);
    }
}

void LineForm::refresh() {
    if (index() >= 0) {
        const Line& line = tools_.lines()[index()];
        chooser_->setCurrentIndex(index());
        chooser_->update();
        kind_->setCurrentIndex(isLonePoint(line) ? -1 : static_cast<int>(line.kind));
        kind_->setEnabled(!isLonePoint(line));
        name_->setEnabled(!isLonePoint(line));
        showInField(*name_, toQString(line.name));
        for (std::size_t which = 0; which < coordinates_.size(); ++which) {
            const int end = static_cast<int>(which / 2);
            ExactPoint point = exactEnd(line, end);
            const LineEnd& given = detailOf(line).ends[end];
            // A lone point has only one end to show, and where a tied one is may be the answer.
            const bool isSpare = end == 1 && isLonePoint(line);
            const bool isHidden = isSpare || (!given.tie.isFree() && !tools_.manner().showsAnswers);
            showInField(*coordinates_[which], isHidden ? QString() : typedNumber(coordinateOf(point, which)));
            coordinates_[which]->setEnabled(given.tie.isFree() && !isSpare);
            showInField(*pointNames_[end], isSpare ? QString() : toQString(given.name));
            pointNames_[end]->setEnabled(!isSpare);
        }
    } else {
        for (QLineEdit* field : {name_, pointNames_[0], pointNames_[1], coordinates_[0], coordinates_[1],
                                 coordinates_[2], coordinates_[3]})
            field->clear();
    }
    // A board's form keeps its room, so that the stage keeps its size.
    place_ == ofBoard ? setEnabled(index() >= 0) : setVisible(index() >= 0);
}

void LineForm::choose(int line) {
    if (place_ == ofBoard) {
        tools_.select(LinePart{line});
        return;
    }
    std::array<int, 2> pair = tools_.pair();
    if (pair[1 - place_] == line)
        pair[1 - place_] = pair[place_];
    pair[place_] = line;
    tools_.choosePair(pair[0], pair[1]);
}

void LineForm::takeCoordinate(std::size_t which) {
    LineField& field = *coordinates_[which];
    if (index() < 0 || !field.takeEntry())
        return;
    // One field holds one number, so a comma in it can only be a decimal mark.
    const std::optional<double> decimal = parseNumber(field.text().replace(u',', u'.').toStdString());
    if (const std::optional<Fraction> number = decimal ? Fraction(*decimal) : fractionIn(field.text())) {
        const EndOf end{index(), static_cast<int>(which / 2)};
        ExactPoint point = exactEnd(tools_.lines()[end.line], end.end);
        coordinateOf(point, which) = *number;
        tools_.edit([&](Lines& lines) { movePoint(lines, end, point, 0); });
    } else {
        emit tools_.told(tr("%1 must be a number such as 2.5 or 1/3, not “%2”.")
                             .arg(coordinateNames[which], field.text().left(40)),
                         true);
    }
    refresh();
}

void LineForm::takeName() {
    if (index() < 0 || !name_->takeEntry())
        return;
    if (name_->text().trimmed().size() > maxLineNameLength) {
        emit tools_.told(tr("A name can have at most %L1 characters.").arg(maxLineNameLength), true);
        return;
    }
    tools_.edit([this](Lines& lines) { lines[index()].name = name_->text().trimmed().toStdString(); });
}

void LineForm::takePointName(int end) {
    constexpr int longest = 24;
    LineField& field = *pointNames_[end];
    if (index() < 0 || !field.takeEntry())
        return;
    const EndOf point{index(), end};
    const std::string name = field.text().simplified().toStdString();
    if (field.text().simplified().size() > longest)
        emit tools_.told(tr("A name can have at most %L1 characters.").arg(longest), true);
    else if (name != pointOf(tools_.lines(), point).name && pointNamed(tools_.lines(), name))
        emit tools_.told(tr("Another point is called “%1” already. To join the two, drag one onto the other.")
                             .arg(toQString(name)),
                         true);
    else if (name.empty() && joinedTo(tools_.lines(), point).size() > 1)
        emit tools_.told(tr("A point at which lines are joined needs a name."), true);
    else
        tools_.edit([&](Lines& lines) { namePoint(lines, point, name); });
    refresh();
}

void LineForm::takeKind(int kind) {
    tools_.edit([&](Lines& lines) { lines[index()].kind = static_cast<LineKind>(kind); });
}

} // namespace motionlab
