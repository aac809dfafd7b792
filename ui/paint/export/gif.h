#pragma once

#include "core/text/problem.h"

#include <QImage>

#include <functional>

struct GifFileType;

namespace motionlab {

// An animation that plays for ever, written a frame at a time.
class GifWriter {
public:
    explicit GifWriter(double framesPerSecond);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    // Each is opaque, and is cut to the size of the first.
    void add(const QImage& frame);
    [[nodiscard]] Result<QByteArray> finish();

private:
    QByteArray bytes_;
    GifFileType* file_ = nullptr;
    int hundredths_;
};

} // namespace motionlab
