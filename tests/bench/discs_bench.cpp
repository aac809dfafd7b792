#include "tests/bench/comparison.h"
#include "tests/physics/disc_samples.h"

namespace motionlab::bench {
namespace {

using PaintFunction = void (*)(QPainter&, std::span<const Disc>);

QImage blankScreen() {
    QImage image(1920, 1080, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

void paintOn(QImage& image, PaintFunction paint) {
    static const std::vector<Disc> discs = test::randomDiscs(10'000, {1920, 1080});
    QPainter painter(&image);
    paint(painter, discs);
}

void ourDiscs(benchmark::State& state) {
    QImage ours = blankScreen();
    QImage theirs = blankScreen();
    paintOn(ours, paintDiscs);
    paintOn(theirs, test::drawEachEllipse);
    const test::ImageDifference difference = test::imageDifference(ours, theirs);
    state.counters["meanDifference"] = difference.mean;
    state.counters["mostDifference"] = difference.most;
    if (difference.mean > 1 || difference.most > 64)
        state.SkipWithError("The discs do not look like Qt's ellipses.");
    for ([[maybe_unused]] auto iteration : state)
        paintOn(ours, paintDiscs);
}

void qtDrawEllipse(benchmark::State& state) {
    QImage image = blankScreen();
    for ([[maybe_unused]] auto iteration : state)
        paintOn(image, test::drawEachEllipse);
}

BENCHMARK(ourDiscs)->Unit(benchmark::kMillisecond);
BENCHMARK(qtDrawEllipse)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool discsRow =
    compare({"paint 10,000 translucent discs", "ourDiscs", "qtDrawEllipse", 6});

} // namespace
} // namespace motionlab::bench
