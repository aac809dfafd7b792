#include "ui/paint/print/step_layout.h"

#include "ui/paint/print/listing.h"
#include "ui/paint/print/step_tasks.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

struct StepLayout {
    Q_DECLARE_TR_FUNCTIONS(StepLayout)
};

const LessonText::Passage& passageOf(const Activity& activity) {
    return textOf(activity.lesson()).passage(activity.step().id);
}

Blocks stepHeading(const Pose& pose, int number, double width) {
    constexpr double side = 24;
    const Block badge{side, [number](QPainter& painter) {
                          const QRectF disc(0, 0, side, side);
                          painter.setPen(Qt::NoPen);
                          painter.setBrush(printPalette().text);
                          painter.drawEllipse(disc);
                          painter.setPen(Qt::white);
                          painter.setFont(printFont(number < 100 ? 13 : 10, true));
                          painter.drawText(disc, Qt::AlignCenter, QString::number(number));
                      }};
    const Activity& activity = pose.state->activity;
    QString title = toQString(passageOf(activity).title);
    // In a plan the numbers run on, but the window and the teacher's notes count from the lesson's start.
    if (const int own = activity.stepNumber(); own != number && activity.lesson().stepCount() > 1)
        title = StepLayout::tr("%1 (step %2)").arg(title, QString::number(own));
    Blocks all{beside({badge}, plainText(title, printFont(16, true), printPalette().text, width - side - 8),
                      side + 8)};
    all += gap(6);
    return all;
}

Blocks stepFigures(const Pose& pose, double width) {
    const Activity& activity = pose.state->activity;
    QStringList caption;
    if (pose.task)
        caption << StepLayout::tr("What a right answer does");
    else if (pose.solved)
        caption << StepLayout::tr("Afterwards");
    if (activity.program()->moves)
        caption << StepLayout::tr("Frame %1").arg(activity.run().frame());
    Blocks all{stageFigure(pose, width)};
    all += plainText(caption.join(" / "), printFont(10), printPalette().mutedText, width);
    all += graphFigure(pose, width);
    return all;
}

Blocks listingBox(const Listing& listing, const Pose& pose, double width) {
    return boxed(listingBlocks(listing, pose.state->activity.lesson(), width - 2 * boxPadding), width,
                 Qt::NoPen, printPalette().window);
}

Blocks ruleBox(const Pose& pose, const QString& knownRule, double width) {
    const Activity& activity = pose.state->activity;
    if (!pose.state->view.showsRule || pose.rule.empty())
        return {};
    if (activity.step().showsSketch)
        return listingBox(wholeListing(listedSketch(activity)), pose, width);
    const Listing whole = wholeListing(toQString(pose.rule));
    const Listing changes = changesListing(knownRule, toQString(pose.rule));
    // The next part of an exercise starts from the answer to the last, which must not be printed.
    const bool carriesOn = pose.task && pose.task->step > 1;
    const bool brief = carriesOn || (!knownRule.isEmpty() && changes.size() * 3 < whole.size() * 2);
    const QString title = !brief            ? StepLayout::tr("The rule")
                          : carriesOn       ? StepLayout::tr("Carry on from your rule for the part before.")
                          : changes.empty() ? StepLayout::tr("The rule is the same as before.")
                                            : StepLayout::tr("What changes in the rule");
    Blocks contents = plainText(title, printFont(10, true), printPalette().mutedText, width - 2 * boxPadding);
    Listing shown = brief ? changes : whole;
    if (carriesOn)
        std::erase_if(shown, [](const ListingRow& row) { return row.kind != ListingRow::Kind::New; });
    contents += listingBlocks(shown, pose.state->activity.lesson(), width - 2 * boxPadding);
    return boxed(contents, width, Qt::NoPen, printPalette().window);
}

Blocks stepBody(const Pose& pose, const QString& knownRule, double width) {
    constexpr double between = 16;
    const Activity& activity = pose.state->activity;
    const std::optional<Prediction>& prediction = activity.step().prediction;
    // There has to be room to draw on a figure that is to be marked.
    const bool isMarked = prediction && prediction->choices.empty();
    const double figureWidth =
        width * (isMarked || activity.lesson().scene == SceneKind::Lines ? 0.54 : 0.46);
    const double textWidth = width - figureWidth - between;
    const Blocks right = stepFigures(pose, figureWidth);
    Blocks left = passageBlocks(passageOf(activity).markdown, activity.lesson(), textWidth);

    const Blocks narrowRule = ruleBox(pose, knownRule, textWidth);
    const Blocks wideRule = ruleBox(pose, knownRule, width);
    const double withRuleBeside = heightOf(left) + heightOf(narrowRule);
    const bool ruleIsBeside =
        withRuleBeside < tallestBlock &&
        withRuleBeside <= std::max(heightOf(left), heightOf(right)) + heightOf(wideRule);
    if (ruleIsBeside && !narrowRule.empty()) {
        left += gap(8);
        left += narrowRule;
    }
    Blocks all;
    if (heightOf(left) <= tallestBlock + 8) {
        all.push_back(beside(left, right, textWidth + between));
    } else {
        all = indented(right, (width - figureWidth) / 2);
        all += gap(8, Block::Joint::Loose);
        all += passageBlocks(passageOf(activity).markdown, activity.lesson(), width);
    }
    if (!ruleIsBeside && !wideRule.empty()) {
        all += gap(6, Block::Joint::Loose);
        all += wideRule;
    }
    return all;
}

// Of the rule it has only the lines that the step talks about, and those only if they are new on the sheet.
Blocks compactBody(const Pose& pose, const QString& knownRule, double width) {
    constexpr double between = 10;
    const Activity& activity = pose.state->activity;
    const Step& step = activity.step();
    const bool isMarked = step.prediction && step.prediction->choices.empty();
    const double figureWidth = width * (isMarked ? 0.58 : 0.42);
    // Painted larger and then shrunk, so that its labels leave room for the picture.
    const double shrinking = isMarked ? 0.85 : 0.7;
    Blocks all{
        beside(passageBlocks(passageOf(activity).markdown, activity.lesson(), width - figureWidth - between),
               {scaled(stageFigure(pose, figureWidth / shrinking), shrinking)}, width - figureWidth)};
    if (!pose.state->view.showsRule || toQString(pose.rule) == knownRule)
        return all;
    Listing lines = wholeListing(toQString(pose.rule));
    std::erase_if(lines, [&](const ListingRow& row) { return !step.focus.contains(row.number); });
    all += gap(4, Block::Joint::Loose);
    all += lines.empty() || pose.task || step.showsSketch ? ruleBox(pose, knownRule, width)
                                                          : listingBox(lines, pose, width);
    return all;
}

} // namespace

Blocks layOutStep(const Pose& pose, int number, const QString& knownRule, const PrintOptions& options,
                  double width) {
    Blocks all = stepHeading(pose, number, width);
    all += options.compact ? compactBody(pose, knownRule, width) : stepBody(pose, knownRule, width);
    for (const Blocks& task : taskBlocks(pose, options, width - 2 * boxPadding)) {
        if (task.empty())
            continue;
        // A question must not be overleaf from the figure that it asks about, if that can be helped.
        all += gap(8, options.compact || heightOf(all) + heightOf(task) > tallestBlock ? Block::Joint::Loose
                                                                                       : Block::Joint::Tight);
        all += boxed(task, width, QPen(printPalette().text, 1), Qt::NoBrush);
    }
    return all;
}

} // namespace motionlab
