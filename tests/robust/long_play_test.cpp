#include "tests/support/test.h"
#include "tests/support/window_fixture.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#define MOTIONLAB_SANITIZER_HEAP
#endif
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace motionlab::test {
namespace {

// 0 where the system does not tell.
std::size_t heapInUse() {
#if defined(MOTIONLAB_SANITIZER_HEAP)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

} // namespace

class LongPlayTest : public QObject {
    Q_OBJECT

private slots:
    void anHourOfPlayKeepsMemoryFlat() {
        if (heapInUse() == 0)
            QSKIP("The size of the heap cannot be read here.");
        WindowFixture fixture("wall-bounce", 6);
        Player& player = fixture.player();
        player.edit([](Activity& activity) {
            activity.adjust({"bounce", 1.0});
            activity.adjust({"vy", 7.0});
        });
        player.changeView([](StepView& view) {
            view.overlays = {Overlay::Trail, Overlay::Velocity};
            view.plot = {{"x", "y"}, {}};
        });
        player.setSpeed(Player::fastest);
        player.play();

        const int framesPerMinute = 60 * player.lesson().framesPerSecond;
        const auto heapAtMinute = [&](int minute) {
            while (player.isPlaying() && player.machine().frame() < minute * framesPerMinute) {
                fixture.runFrames(framesPerMinute / static_cast<int>(Player::fastest));
                settle();
            }
            return heapInUse();
        };
        // The history is full after 22 minutes.
        const std::size_t early = heapAtMinute(25);
        const std::size_t late = heapAtMinute(60);

        const Run& run = player.activity().run();
        QVERIFY(run.frame() >= 60 * framesPerMinute);
        QVERIFY(run.lastFrame() - run.firstFrame() >= 10 * framesPerMinute);
        QVERIFY(fixture.find<QWidget>("graph")->isVisible());
        // Eight bytes kept for each frame in between would be more than this.
        constexpr std::size_t slack = 500'000;
        qInfo("Heap: %zu bytes at 25 minutes, %zu at 60", early, late);
        QVERIFY(late < early + slack);
    }
};

MOTIONLAB_TEST(LongPlayTest)

} // namespace motionlab::test

#include "long_play_test.moc"
