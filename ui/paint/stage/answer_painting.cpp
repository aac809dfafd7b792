#include "ui/paint/stage/figure_painting.h"
#include "ui/paint/stage/verdict_painting.h"
#include "ui/session/lines/line_words.h"

namespace motionlab {
namespace {

class AnswerPainter {
    Q_DECLARE_TR_FUNCTIONS(LineWords)

public:
    AnswerPainter(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which)
        : canvas_(canvas), editing_(editing), lines_(editing.lines), which_(which) {}

    PaintedAnswers paint() {
        const bool interactive = canvas_.look().interactive;
        const std::vector<Concurrence> concurrences =
            concurrencesOn(lines_, editing_.crossings,
                           interactive ? editing_.selection.lines : std::vector<int>(), editing_.window);
        const std::array<int, 2> pair = editing_.selection.pair;
        QString summary;
        if (!concurrences.empty())
            summary = LineWords::summary(concurrences.front());
        else if (interactive && editing_.selection.hasPair())
            summary = LineWords::summary(intersect(lines_[pair[0]], lines_[pair[1]]).verdict, lines_, pair);

        for (const Concurrence& concurrence : concurrences)
            mark(concurrence.point, {}, concurrence.gap.sign() == 0);
        for (const int index : which_) {
            if (hasMark(lines_[index], LineMark::FirstHit) && lines_[index].kind == LineKind::Ray)
                paintFirstHit(index);
            if (const int other = detailOf(lines_[index]).verdictWith; other >= 0)
                paintKeptVerdict({index, other});
        }
        if (editing_.selection.hasPair() && (interactive || isAlone_))
            paintPair(pair);
        if (!interactive && marked_.empty())
            paintEveryCrossing();
        return {marked_, summary};
    }

private:
    [[nodiscard]] bool isNamed(Vec2 place) const {
        return std::ranges::any_of(which_, [&](int index) {
            const auto& [start, end] = detailOf(lines_[index]).ends;
            return (!start.name.empty() && lines_[index].a == place) ||
                   (!end.name.empty() && lines_[index].b == place);
        });
    }

    void mark(const ExactPoint& point, const QString& title = {}, bool isRinged = false) {
        const Vec2 at = point.value();
        if (std::ranges::count(marked_, at) > 0)
            return;
        marked_.push_back(at);
        const QString text =
            isNamed(at) ? title
                        : (title + u' ' + maths::point(point.written(), editing_.manner.form())).trimmed();
        const bool isInView = canvas_.viewport().screen.contains(canvas_.map(at));
        if (!isInView && !canvas_.look().interactive)
            return;
        paintMeeting(canvas_, at, isInView ? QString() : text, isRinged);
        labelLines(canvas_,
                   {isInView ? text : QString(), at, canvas_.tint(meetingTint),
                    clearSideAt(lines_, which_, at, canvas_.onStage(4)), 16 * canvas_.unit(), 1.1, true, 8});
    }

    void paintPair(std::array<int, 2> pair) {
        const PairReading reading(lines_, pair, editing_.manner);
        const std::optional<ExactPoint>& point = reading.meeting.point;
        const bool isCorner = point && reading.meeting.verdict == Verdict::Touch && isNamed(point->value());
        if (!point || reading.meeting.verdict == Verdict::Overlap)
            paintVerdict(canvas_, reading,
                         {editing_.tintOf(canvas_, pair[0]), editing_.tintOf(canvas_, pair[1])});
        else if (!isCorner || isAlone_)
            mark(*point, {}, reading.meeting.verdict == Verdict::Touch);
    }

    void paintKeptVerdict(std::array<int, 2> pair) {
        const Line& first = lines_[pair[0]];
        const Line& second = lines_[pair[1]];
        if (!canvas_.look().interactive || !editing_.selection.isInPair(pair[0]) ||
            !editing_.selection.isInPair(pair[1]))
            paintPair(pair);
        const auto [low, high] = std::minmax({first.a.y, first.b.y, second.a.y, second.b.y});
        const Vec2 down = canvas_.viewport().mirrored({0, 1});
        const Vec2 under{(first.a.x + first.b.x + second.a.x + second.b.x) / 4, down.y > 0 ? high : low};
        labelLines(canvas_, {LineWords::summary(intersect(first, second).verdict, lines_, pair), under,
                             canvas_.tint(Tint::Ink), down, 14 * canvas_.unit(), 1.05, true, 9});
    }

    void paintFirstHit(int index) {
        const Line& ray = lines_[index];
        std::optional<ExactPoint> first;
        const auto distance = [&](const ExactPoint& point) {
            return dot(point - exactEnd(ray, 0), exactDirection(ray));
        };
        for (const Crossing& crossing : editing_.crossings) {
            if (crossing.first != index && crossing.second != index)
                continue;
            const auto hit =
                intersectAsFractions(ray, lines_[crossing.first + crossing.second - index]).point;
            if (hit && distance(*hit).sign() > 0 && (!first || distance(*hit) < distance(*first)))
                first = hit;
        }
        if (!first)
            return;
        canvas_.line(ray.a, first->value(), {withAlpha(canvas_.tint(meetingTint), 0.3), 5});
        mark(*first, tr("first hit"), true);
    }

    // On paper nobody can click on a crossing to ask.
    void paintEveryCrossing() {
        constexpr std::ptrdiff_t most = 6;
        const auto crosses = [](const Crossing& each) { return each.intersection.verdict == Verdict::Cross; };
        if (std::ranges::count_if(editing_.crossings, crosses) > most) {
            paintPair(editing_.selection.pair);
            return;
        }
        for (const Crossing& crossing : editing_.crossings) {
            if (crosses(crossing))
                paintPair({crossing.first, crossing.second});
        }
    }

    Canvas& canvas_;
    const LineEditing& editing_;
    const Lines& lines_;
    const std::vector<int>& which_;
    // Whether the pair is all that there is, besides points.
    bool isAlone_ = std::ranges::count(lines_, false, isLonePoint) == 2;
    std::vector<Vec2> marked_;
};

} // namespace

PaintedAnswers paintAnswers(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which) {
    return AnswerPainter(canvas, editing, which).paint();
}

} // namespace motionlab
