#include "tests/support/test.h"
#include "ui/paint/print/listing.h"

namespace motionlab {

class LayoutTest : public QObject {
    Q_OBJECT
    using Kind = ListingRow::Kind;
    using Joint = Block::Joint;

    static Block piece(double height, Joint joint) {
        return {height, [](QPainter&) {}, joint};
    }

    static std::vector<double> pageHeights(const Blocks& blocks) {
        std::vector<double> heights;
        for (const Block& page : paginate(blocks, 100))
            heights.push_back(page.height);
        return heights;
    }

private slots:
    void aHeadingStaysWithWhatFollows() {
        QCOMPARE(pageHeights({piece(60, Joint::Free), piece(10, Joint::Tight), piece(40, Joint::Free)}),
                 (std::vector<double>{60, 50}));
    }

    void aStepIsSplitOnlyIfItIsTallerThanAPage() {
        QCOMPARE(pageHeights({piece(50, Joint::Free), piece(15, Joint::Loose), piece(60, Joint::Free)}),
                 (std::vector<double>{50, 75}));
        QCOMPARE(pageHeights({piece(50, Joint::Free), piece(45, Joint::Loose), piece(60, Joint::Free)}),
                 (std::vector<double>{95, 60}));
    }

    void whatIsTallerThanAPageFlowsOn() {
        QCOMPARE(pageHeights(Blocks(25, piece(10, Joint::Tight))), (std::vector<double>{100, 100, 50}));
    }

    void aGapAtTheEndMakesNoPage() {
        Blocks blocks{piece(95, Joint::Tight)};
        QCOMPARE(paginate(blocks += gap(20, Joint::Free), 100).size(), std::size_t{1});
    }

    void changesShowWithTheirNeighbours() {
        QCOMPARE(changesListing("a\nb\nc\nd\ne\nf\ng\n", "a\nnew\nb\nc\nd\ne\nf\nG\n"),
                 (Listing{{Kind::Same, 1, "a"},
                          {Kind::New, 2, "new"},
                          {Kind::Same, 3, "b"},
                          {Kind::Skipped},
                          {Kind::Same, 7, "f"},
                          {Kind::New, 8, "G"}}));
        QCOMPARE(changesListing("a\nb\nc\n", "a\nc\n"),
                 (Listing{{Kind::Same, 1, "a"}, {Kind::Removed, 0, "b"}, {Kind::Same, 2, "c"}}));
        QVERIFY(changesListing("a\nb\n", "a\nb").empty());
    }

    void positionVelocityAndAccelerationDifferInGrey() {
        const auto grey = [](Tint tint) {
            const QColor colour = printPalette().tint(tint);
            return 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue();
        };
        QVERIFY(grey(Tint::Position) < 120);
        QVERIFY(grey(Tint::Position) - grey(Tint::Velocity) > 15);
        QVERIFY(grey(Tint::Velocity) - grey(Tint::Acceleration) > 15);
    }
};

MOTIONLAB_TEST(LayoutTest)

} // namespace motionlab

#include "layout_test.moc"
