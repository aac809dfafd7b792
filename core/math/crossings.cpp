#include "core/math/crossings.h"

#include "core/math/box_grid.h"
#include "core/math/ray_tree.h"
#include "core/math/segment_tree.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>

namespace motionlab {
namespace {

// A large table is not in the cache, and asking early lets the waits for memory overlap.
void prefetch([[maybe_unused]] const SegmentTree::Segment& segment) {
#ifdef __GNUC__
    __builtin_prefetch(&segment);
    __builtin_prefetch(reinterpret_cast<const char*>(&segment + 1) - 1);
#endif
}

// Two lines that meet, with the point if the search came by it: a large table is slow to read again.
struct Meeting : std::pair<int, int> {
    Vec2 crossing{NAN, NAN};
};

// An Item is a Meeting, or only its pair.
template <typename Item>
class PairFinder {
public:
    PairFinder(std::span<const Line> lines, CrossingSearch search)
        : lines_(lines), search_(std::move(search)) {}

    // Stops after about that many steps. The result comes with the last of them.
    std::optional<SearchResult<Item>> advance(std::size_t steps) {
        if (!tree_)
            start();
        for (const std::size_t before = steps_; keepGoing() && pairSomeMore();) {
            if (steps_ - before > steps)
                return std::nullopt;
        }
        sortPairs();
        return std::move(result_);
    }

    [[nodiscard]] double share() const {
        return static_cast<double>(linesDone_ + batchesDone_) /
               static_cast<double>(lines_.size() + (rays_ ? rays_->batchCount() : 0) + 1);
    }

private:
    void start() {
        std::vector<SegmentTree::Segment> segments;
        segments.reserve(lines_.size());
        std::vector<int> endless;

        for (int index = 0; index < std::ssize(lines_) && keepGoing(); ++index) {
            const Line& line = lines_[index];
            if (!isFinite(line) || isUndefined(line))
                continue;
            if (line.kind == LineKind::Segment)
                segments.push_back({line.a, line.b, index, hasFractions(line)});
            else
                endless.push_back(index);
        }
        if (!segments.empty() && pairInGrid(segments, endless))
            segments.clear();
        tree_.emplace(std::move(segments));
        if (!tree_->nodes().empty())
            nodesLeft_.push_back(&tree_->nodes().front());
        endless_ = headingsOf(lines_, endless);
        std::vector<Heading> rays;
        for (const Heading& heading : endless_) {
            if (lines_[heading.index].kind == LineKind::Ray)
                rays.push_back(heading);
            farthestStart_ = std::max(farthestStart_, detail::taxicabLength(heading.start));
        }
        rays_.emplace(rays, endless_.empty() ? 0 : endless_.back().rank + 1);
    }

    // False if all is done.
    bool pairSomeMore() {
        if (!nodesLeft_.empty())
            pairWithinNextNode();
        else if (endlessDone_ < endless_.size())
            pairNextEndless();
        else if (batchesDone_ < rays_->batchCount())
            rays_->pairBatch(batchesDone_++, [this](int one, int other) { test(one, other); });
        else
            return false;
        return true;
    }

    // A grid is several times quicker than the tree for short segments that are spread out. It declines
    // where crowds, long segments or endless lines would make it slower.
    bool pairInGrid(std::span<const SegmentTree::Segment> segments, std::span<const int> endless) {
        constexpr std::size_t mostTestsEach = 64;
        if (endless.size() >= mostTestsEach)
            return false;
        const auto boxOf = [](const SegmentTree::Segment& segment) {
            return bounds::around(segment.a, segment.b);
        };
        bounds::Box area = boxOf(segments[0]);
        for (const SegmentTree::Segment& segment : segments)
            area = merged(area, boxOf(segment));
        const BoxGrid grid(segments, area, boxOf);
        const std::size_t mostTests = (mostTestsEach - endless.size()) * segments.size();
        if (grid.tests(mostTests) > mostTests)
            return false;
        grid.findOverlaps([&](BoxGrid::Pairs pairs) {
            constexpr std::size_t ahead = 8;
            for (std::size_t i = 0; i < pairs.size() + ahead; ++i) {
                if (i < pairs.size()) {
                    prefetch(segments[pairs[i].first]);
                    prefetch(segments[pairs[i].second]);
                }
                if (i < ahead)
                    continue;
                const auto [one, other] = pairs[i - ahead];
                if (probeOf(segments[one]).mayMeet(segments[other].a, segments[other].b))
                    test(segments[one], segments[other]);
            }
        });
        // A piece at a time, which stays in the cache for all the endless lines.
        for (auto rest = segments; !rest.empty();) {
            const auto piece = rest.first(std::min<std::size_t>(rest.size(), 512));
            for (const int line : endless)
                SegmentTree::search(piece, bounds::Probe(lines_[line]),
                                    [&](const auto& segment) { test(line, segment.index); });
            rest = rest.subspan(piece.size());
            linesDone_ += piece.size();
        }
        return true;
    }

