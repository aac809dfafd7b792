#include "ui/paint/print/step_layout.h"

#include "ui/paint/text/markdown.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

namespace motionlab {

Blocks passageBlocks(std::string_view markdown, const Lesson& lesson, double width) {
    const QFont font = printFont(printBodySize);
    return richText(lessonHtml(markdown, lesson, font, printPalette()), font, width);
}

StepLayout::StepLayout(const Pose& pose, bool answers, double width)
    : pose_(pose), lesson_(pose.state->activity.lesson()), step_(pose.state->activity.step()),
      answers_(answers), width_(width), inner_(width - 2 * boxPadding) {}

Blocks StepLayout::blocks(int number, const QString& knownRule) const {
    Blocks all = heading(number);
    all += body(knownRule);
    for (const Blocks& task : {exerciseTask(), predictionTask(), tryTask()}) {
        if (task.empty())
            continue;
        // A question must not be overleaf from the figure that it asks about, if that can be helped.
        all +=
            gap(8, heightOf(all) + heightOf(task) > tallestBlock ? Block::Joint::Loose : Block::Joint::Tight);
        all += boxed(task, width_, QPen(printPalette().text, 1), Qt::NoBrush);
    }
    return all;
}

const LessonText::Passage& StepLayout::passage(const std::string& part) const {
    return textOf(lesson_).passage(part.empty() ? step_.id : step_.id + "/" + part);
}

Blocks StepLayout::words(const std::string& part) const {
    return passageBlocks(passage(part).markdown, lesson_, inner_);
}

Blocks StepLayout::label(const QString& text) const {
    return plainText(text, printFont(printBodySize, true), printPalette().text, inner_);
}

Blocks StepLayout::prompt(const QString& text, int lines) const {
    const Blocks question = plainText(text, printFont(11), printPalette().mutedText, inner_);
    const double taken = QFontMetricsF(printFont(11)).horizontalAdvance(text) + 8;
    Blocks lowered = gap(11);
    lowered += question;
    Blocks all{beside(lowered, writingLines(1, inner_ - taken), taken)};
    all += writingLines(lines - 1, inner_);
    return all;
}

Blocks StepLayout::heading(int number) const {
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
    QString title = toQString(passage("").title);
    // In a plan the numbers run on, but the window and the teacher's notes count from the lesson's start.
    if (const int own = pose_.state->activity.stepNumber(); own != number && lesson_.stepCount() > 1)
        title = tr("%1 (step %2)").arg(title, QString::number(own));
    Blocks all{beside({badge}, plainText(title, printFont(16, true), printPalette().text, width_ - side - 8),
                      side + 8)};
    all += gap(6);
    return all;
}

Blocks StepLayout::figures(double width) const {
    const Activity& activity = pose_.state->activity;
    QStringList caption;
    if (pose_.task)
        caption << tr("What a right answer does");
    else if (pose_.solved)
        caption << tr("Afterwards");
    if (activity.program()->moves)
        caption << tr("Frame %1").arg(activity.run().frame());
    Blocks all{stageFigure(pose_, width)};
    all += plainText(caption.join(" / "), printFont(10), printPalette().mutedText, width);
    all += graphFigure(pose_, width);
    return all;
}

Blocks StepLayout::ruleBox(const QString& knownRule, double width) const {
    if (!pose_.state->view.showsRule)
        return {};
    const Listing whole = wholeListing(toQString(pose_.rule));
    const Listing changes = changesListing(knownRule, toQString(pose_.rule));
    // The next part of an exercise starts from the answer to the last, which must not be printed.
    const bool carriesOn = pose_.task && pose_.task->step > 1;
    const bool brief = carriesOn || (!knownRule.isEmpty() && changes.size() * 3 < whole.size() * 2);
    const QString title = !brief            ? tr("The rule")
                          : carriesOn       ? tr("Carry on from your rule for the part before.")
                          : changes.empty() ? tr("The rule is the same as before.")
                                            : tr("What changes in the rule");
    Blocks contents = plainText(title, printFont(10, true), printPalette().mutedText, width - 2 * boxPadding);
    Listing shown = brief ? changes : whole;
    if (carriesOn)
        std::erase_if(shown, [](const ListingRow& row) { return row.kind != ListingRow::Kind::New; });
    contents += listingBlocks(shown, lesson_, width - 2 * boxPadding);
    return boxed(contents, width, Qt::NoPen, printPalette().window);
}

Blocks StepLayout::body(const QString& knownRule) const {
    constexpr double between = 16;
    // There has to be room to draw on a figure that is to be marked.
    const bool isMarked = step_.prediction && step_.prediction->choices.empty();
    const double figureWidth = width_ * (isMarked || lesson_.scene == SceneKind::Lines ? 0.54 : 0.46);
    const double textWidth = width_ - figureWidth - between;
    const Blocks right = figures(figureWidth);
    Blocks left = passageBlocks(passage("").markdown, lesson_, textWidth);

    const Blocks narrowRule = ruleBox(knownRule, textWidth);
    const Blocks wideRule = ruleBox(knownRule, width_);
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
        all = indented(right, (width_ - figureWidth) / 2);
        all += gap(8, Block::Joint::Loose);
        all += passageBlocks(passage("").markdown, lesson_, width_);
    }
    if (!ruleIsBeside && !wideRule.empty()) {
        all += gap(6, Block::Joint::Loose);
        all += wideRule;
    }
    return all;
}

} // namespace motionlab
