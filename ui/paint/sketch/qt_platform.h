#pragma once

#include "core/drawing/platform.h"
#include "ui/session/storage/storage.h"

#include <QMutex>
#include <QRegularExpression>

#include <map>

namespace motionlab {

// What a sketch needs of Qt.
class QtPlatform : public drawing::Platform {
public:
    // Gives a file of the sketch's by the name that its code uses.
    using Files = std::function<Result<File>(const QString& name)>;

    // `needFonts` is called before a font is touched, which takes a QGuiApplication.
    explicit QtPlatform(
        Files files, std::function<void()> needFonts = [] {})
        : files_(std::move(files)), needFonts_(std::move(needFonts)) {}

    void paint(const drawing::Drawing& drawing, drawing::Bitmap& bitmap) override;
    drawing::FontMetrics metricsOf(const drawing::Font& font) override;
    double widthOf(const drawing::Lettering& lettering) override;
    std::optional<drawing::Colour> namedColour(const std::string& name) override;
    Result<drawing::Bitmap> loadImage(const std::string& name, bool followsProfile) override;
    Result<std::u16string> loadText(const std::string& name) override;
    Result<std::string> loadFont(const std::string& name) override;
    Result<std::vector<std::vector<int>>> match(std::u16string_view pattern, std::u16string_view flags,
                                                std::u16string_view text, int from, int most) override;
    Result<drawing::Rows> rowsOf(std::u16string_view text, drawing::DataFormat format) override;
    std::u16string withCase(std::u16string_view text, bool upper) override;

private:
    Files files_;
    std::function<void()> needFonts_;
    // Copies of one machine may run in a job and in the window at once.
    QMutex remembering_;
    // By the file's name.
    std::map<std::string, std::string> families_;
    // At a size of 1.
    std::map<drawing::Font, drawing::FontMetrics> metrics_;
    QRegularExpression lastPattern_;
};

} // namespace motionlab