    void pairWithinNextNode() {
        const SegmentTree& tree = *tree_;
        const SegmentTree::Node& node = *nodesLeft_.back();
        nodesLeft_.pop_back();
        if (node.firstHalf == 0) {
            for (std::size_t i = 0; i < node.segments.size(); ++i) {
                const SegmentTree::Segment& segment = node.segments[i];
                SegmentTree::search(node.segments.first(i), probeOf(segment),
                                    [&](const auto& other) { test(segment, other); });
            }
            linesDone_ += node.segments.size();
            return;
        }
        const SegmentTree::Node* smaller = &tree.nodes()[node.firstHalf];
        const SegmentTree::Node* larger = smaller + 1;
        if (smaller->segments.size() > larger->segments.size())
            std::swap(smaller, larger);
        const bounds::Box reach = merged(larger->starts, larger->ends);
        for (const SegmentTree::Segment& segment : smaller->segments) {
            if (overlap(reach, bounds::around(segment.a, segment.b)) && keepGoing())
                tree.search(*larger, probeOf(segment), [&](const auto& other) { test(segment, other); });
        }
        nodesLeft_.insert(nodesLeft_.end(), {larger, smaller});
    }

    void pairNextEndless() {
        const std::size_t i = endlessDone_++;
        const Heading& line = endless_[i];
        const LineKind kind = lines_[line.index].kind;
        if (i > 0 && line.rank != endless_[i - 1].rank)
            linesOfLowerRank_ = wholeLines_.size();
        // Parallel ones meet only if they lie on one line, and those are next to each other.
        const double doubt = 1e-14 * farthestStart_ + 1e-290;
        for (std::size_t j = i; j-- > 0 && endless_[j].rank == line.rank &&
                                line.offset - endless_[j].offset <= doubt && keepGoing();) {
            if (!areBackToBack(line, endless_[j]))
                test(line.index, endless_[j].index);
        }
        if (kind == LineKind::Line) {
            for (std::size_t j = 0; j < linesOfLowerRank_; ++j)
                add(line.index, wholeLines_[j]);
            steps_ += linesOfLowerRank_;
            wholeLines_.push_back(line.index);
            rays_->pairWithLine(line, [this](int one, int other) { test(one, other); });
        }

        if (!tree_->nodes().empty())
            tree_->search(tree_->nodes().front(), bounds::Probe(lines_[line.index]),
                          [&](const auto& segment) { test(line.index, segment.index); });
        ++linesDone_;
    }

    // Of one rank.
    [[nodiscard]] bool areBackToBack(const Heading& one, const Heading& other) const {
        const Vec2 gap = other.start - one.start;
        return lines_[one.index].kind == LineKind::Ray && lines_[other.index].kind == LineKind::Ray &&
               one.isBackwards != other.isBackwards &&
               dot(one.isBackwards ? -one.unit : one.unit, gap) <
                   -Heading::doubtOf(detail::taxicabLength(gap), one.start);
    }

    // Dealt out by their first line, which leaves only a few at a time to compare.
    void sortPairs() {
        std::vector<std::uint32_t> starts(lines_.size() + 1);
        for (const auto& pair : result_.found)
            ++starts[pair.first];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Item> sorted(result_.found.size());
        for (const auto& pair : result_.found)
            sorted[--starts[pair.first]] = pair;
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            if (starts[line + 1] - starts[line] > 1)
                std::sort(sorted.data() + starts[line], sorted.data() + starts[line + 1]);
        }
        result_.found = std::move(sorted);
    }

    static bounds::Probe probeOf(const SegmentTree::Segment& segment) {
        return {segment.a, segment.b, bounds::around(segment.a, segment.b)};
    }

    // The tree's copies are in the cache, where the lines of a large table are not.
    void test(const SegmentTree::Segment& one, const SegmentTree::Segment& other) {
        if (one.hasFractions || other.hasFractions)
            return test(one.index, other.index);
        const std::array both{&one, &other};
        const SegmentTree::Segment* first = both[one.index > other.index];
        const SegmentTree::Segment* second = both[one.index < other.index];
        const Intersection found = intersect({first->a, first->b}, {second->a, second->b});
        if (keepGoing() && meets(found.verdict))
            add(one.index, other.index, found.verdict == Verdict::Cross ? *found.point : Meeting().crossing);
    }

