#include "ui/session/lines/tie_choices.h"

#include "core/math/construction.h"
#include "core/math/figure_edits.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/lines/plane.h"

#include <algorithm>

namespace motionlab {
namespace {

// Of the lines that do not follow the end, the few that pass closest to `place`.
std::vector<int> linesNear(const Lines& lines, EndOf end, Vec2 place) {
    constexpr std::size_t most = 6;
    const std::vector<int> following = linesFollowing(lines, {end});
    std::vector<int> near;
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (!isUndefined(lines[index]) && !std::ranges::binary_search(following, index))
            near.push_back(index);
    }
    const auto distance = [&](int index) {
        return std::pair(length(nearestOn(lines[index], place) - place), index);
    };
    std::vector<int> nearest(std::min(near.size(), most));
    std::ranges::partial_sort_copy(near, nearest, {}, distance, distance);
    return nearest;
}

class PointChoices {
    Q_DECLARE_TR_FUNCTIONS(TieChoices)

public:
    PointChoices(const Lines& lines, EndOf end)
        : lines_(lines), end_(end), name_(LineWords::name(lines, end)),
          place_(exactEnd(lines[end.line], end.end)) {}

    std::vector<TieChoice> all() {
        constexpr std::size_t most = 12;
        const Tie& own = pointOf(lines_, end_).tie;
        const std::vector<int> near = linesNear(lines_, end_, place_.value());
        if (own.from >= 0 && own.slides()) {
            for (const int other : near)
                offer({own.kind, own.line, other, own.from});
        } else if (own.isFree() || own.slides()) {
            offerAmong(near);
        }
        std::ranges::stable_sort(ranked_, {}, &Ranked::first);

        std::vector<TieChoice> choices;
        for (std::size_t i = 0; i < std::min(ranked_.size(), most); ++i)
            choices.push_back(ranked_[i].second);
        if (!own.isFree())
            choices.insert(std::ranges::find(choices, false, &TieChoice::isAtHand),
                           {tr("Untie %1 from %2").arg(name_, LineWords::tie(lines_, own)),
                            [end = end_](Lines& lines) { tiePoint(lines, end, {}); }, true});
        if (joinedTo(lines_, end_).size() > 1 && !isPoint(lines_[end_.line]))
            choices.push_back(
                {tr("Separate %1 from the others at %2").arg(LineWords::name(lines_, end_.line), name_),
                 [end = end_](Lines& lines) { separateEnd(lines, end); }});
        return choices;
    }

private:
    using Ranked = std::pair<double, TieChoice>;

    // In one place, a point comes before a crossing, and so on down to a line.
    void offerAmong(std::vector<int> near) {
        std::ranges::sort(near);
        std::set<QString> points;
        for (const int line : near) {
            for (const EndOf to : {EndOf{line, 0}, EndOf{line, 1}}) {
                const QString name = LineWords::name(lines_, to);
                if (isVisibleEnd(lines_[line], to.end) && points.insert(name).second)
                    add(exactEnd(lines_[line], to.end), tr("Join %1 to %2").arg(name_, name),
                        [end = end_, to](Lines& lines) { joinPoints(lines, end, to); });
            }
        }
        std::erase_if(near, [this](int line) { return isPoint(lines_[line]); });
        for (const int line : near) {
            for (const int other : near) {
                if (line < other && intersect(lines_[line], lines_[other]).verdict == Verdict::Cross)
                    offer({Tie::Kind::Crossing, line, other});
            }
        }
        for (const int line : near) {
            if (lines_[line].kind == LineKind::Segment)
                offer({Tie::Kind::Midpoint, line});
        }
        for (const int line : near) {
            Tie on{Tie::Kind::On, line};
            on.along = alongFor(on, lines_, place_, length(lines_[line].b - lines_[line].a) / 50);
            if (pointOf(lines_, end_).tie.line != line)
                offer(on);
        }
    }

    void offer(const Tie& tie) {
        if (const TiedPlace place = placeOf(tie, lines_); place.absence == Absence::None)
            add(place.point, tr("Tie %1 to %2").arg(name_, LineWords::tie(lines_, tie)),
                [end = end_, tie](Lines& lines) { tiePoint(lines, end, tie); });
    }

    void add(const ExactPoint& place, const QString& text, std::function<void(Lines&)> apply) {
        ranked_.emplace_back(length((place - place_).value()),
                             TieChoice{text, std::move(apply), place == place_});
    }

    const Lines& lines_;
    EndOf end_;
    QString name_;
    ExactPoint place_;
    std::vector<Ranked> ranked_;
};

std::vector<TieChoice> alignments(const Lines& lines, int line) {
    // The line turns about its start, which must then keep still.
    if (follows(lines, {line, 0}, {line, 1}))
        return {};
    std::vector<TieChoice> choices;
    const std::vector<int> near = linesNear(lines, {line, 1}, (lines[line].a + lines[line].b) / 2);
    for (const Tie::Kind kind : {Tie::Kind::Parallel, Tie::Kind::Perpendicular}) {
        const QString text = kind == Tie::Kind::Parallel
                                 ? QCoreApplication::translate("TieChoices", "Keep %1 parallel to %2")
                                 : QCoreApplication::translate("TieChoices", "Keep %1 perpendicular to %2");
        for (const int base : near) {
            if (!isPoint(lines[base]))
                choices.push_back({text.arg(LineWords::name(lines, line), LineWords::name(lines, base)),
                                   [=](Lines& all) { alignLine(all, line, kind, base); }});
        }
    }
    return choices;
}

} // namespace

std::vector<TieChoice> tieChoices(const Lines& lines, LinePart part) {
    if (part.which == LinePart::Which::Whole && !isPoint(lines[part.line]))
        return alignments(lines, part.line);
    return PointChoices(lines, part.end()).all();
}

} // namespace motionlab
