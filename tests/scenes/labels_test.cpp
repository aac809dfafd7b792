#include "tests/support/test.h"
#include "ui/paint/canvas/labels.h"
#include "ui/paint/canvas/viewport.h"

#include <QRandomGenerator>

using namespace motionlab;

class LabelsTest : public QObject {
    Q_OBJECT
private slots:
    void neverCollideOrLeaveTheStage() {
        const QRectF bounds(10, 20, 640, 480);
        QRandomGenerator random(7);
        for (int round = 0; round < 100; ++round) {
            LabelLayout layout(bounds);
            // Crowded round one spot, which may be at an edge or just outside.
            const QPointF crowd(random.bounded(680.0), random.bounded(520.0));
            for (int i = 0; i < 12; ++i)
                layout.place({20 + random.bounded(120.0), 22},
                             crowd + QPointF(random.bounded(30.0), random.bounded(30.0)),
                             {random.bounded(3) - 1.0, random.bounded(3) - 1.0}, 6);
            const std::vector<QRectF>& taken = layout.taken();
            QVERIFY(taken.size() >= 3);
            for (std::size_t i = 0; i < taken.size(); ++i) {
                QVERIFY(bounds.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(taken[i]));
                for (std::size_t j = 0; j < i; ++j)
                    QVERIFY(!taken[i].intersects(taken[j]));
            }
        }
    }

    void takeTheSideTheyAskFor() {
        LabelLayout layout({0, 0, 640, 480});
        QCOMPARE(layout.place({40, 20}, {100, 100}, {1, 0}, 5), QRectF(105, 90, 40, 20));
    }

    void keepOffALine() {
        LabelLayout layout({0, 0, 640, 480});
        layout.avoid(QLineF(100, 100, 300, 100));
        const QRectF area = layout.place({40, 20}, {100, 100}, {1, 0}, 5).value_or(QRectF(0, 0, 640, 480));
        QVERIFY(area.bottom() < 100 || area.top() > 100 || area.right() < 100);
    }

    void linesAreClippedToTheView() {
        const Viewport view = Viewport::fit({{0, 0}, {10, 10}}, {0, 0, 100, 100});
        QCOMPARE(view.clip({5, 5}, {6, 5}), QLineF(50, 50, 60, 50));
        QCOMPARE(view.clip({5, 5}, {6, 5}, LineKind::Ray), QLineF(50, 50, 100, 50));
        QCOMPARE(view.clip({5, 5}, {6, 6}, LineKind::Line), QLineF(0, 0, 100, 100));
        QVERIFY(!view.clip({11, 5}, {12, 5}, LineKind::Ray));
        QVERIFY(!view.clip({qQNaN(), 5}, {1, 5}));
    }
};

MOTIONLAB_TEST(LabelsTest)
#include "labels_test.moc"
