#include "ui/paint/print/listing.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/text/text_changes.h"

#include <QFontMetricsF>

#include <algorithm>

namespace motionlab {
namespace {

using RowKind = ListingRow::Kind;

constexpr double listingGutter = 27;
constexpr double listingRowHeight = 14.5;

QFont listingFont() {
    QFont font = printFont(11);
    font.setFamilies(codeFont().families());
    return font;
}

// Every line of `after`, and those of `before` that went without another taking their place.
Listing comparedRules(const QString& before, const QString& after) {
    const QStringList old = before.trimmed().split('\n');
    const std::vector<std::optional<int>> matches = matchLines(before.trimmed(), after.trimmed());
    Listing rows;
    Listing added;
    int nextOld = 0;
    const auto closeChange = [&](int oldEnd) {
        if (oldEnd - nextOld > std::ssize(added)) {
            for (int line = nextOld; line < oldEnd; ++line) {
                if (!old[line].trimmed().isEmpty())
                    rows.push_back({RowKind::Removed, 0, old[line]});
            }
        }
        rows.insert(rows.end(), added.begin(), added.end());
        added.clear();
        nextOld = oldEnd + 1;
    };
    const Listing lines = wholeListing(after);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ListingRow& row = lines[index];
        if (const std::optional<int>& match = matches[index]) {
            closeChange(*match);
            rows.push_back(row);
        } else {
            added.push_back(
                {row.text.trimmed().isEmpty() ? RowKind::Same : RowKind::New, row.number, row.text});
        }
    }
    closeChange(static_cast<int>(old.size()));
    return rows;
}

QString codeHtml(const ListingRow& row, const Lesson& lesson, bool& inComment) {
    const Palette& palette = printPalette();
    const auto coloured = [](const QString& text, const QColor& colour) {
        return "<span style='color:" + colour.name() + "'>" + text.toHtmlEscaped() + "</span>";
    };
    if (row.kind == RowKind::Removed)
        return "<s>" + coloured(row.text, palette.mutedText) + "</s>";
    QString html;
    int done = 0;
    for (const rule::HighlightSpan& span : spansOf(row.text, inComment)) {
        const Quantity* quantity = span.kind == rule::Highlight::Name ? lesson.quantity(span.text) : nullptr;
        if (!quantity && span.kind != rule::Highlight::Comment)
            continue;
        html += row.text.mid(done, span.start - done).toHtmlEscaped();
        html += coloured(row.text.mid(span.start, span.length),
                         quantity ? palette.tint(quantity->tint) : palette.mutedText);
        done = span.start + span.length;
    }
    html += row.text.mid(done).toHtmlEscaped();
    return row.kind == RowKind::New ? "<b>" + html + "</b>" : html;
}

void paintRowMargin(QPainter& painter, const ListingRow& row, double width, double height) {
    const Palette& palette = printPalette();
    if (row.kind == RowKind::New) {
        painter.fillRect(QRectF(0, 0, width, height), palette.selection);
        painter.fillRect(QRectF(listingGutter - 7, 0, 2.5, height), palette.text);
    }
    painter.setPen(palette.mutedText);
    painter.setFont(printFont(9));
    const QString mark = row.kind == RowKind::Skipped ? ":"
                         : row.number > 0             ? QString::number(row.number)
                                                      : "";
    painter.drawText(QRectF(-10, 0, listingGutter, listingRowHeight), Qt::AlignRight | Qt::AlignVCenter,
                     mark);
}

Blocks rowBlocks(const ListingRow& row, const QString& html, double width) {
    Blocks lines = richText("<div style='white-space:pre-wrap'>" + html + "</div>", listingFont(),
                            width - listingGutter);
    lines.resize(std::max<std::size_t>(lines.size(), 1));
    ListingRow margin{row.kind, row.number};
    for (Block& line : lines) {
        line = {listingRowHeight, [margin, text = line, width](QPainter& painter) {
                    paintRowMargin(painter, margin, width, listingRowHeight);
                    painter.translate(listingGutter, (listingRowHeight - text.height) / 2);
                    if (text.paint)
                        text.paint(painter);
                }};
        margin.number = 0;
    }
    return lines;
}

} // namespace

Listing wholeListing(const QString& rule) {
    Listing rows;
    for (const QString& line : rule.trimmed().split('\n'))
        rows.push_back({RowKind::Same, static_cast<int>(rows.size()) + 1, line});
    return rows;
}

Listing changesListing(const QString& before, const QString& after) {
    const Listing all = comparedRules(before, after);
    const auto differs = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(all) && all[index].kind != RowKind::Same;
    };
    Listing rows;
    std::ptrdiff_t lastShown = -1;
    for (std::ptrdiff_t index = 0; index < std::ssize(all); ++index) {
        const bool isContext =
            (differs(index - 1) || differs(index + 1)) && !all[index].text.trimmed().isEmpty();
        if (!differs(index) && !isContext)
            continue;
        if (!rows.empty() && index > lastShown + 1)
            rows.push_back(index == lastShown + 2 ? all[index - 1] : ListingRow{RowKind::Skipped});
        rows.push_back(all[index]);
        lastShown = index;
    }
    return rows;
}

Blocks listingBlocks(const Listing& listing, const Lesson& lesson, double width) {
    constexpr double between = 8;
    constexpr std::ptrdiff_t shortestColumn = 5;
    const QFontMetricsF metrics(listingFont());
    double widest = 160;
    for (const ListingRow& row : listing)
        widest = std::max(widest, metrics.horizontalAdvance(row.text) + 2);
    const auto fitting = static_cast<std::ptrdiff_t>((width + between) / (widest + listingGutter + between));
    // One long line had better wrap than make a long rule twice as tall.
    const std::ptrdiff_t least = std::ssize(listing) > 16 && width > 500 ? 2 : 1;
    const std::ptrdiff_t columns = std::max(least, std::min(fitting, std::ssize(listing) / shortestColumn));
    const double pitch = (width + between) / static_cast<double>(columns);

    Blocks rows;
    bool inComment = false;
    for (const ListingRow& row : listing)
        rows += rowBlocks(row, codeHtml(row, lesson, inComment), pitch - between);

    constexpr auto tallestColumn = static_cast<std::ptrdiff_t>(tallestBlock / listingRowHeight) - 3;
    Blocks bands;
    for (auto next = rows.begin(); next != rows.end();) {
        const std::ptrdiff_t each = std::min(tallestColumn, (rows.end() - next + columns - 1) / columns);
        Block band;
        for (int column = 0; column < columns; ++column) {
            const auto end = next + std::min(each, rows.end() - next);
            band = beside({band}, Blocks(next, end), column * pitch);
            next = end;
        }
        if (!bands.empty())
            bands += gap(listingRowHeight, Block::Joint::Loose);
        bands.push_back(band);
    }
    return bands;
}

} // namespace motionlab
