#include "core/math/box_grid.h"
#include "tests/math/line_samples.h"
#include "tests/support/test.h"

#include <set>

namespace motionlab {

class BoxGridTest : public QObject {
    Q_OBJECT
private slots:
    void findsEachOverlapOnce() {
        Random random(4);
        for (int scene = 0; scene < 40; ++scene) {
            // Some are large, some are outside the area, and whole numbers make many just touch.
            std::vector<bounds::Box> boxes;
            const auto whole = [&](int count) {
                return Vec2{1.0 * random.below(count), 1.0 * random.below(count)};
            };
            for (int i = 0; i < 10 * scene; ++i) {
                const Vec2 low = whole(200);
                boxes.push_back({low, low + whole(i % 40 == 7 ? 150 : 3 + scene % 10)});
            }
            const bounds::Box area{{10, 20}, {190, 20.0 + 4 * scene}};
            std::set<std::pair<std::size_t, std::size_t>> found;
            BoxGrid(boxes, area, std::identity()).findOverlaps([&](BoxGrid::Pairs pairs) {
                for (const auto& [one, other] : pairs)
                    QVERIFY(one != other && found.emplace(std::min(one, other), std::max(one, other)).second);
            });
            for (std::size_t j = 0; j < boxes.size(); ++j) {
                for (std::size_t i = 0; i < j; ++i) {
                    const bool inArea = overlap(boxes[i], area) && overlap(boxes[j], area);
                    if (overlap(boxes[i], boxes[j]) || inArea)
                        QCOMPARE(found.contains({i, j}), overlap(boxes[i], boxes[j]));
                }
            }
        }
    }
};

MOTIONLAB_TEST(BoxGridTest)

} // namespace motionlab

#include "box_grid_test.moc"
