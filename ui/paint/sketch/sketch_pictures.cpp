#include "ui/paint/sketch/sketch_pictures.h"

#include "core/sketch/run.h"
#include "ui/paint/export/gif.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/session/sketches/sketch_input.h"
#include "ui/session/sketches/sketch_on_disk.h"

namespace motionlab {

QImage thumbnailOf(const SketchWork& work, QSize most) {
    constexpr int mostFrames = 150;
    constexpr std::int64_t mostWork = 30'000'000;
    const Result<sketch::SharedProgram> program = sketch::compile(work.source);
    if (!program)
        return {};
    sketch::Machine machine(*program,
                            {.platform = std::make_shared<QtPlatform>(filesOf(work)), .workShare = 0.05});
    if (machine.start())
        return {};
    const drawing::Drawing& canvas = machine.canvas();
    for (std::int64_t done = 0; machine.frame() < mostFrames && done < mostWork; done += machine.workDone())
        if (machine.step(wanderingInput(machine.frame(), {1.0 * canvas.width, 1.0 * canvas.height}, false)))
            break;
    return opaqueImageOf(machine.canvas()).scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

Job::Slice filming(sketch::Machine machine, std::vector<sketch::Input> inputs,
                   const std::function<void(double)>& progressed,
                   const std::function<void(const Result<QByteArray>&)>& done) {
    // A GIF counts in hundredths of a second, so that it cannot keep the pace of more.
    constexpr double mostPerSecond = 34;
    const double rate = machine.frameRate() > 0 ? machine.frameRate() : 60;
    const auto stride = static_cast<std::size_t>(std::ceil(rate / mostPerSecond));
    return [=, machine = std::move(machine),
            gif = std::make_shared<GifWriter>(rate / static_cast<double>(stride)),
            next = std::size_t{0}]() mutable -> Job::Step {
        bool failed = false;
        for (const std::size_t end = std::min(next + stride, inputs.size()); next < end && !failed; ++next)
            failed = machine.step(inputs[next]).has_value();
        machine.flatten();
        gif->add(opaqueImageOf(machine.canvas()));
        if (failed || next == inputs.size())
            return {true, std::bind_front(done, gif->finish())};
        return {false,
                std::bind_front(progressed, static_cast<double>(next) / static_cast<double>(inputs.size()))};
    };
}

} // namespace motionlab
