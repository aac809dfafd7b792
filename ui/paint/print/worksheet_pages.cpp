#include "ui/paint/print/worksheet_pages.h"

#include "ui/paint/export/pdf.h"
#include "ui/paint/print/step_layout.h"
#include "ui/paint/theme/print_theme.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {
namespace {

Block ruledLine(double width, double thickness) {
    return {thickness, [width, thickness](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, width, thickness), printPalette().text);
            }};
}

// Each once, in the order in which they first come.
std::vector<SharedLesson> lessonsOn(const Worksheet& sheet) {
    std::vector<SharedLesson> lessons;
    for (const WorksheetStep& step : sheet.steps) {
        if (std::ranges::none_of(lessons,
                                 [&](const SharedLesson& seen) { return seen->id == step.lesson->id; }))
            lessons.push_back(step.lesson);
    }
    return lessons;
}

} // namespace

WorksheetPages::WorksheetPages(const Worksheet& sheet, const PrintOptions& options)
    : options_(options), paper_(options.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
      title_(options.answers ? tr("%1 (with answers)").arg(sheet.title) : sheet.title) {}

Result<WorksheetPages> WorksheetPages::layOut(const Worksheet& sheet, const PrintOptions& options) {
    const PrintTheme onPaper;
    WorksheetPages laidOut(sheet, options);
    std::vector<Pose> poses;
    for (const WorksheetStep& step : sheet.steps) {
        Result<Pose> pose = poseOf(step, options.answers);
        if (!pose)
            return pose.problem();
        poses.push_back(std::move(*pose));
    }
    if (options.compact) {
        const std::optional<Problem> problem = laidOut.layOutCompactly(sheet, poses);
        return problem ? Result<WorksheetPages>(*problem) : laidOut;
    }
    const Result<Blocks> steps = laidOut.stepBlocks(sheet, poses, laidOut.textArea().width());
    if (!steps)
        return steps.problem();
    Blocks all = laidOut.titleBlocks(sheet);
    all += *steps;
    if (options.answers)
        all += laidOut.teachersNotes(sheet);
    laidOut.pages_ = paginate(all, laidOut.textArea().height());
    return laidOut;
}

std::optional<Problem> WorksheetPages::layOutCompactly(const Worksheet& sheet,
                                                       const std::vector<Pose>& poses) {
    constexpr double between = 16;
    const QRectF area = textArea();
    const double columnWidth = (area.width() - between) / 2;
    Blocks top = options_.answers ? Blocks() : Blocks{nameLine()};
    top += plainText(title_, printFont(17, true), printPalette().text, area.width());
    top.push_back(ruledLine(area.width(), 1.5));
    top += gap(8);
    Blocks columns;
    double fitting = 1;
    // The last gives type of about 7 points, and may take more sheets.
    for (const double scale : {1.0, 0.92, 0.86, 0.8, 0.75, 0.71}) {
        fitting = scale;
        const Result<Blocks> steps = stepBlocks(sheet, poses, columnWidth / scale);
        if (!steps)
            return steps.problem();
        columns = paginate(*steps, (area.height() - heightOf(top)) / scale);
        if (columns.size() <= 4)
            break;
    }
    columns.resize(columns.size() + columns.size() % 2);
    for (std::size_t left = 0; left < columns.size(); left += 2)
        pages_.push_back(
            stacked({stacked(top), beside({scaled(columns[left], fitting)},
                                          {scaled(columns[left + 1], fitting)}, columnWidth + between)}));
    return std::nullopt;
}

QSizeF WorksheetPages::size() const {
    return paper_.size(QPageSize::Inch) * pictureDotsPerInch;
}

QRectF WorksheetPages::textArea() const {
    // Wide enough on the left for a hole punch.
    return QRectF({}, size()) - (options_.compact ? QMarginsF(44, 30, 40, 50) : QMarginsF(58, 44, 48, 62));
}

void WorksheetPages::paint(QPainter& painter, int page) const {
    const PrintTheme onPaper;
    const QRectF area = textArea();
    painter.save();
    painter.translate(area.topLeft());
    pages_.at(page).paint(painter);

    const QRectF foot(0, area.height() + 12, area.width(), 16);
    painter.setFont(printFont(10));
    painter.setPen(printPalette().mutedText);
    painter.drawText(foot, Qt::AlignLeft | Qt::TextSingleLine,
                     QFontMetricsF(printFont(10))
                         .elidedText("Motion Lab: " + title_, Qt::ElideMiddle, area.width() * 0.8));
    painter.drawText(foot, Qt::AlignRight, tr("Page %1 of %2").arg(page + 1).arg(count()));
    painter.restore();
}

QByteArray WorksheetPages::pdf() const {
    return pdfOf(paper_, title_, count(), [this](QPainter& painter, int page) { paint(painter, page); });
}

Blocks WorksheetPages::titleBlocks(const Worksheet& sheet) const {
    const Palette& palette = printPalette();
    const double width = textArea().width();
    Blocks all;
    if (options_.answers) {
        all += plainText(tr("For the teacher: with answers"), printFont(printBodySize, true), palette.accent,
                         width);
    } else {
        all.push_back(nameLine());
        all += gap(8);
    }
    all += plainText(sheet.title, printFont(26, true), palette.text, width);
    all += plainText(sheet.summary, printFont(printBodySize), palette.mutedText, width);
    all += gap(6);
    all.push_back(ruledLine(width, 2));
    all += gap(14, Block::Joint::Loose);
    return all;
}

Block WorksheetPages::nameLine() const {
    const double width = textArea().width();
    Block line;
    double start = 0;
    for (const auto& [name, share] : {std::pair(tr("Name"), 0.52), {tr("Class"), 0.22}, {tr("Date"), 0.26}}) {
        const double taken = QFontMetricsF(printFont(12)).horizontalAdvance(name) + 6;
        const double after = start + width * share < width - 1 ? 14 : 0;
        Blocks words = gap(10);
        words += plainText(name, printFont(12), printPalette().text, width);
        line = beside({line}, {beside(words, writingLines(1, width * share - taken - after), taken)}, start);
        start += width * share;
    }
    return line;
}

Blocks WorksheetPages::lessonHeading(const Lesson& lesson, double width) {
    Blocks all = plainText(lesson.isExercise() ? tr("Exercise: %1").arg(titleOf(lesson)) : titleOf(lesson),
                           printFont(14, true), printPalette().accent, width);
    all.push_back(ruledLine(width, 0.6));
    all += gap(8);
    return all;
}

Result<Blocks> WorksheetPages::stepBlocks(const Worksheet& sheet, const std::vector<Pose>& poses,
                                          double width) const {
    Blocks all;
    int number = 0;
    const Lesson* lesson = nullptr;
    QString knownRule;
    for (const WorksheetStep& step : sheet.steps) {
        const Pose& pose = poses[number];
        if (!lesson || lesson->id != step.lesson->id) {
            knownRule.clear();
            if (lesson || titleOf(*step.lesson) != sheet.title)
                all += lessonHeading(*step.lesson, width);
        }
        lesson = step.lesson.get();
        if (!step.note.isEmpty()) {
            all += boxed(
                plainText(step.note, printFont(printBodySize), printPalette().text, width - 2 * boxPadding),
                width, Qt::NoPen, printPalette().selection);
            all += gap(10);
        }
        if (pose.task && step.step > 1) {
            const Result<Task> before = readTask(step.lesson, step.step - 1);
            if (!before)
                return before.problem();
            knownRule = toQString(before->answer->source);
        }
        all += layOutStep(pose, ++number, knownRule, options_, width);
        if (pose.state->view.showsRule)
            knownRule = toQString(pose.rule);
        all += gap(options_.compact ? 14 : 20, Block::Joint::Free);
    }
    return all;
}

Blocks WorksheetPages::teachersNotes(const Worksheet& sheet) const {
    const double width = textArea().width();
    Blocks all;
    for (const SharedLesson& lesson : lessonsOn(sheet)) {
        const Blocks notes =
            passageBlocks(textOf(*lesson).passage("notes").markdown, *lesson, width - 2 * boxPadding);
        if (notes.empty())
            continue;
        Blocks contents =
            plainText(tr("Teacher's notes: %1").arg(titleOf(*lesson)), printFont(printBodySize, true),
                      printPalette().text, width - 2 * boxPadding);
        contents += notes;
        all += boxed(contents, width, QPen(printPalette().mutedText, 1, Qt::DashLine), printPalette().window);
        all += gap(10, Block::Joint::Free);
    }
    return all;
}

} // namespace motionlab
