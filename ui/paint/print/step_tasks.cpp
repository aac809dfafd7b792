#include "ui/paint/print/step_tasks.h"

#include "ui/paint/print/listing.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

#include <algorithm>

namespace motionlab {
namespace {

constexpr double choiceIndent = 26;

QString choiceLetter(int number) {
    return QChar(u'A' + number - 1);
}

// A ring to mark with a pencil; the right one is filled.
Block choiceRing(int number, bool filled) {
    return {22, [number, filled](QPainter& painter) {
                const QRectF ring(0.5, 1, 18, 18);
                const QColor& ink = printPalette().text;
                painter.setPen(QPen(ink, 1));
                painter.setBrush(filled ? QBrush(ink) : QBrush());
                painter.drawEllipse(ring);
                painter.setPen(filled ? QColor(Qt::white) : ink);
                painter.setFont(printFont(11, true));
                painter.drawText(ring, Qt::AlignCenter, choiceLetter(number));
            }};
}

class StepTasks {
    Q_DECLARE_TR_FUNCTIONS(StepTasks)

public:
    StepTasks(const Pose& pose, const PrintOptions& options, double width)
        : pose_(pose), lesson_(pose.state->activity.lesson()), step_(pose.state->activity.step()),
          answers_(options.answers), compact_(options.compact), width_(width) {}

    [[nodiscard]] Blocks predictionTask() const {
        if (!step_.prediction)
            return {};
        const bool isMarked = step_.prediction->choices.empty();
        Blocks all = label(isMarked && !answers_            ? tr("Predict: mark the figure with a cross")
                           : step_.prediction->isQuestion() ? tr("Question")
                                                            : tr("Predict"));
        all += words("question");
        all += gap(4);
        all += choices();
        if (!answers_) {
            all += prompt(tr("Why do you think so?"), 2);
            if (!compact_ && !step_.prediction->isQuestion())
                all += prompt(tr("What happened?"), 1);
            return all;
        }
        QString answer = choiceLetter(step_.prediction->placeOf(step_.prediction->answer) + 1);
        if (isMarked) {
            const std::optional<Vec2>& truth = pose_.state->view.guess.truth;
            answer = truth ? toQString(rule::displayText(*truth, 1)) : QString();
        }
        all += gap(4);
        all += label(tr("Answer: %1").arg(answer));
        all += words("reason");
        return all;
    }

    [[nodiscard]] Blocks tryTask() const {
        if (passage("try").markdown.empty())
            return {};
        Blocks all = label(step_.mistake ? tr("Mend it") : tr("Try it"));
        all += words("try");
        if (!answers_) {
            all += prompt(step_.mistake ? tr("What went wrong, and what puts it right?")
                                        : tr("What did you do, and what did you see?"),
                          2);
            return all;
        }
        if (const Blocks done = words("done"); !done.empty()) {
            all += gap(4);
            all += label(tr("What it shows"));
            all += done;
        }
        if (step_.mistake && !pose_.own) {
            if (const Result<rule::SharedProgram> fixed =
                    stepProgram(lesson_, step_, step_.mistake->fixedRule))
                all += solution(tr("The rule, put right"), (*fixed)->source);
        } else if (pose_.solved) {
            all += solution(tr("One way to do it"), pose_.state->activity.text());
        }
        all += hints();
        return all;
    }

    [[nodiscard]] Blocks exerciseTask() const {
        if (!pose_.task)
            return {};
        const std::string& answer = pose_.task->answer->source;
        if (!answers_) {
            const Listing changes = changesListing(toQString(pose_.rule), toQString(answer));
            const auto needed =
                static_cast<int>(std::ranges::count(changes, ListingRow::Kind::New, &ListingRow::kind));
            Blocks all = label(tr("Write the lines that you would add or change, and say where they go"));
            all += writingLines(std::clamp(needed + 3, 6, 16), width_);
            return all;
        }
        Blocks all = label(tr("A worked answer"));
        all += words("answer");
        all += solution({}, answer);
        all += hints();
        return all;
    }

private:
    [[nodiscard]] const LessonText::Passage& passage(const std::string& part) const {
        return textOf(lesson_).passage(step_.id + "/" + part);
    }

    [[nodiscard]] Blocks words(const std::string& part) const {
        return passageBlocks(passage(part).markdown, lesson_, width_);
    }

    [[nodiscard]] Blocks label(const QString& text) const {
        return plainText(text, printFont(printBodySize, true), printPalette().text, width_);
    }

    [[nodiscard]] Blocks hints() const {
        if (compact_ || passage("hints").markdown.empty())
            return {};
        Blocks all = gap(6, Block::Joint::Loose);
        all += label(tr("Hints to give, one at a time"));
        all += words("hints");
        return all;
    }

    [[nodiscard]] Blocks prompt(const QString& text, int lines) const {
        const Blocks question = plainText(text, printFont(11), printPalette().mutedText, width_);
        const double taken = QFontMetricsF(printFont(11)).horizontalAdvance(text) + 8;
        Blocks lowered = gap(11);
        lowered += question;
        Blocks all{beside(lowered, writingLines(1, width_ - taken), taken)};
        all += writingLines(compact_ ? 0 : lines - 1, width_);
        return all;
    }

    [[nodiscard]] Blocks choices() const {
        const std::vector<std::string> items = textOf(lesson_).items(step_.id + "/choices");
        const auto wordsOf = [&](const std::string& item, double width) {
            return passageBlocks(item, lesson_, width - choiceIndent - 8);
        };
        const double column = width_ / static_cast<double>(std::max<std::size_t>(items.size(), 1));
        const bool inOneRow = std::ranges::all_of(
            items, [&](const std::string& item) { return wordsOf(item, column).size() == 1; });
        Blocks all;
        int number = 0;
        for (const int shown : step_.prediction->order) {
            if (shown > std::ssize(items))
                continue;
            const std::string& item = items[shown - 1];
            ++number;
            const Block choice = beside({choiceRing(number, answers_ && shown == step_.prediction->answer)},
                                        wordsOf(item, inOneRow ? column : width_), choiceIndent);
            if (inOneRow)
                all = {beside(all, {choice}, column * (number - 1))};
            else
                all.push_back(choice);
        }
        return all;
    }

    [[nodiscard]] Blocks solution(const QString& title, const std::string& rule) const {
        const Listing changes = changesListing(toQString(pose_.rule), toQString(rule));
        if (changes.empty())
            return {};
        Blocks all = gap(4);
        all += label(title);
        all += listingBlocks(changes, lesson_, width_);
        return all;
    }

    const Pose& pose_;
    const Lesson& lesson_;
    const Step& step_;
    bool answers_;
    bool compact_;
    double width_;
};

} // namespace

std::array<Blocks, 3> taskBlocks(const Pose& pose, const PrintOptions& options, double width) {
    const StepTasks tasks(pose, options, width);
    return {tasks.exerciseTask(), tasks.predictionTask(), tasks.tryTask()};
}

} // namespace motionlab
