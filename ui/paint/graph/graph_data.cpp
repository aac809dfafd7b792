#include "ui/paint/graph/graph_data.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

Series seriesOf(const Recording& recording, const std::string& name, FrameSpan span) {
    Series series{recording.readings(name, span), toQString(name)};
    series.extent.include(series.values);
    series.extent.include(series.ghost);
    return series;
}

bool canShareAxis(const Series& one, const Series& other) {
    if (one.unit != other.unit || one.downward != other.downward)
        return false;
    if (one.extent.isEmpty() || other.extent.isEmpty())
        return true;
    // A curve that moves needs a fair part of the height; a level one reads well anywhere.
    const double together =
        std::max(one.extent.high, other.extent.high) - std::min(one.extent.low, other.extent.low);
    const auto isFlattened = [together](const Extent& extent) {
        const double magnitude = std::max(std::abs(extent.low), std::abs(extent.high));
        return extent.size() > 1e-6 * magnitude && extent.size() < together / 20;
    };
    return !isFlattened(one.extent) && !isFlattened(other.extent);
}

} // namespace

QString Series::title() const {
    return unit.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit);
}

GraphData gatherGraph(const Recording& recording, const Plot& plot, FrameSpan span) {
    GraphData data{span, recording.cursor};
    if (!plot.against.empty())
        data.against = seriesOf(recording, plot.against, span);
    for (const std::string& name : plot.names) {
        Series series = seriesOf(recording, name, span);
        const auto shared = std::find_if(data.lanes.begin(), data.lanes.end(), [&](const Lane& lane) {
            return std::all_of(lane.begin(), lane.end(),
                               [&](const Series& other) { return canShareAxis(series, other); });
        });
        (shared == data.lanes.end() ? data.lanes.emplace_back() : *shared).push_back(std::move(series));
    }
    return data;
}

bool jumpsAt(std::span<const double> values, std::size_t index, const Extent& extent) {
    const auto change = [values](std::size_t at) {
        return at > 0 && at < values.size() ? std::abs(values[at] - values[at - 1])
                                            : std::numeric_limits<double>::quiet_NaN();
    };
    // fmax passes over a missing neighbour; with both missing, the comparison is false.
    const double leap = change(index);
    return leap > 0.04 * extent.size() && leap > 1e-6 * std::abs(values[index]) &&
           leap > 4 * std::fmax(change(index - 1), change(index + 1));
}

QByteArray graphTable(const Recording& recording, const Plot& plot, CsvWriter::Target target) {
    const FrameSpan span = recording.kept;
    CsvWriter writer(target);
    writer.text(QCoreApplication::translate("Graph", "frame"));
    std::vector<std::vector<double>> columns;
    for (const std::string& name : plot.columns()) {
        Series series = seriesOf(recording, name, span);
        writer.text(series.title());
        columns.push_back(std::move(series.values));
        if (!series.ghost.empty()) {
            writer.text(QCoreApplication::translate("Graph", "%1 of the ghost").arg(series.title()));
            columns.push_back(std::move(series.ghost));
        }
    }
    writer.endRow();
    for (int frame = span.from; frame <= span.to; ++frame) {
        writer.number(frame);
        for (const std::vector<double>& column : columns) {
            const double number = column[frame - span.from];
            std::isnan(number) ? writer.blank() : writer.number(number);
        }
        writer.endRow();
    }
    return writer.take();
}

} // namespace motionlab
