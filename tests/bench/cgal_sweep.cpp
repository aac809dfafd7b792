#include "tests/bench/cgal_sweep.h"

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Surface_sweep_2_algorithms.h>

namespace motionlab::bench {

std::function<std::size_t()> cgalSweepOf(const Lines& lines) {
    using Traits = CGAL::Arr_segment_traits_2<CGAL::Exact_predicates_exact_constructions_kernel>;
    std::vector<Traits::Curve_2> curves;
    for (const Line& line : lines)
        curves.emplace_back(Traits::Point_2(line.a.x, line.a.y), Traits::Point_2(line.b.x, line.b.y));
    return [curves = std::move(curves)] {
        std::vector<Traits::Point_2> points;
        CGAL::compute_intersection_points(curves.begin(), curves.end(), std::back_inserter(points));
        return points.size();
    };
}

} // namespace motionlab::bench
