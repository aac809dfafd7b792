#include "core/sketch/machine.h"
#include "tests/fuzz/target.h"
#include "ui/paint/sketch/qt_platform.h"

#include <QDir>

namespace motionlab::fuzz {
namespace {

// The first byte tells the dialect. A line alone often runs too, and is quicker to vary.
QByteArrayList sketchSeeds() {
    QByteArrayList seeds;
    for (const QString& name :
         QDir(MOTIONLAB_SOURCE_DIR "/tests/data/sketches").entryList({"*.pde", "*.js"})) {
        const QByteArray text = sample(qPrintable("sketches/" + name));
        const bool java = name.endsWith(".pde");
        seeds += (java ? "P" : "j") + text;
        for (const QByteArray& line : text.split('\n'))
            if (line.endsWith(';'))
                seeds += java ? "P" + line : "jfunction draw() {" + line + "}";
    }
    return seeds;
}

// Without fonts, which need an application.
class PlainPlatform : public QtPlatform {
public:
    PlainPlatform() : QtPlatform([](const QString&) -> Result<File> { return File{{}, "a,b\n1,2"}; }) {}
    void paint(const drawing::Drawing& drawing, drawing::Bitmap& bitmap) override {
        if (drawing.letterings.empty() && bitmap.pixels.size() < 100'000)
            QtPlatform::paint(drawing, bitmap);
    }
    drawing::FontMetrics metricsOf(const drawing::Font& font) override {
        return {font.size, 1, font.size, 1};
    }
    double widthOf(const drawing::Lettering& lettering) override {
        return static_cast<double>(lettering.letters.size());
    }
    Result<std::string> loadFont(const std::string& name) override { return name; }
};

void runSketch(const QByteArray& input) {
    const Result<sketch::SharedProgram> program = sketch::compile(
        {input.startsWith('P') ? Dialect::Processing : Dialect::P5, {{"", input.mid(1).toStdString()}}});
    if (!program)
        return;
    sketch::Machine machine(*program, {.platform = std::make_shared<PlainPlatform>(), .workShare = 1e-3});
    if (machine.start())
        return;
    sketch::Machine copy = machine;
    const sketch::Input press{
        .mouse = {5, 6}, .button = sketch::Input::Button::Left, .keys = {"a"}, .controls = {{0, 1}}};
    require(machine.step(press) == copy.step(press) && machine.printed() == copy.printed(),
            "a copy carries on in the same way");
    require(machine.read().size() == machine.names().size(), "every name can be read");
    machine.flatten();
}

} // namespace

Target sketchTarget() {
    return {"sketch", sketchSeeds, runSketch};
}

} // namespace motionlab::fuzz