    void test(int one, int other) {
        if (keepGoing() && meets(intersect(lines_[one], lines_[other]).verdict))
            add(one, other);
    }

    void add(int one, int other, Vec2 crossing = Meeting().crossing) {
        if (result_.found.size() < search_.limit)
            result_.found.push_back(Meeting{std::minmax(one, other), crossing});
        else
            result_.outcome = SearchOutcome::TooMany;
    }

    bool keepGoing() {
        constexpr std::size_t stepsBetweenReports = 8192;
        if (result_.outcome != SearchOutcome::Complete)
            return false;
        if (++steps_ < reportedAt_ + stepsBetweenReports || !search_.progress)
            return true;
        reportedAt_ = steps_;
        if (search_.progress(share()))
            return true;
        result_.outcome = SearchOutcome::Cancelled;
        return false;
    }

    std::span<const Line> lines_;
    CrossingSearch search_;
    std::optional<SegmentTree> tree_;
    std::vector<const SegmentTree::Node*> nodesLeft_;
    std::vector<Heading> endless_;
    std::optional<RayTree> rays_;
    double farthestStart_ = 0;
    std::size_t endlessDone_ = 0;
    std::size_t batchesDone_ = 0;
    // Among the endless ones so far, those that are not rays.
    std::vector<int> wholeLines_;
    std::size_t linesOfLowerRank_ = 0;
    SearchResult<Item> result_;
    std::size_t steps_ = 0;
    std::size_t reportedAt_ = 0;
    std::size_t linesDone_ = 0;
};

Crossings crossingsAt(const SearchResult<Meeting>& meetings, std::span<const Line> lines) {
    Crossings crossings{{}, meetings.outcome};
    crossings.found.reserve(meetings.found.size());
    for (const Meeting& pair : meetings.found)
        crossings.found.push_back({pair.first, pair.second,
                                   std::isnan(pair.crossing.x)
                                       ? intersect(lines[pair.first], lines[pair.second])
                                       : Intersection{Verdict::Cross, pair.crossing}});
    return crossings;
}

constexpr std::size_t allSteps = std::numeric_limits<std::size_t>::max();

} // namespace

MeetingPairs findMeetingPairs(std::span<const Line> lines, const CrossingSearch& search) {
    return *PairFinder<std::pair<int, int>>(lines, search).advance(allSteps);
}

Crossings findCrossings(std::span<const Line> lines, const CrossingSearch& search) {
    return crossingsAt(*PairFinder<Meeting>(lines, search).advance(allSteps), lines);
}

struct SlicedSearch::State {
    std::span<const Line> lines;
    PairFinder<Meeting> finder;
};

SlicedSearch::SlicedSearch(std::span<const Line> lines, std::size_t limit)
    : state_(new State{lines, {lines, {limit}}}) {}

SlicedSearch::~SlicedSearch() = default;

std::optional<Crossings> SlicedSearch::advance() {
    constexpr std::size_t stepsInASlice = 200'000;
    const auto pairs = state_->finder.advance(stepsInASlice);
    return pairs ? std::optional(crossingsAt(*pairs, state_->lines)) : std::nullopt;
}

double SlicedSearch::share() const {
    return state_->finder.share();
}

std::vector<Crossing> crossingsOf(std::span<const Line> lines, int index) {
    const bounds::Probe probe(lines[index]);
    std::vector<Crossing> found;
    for (int other = 0; other < std::ssize(lines); ++other) {
        const Line& line = lines[other];
        if (other == index || (line.kind == LineKind::Segment && !probe.mayMeet(line.a, line.b)))
            continue;
        const int first = std::min(index, other);
        const int second = std::max(index, other);
        const Intersection intersection = intersect(lines[first], lines[second]);
        if (meets(intersection.verdict))
            found.push_back({first, second, intersection});
    }
    return found;
}

void updateCrossings(std::vector<Crossing>& crossings, std::span<const Line> lines, int index) {
    std::erase_if(crossings, [&](const Crossing& old) { return old.first == index || old.second == index; });
    const std::vector<Crossing> fresh = crossingsOf(lines, index);
    const auto added = crossings.insert(crossings.end(), fresh.begin(), fresh.end());
    std::inplace_merge(crossings.begin(), added, crossings.end(), [](const Crossing& a, const Crossing& b) {
        return std::tie(a.first, a.second) < std::tie(b.first, b.second);
    });
}

} // namespace motionlab
