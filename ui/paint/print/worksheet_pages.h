#pragma once

#include "ui/paint/print/blocks.h"
#include "ui/paint/print/figure.h"
#include "ui/paint/print/worksheet.h"

#include <QCoreApplication>
#include <QPageSize>

namespace motionlab {

// A worksheet laid out on paper, in the user's language.
class WorksheetPages {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPages)

public:
    // It fails if a step cannot be opened.
    static Result<WorksheetPages> layOut(const Worksheet& sheet, const PrintOptions& options);

    [[nodiscard]] int count() const { return static_cast<int>(pages_.size()); }
    // In 96ths of an inch.
    [[nodiscard]] QSizeF size() const;
    void paint(QPainter& painter, int page) const;
    [[nodiscard]] QByteArray pdf() const;

private:
    WorksheetPages(const Worksheet& sheet, const PrintOptions& options);

    [[nodiscard]] QRectF textArea() const;
    [[nodiscard]] Blocks titleBlocks(const Worksheet& sheet) const;
    [[nodiscard]] Block nameLine() const;
    static Blocks lessonHeading(const Lesson& lesson, double width);
    [[nodiscard]] Result<Blocks> stepBlocks(const Worksheet& sheet, const std::vector<Pose>& poses,
                                            double width) const;
    [[nodiscard]] std::optional<Problem> layOutCompactly(const Worksheet& sheet,
                                                         const std::vector<Pose>& poses);
    [[nodiscard]] Blocks teachersNotes(const Worksheet& sheet) const;

    PrintOptions options_;
    QPageSize paper_;
    QString title_;
    Blocks pages_;
};

} // namespace motionlab
