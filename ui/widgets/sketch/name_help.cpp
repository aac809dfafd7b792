#include "ui/widgets/sketch/name_help.h"

#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/sketches/sketch_input.h"
#include "ui/session/sketches/sketch_on_disk.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace motionlab {

RunningExample::RunningExample() {
    setObjectName("example");
}

void RunningExample::run(const sketch::Source& source) {
    machine_.reset();
    if (const Result<sketch::SharedProgram> program = sketch::compile(source)) {
        machine_.emplace(*program, sketch::Setup{std::make_shared<QtPlatform>(filesOf({}))});
        machine_->start();
        machine_->step(wanderingInput(0, {100, 100}, true));
    }
    showsHand_ = source.files.front().text.find("ouse") != std::string::npos;
    update();
}

void RunningExample::showEvent(QShowEvent* /*event*/) {
    constexpr int thirtyASecond = 33;
    frames_.start(thirtyASecond, this);
}

void RunningExample::hideEvent(QHideEvent* /*event*/) {
    frames_.stop();
}

void RunningExample::timerEvent(QTimerEvent* /*event*/) {
    if (!machine_)
        return;
    for (int frame = 0; frame < std::clamp(qRound(machine_->frameRate() / 30), 1, 2); ++frame) {
        machine_->step(wanderingInput(machine_->frame(), {100, 100}, true));
        if (!machine_->coveredCanvas())
            machine_->flatten();
    }
    update();
}

void RunningExample::paintEvent(QPaintEvent* /*event*/) {
    if (!machine_)
        return;
    const double scale = 1.0 * width() / machine_->canvas().width;
    drawing::Bitmap picture;
    paintEnlarged(machine_->canvas(), scale * devicePixelRatio(), picture);
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), Qt::white);
    painter.drawImage(rect(), imageOver(picture));
    painter.setPen(colours().outline);
    painter.drawRect(rect());
    if (!showsHand_)
        return;
    const sketch::Input& hand = machine_->input();
    painter.setPen(Qt::black);
    painter.setBrush(hand.button == sketch::Input::Button::None ? QColor(Qt::white) : pointingColour);
    painter.drawPolygon(QPolygonF({{0, 0}, {0, 15}, {4, 11}, {10, 11}})
                            .translated(hand.mouse.x * scale, hand.mouse.y * scale));
}

NameHelp::NameHelp()
    : usage_(new QLabel), meaning_(new QLabel), code_(new QLabel), example_(new RunningExample) {
    setObjectName("nameHelp");
    meaning_->setObjectName("meaning");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(spacing::tight, spacing::tight, 0, 0);
    grid->setVerticalSpacing(2);
    for (QLabel* label : {usage_, meaning_, code_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(label != code_);
        label->setMinimumWidth(1);
        label->setAlignment(Qt::AlignTop);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
    }
    code_->setProperty("role", "muted");
    grid->addWidget(example_, 0, 0, 3, 1, Qt::AlignTop);
    grid->addWidget(usage_, 0, 1);
    grid->addWidget(meaning_, 1, 1);
    grid->addWidget(code_, 2, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    hide();
}

void NameHelp::setEmphasis(double emphasis) {
    QFont bold = codeFont(emphasis);
    bold.setBold(true);
    usage_->setFont(bold);
    meaning_->setFont(textFont(0.93 * emphasis));
    code_->setFont(codeFont(0.87 * emphasis));
    example_->setFixedSize(QSize(100, 100) * emphasis);
}

void NameHelp::explain(const ReferenceEntry* entry) {
    if (std::exchange(entry_, entry) != entry && entry) {
        usage_->setText(entry->usage);
        meaning_->setText(entry->meaning);
        code_->setText(entry->example);
        example_->run(entry->sketch);
        example_->setAccessibleName(tr("Example of %1").arg(entry->usage));
    }
    setVisible(entry);
}

} // namespace motionlab
