#include "ui/session/tables/line_columns.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace motionlab {
namespace {

// "Start X (px)", "start_x" and "ＳＴＡＲＴ　Ｘ" all become "startx".
QString wordKey(QStringView cell) {
    constexpr qsizetype longestWord = 80;
    static const QRegularExpression noise(R"((?<=.)[(\[][^\d)\]][^)\]]*[)\]]|[^\p{L}\p{N}]|座標|の)");
    if (cell.size() > longestWord)
        return {};
    return cell.toString().normalized(QString::NormalizationForm_KC).toLower().remove(noise);
}

QHash<QString, LineColumns::Role> coordinateHeadings() {
    QHash<QString, LineColumns::Role> roles;
    const auto add = [&](const QStringList& ends, LineColumns::Role x, LineColumns::Role y) {
        for (const QString& end : ends) {
            roles[end + 'x'] = roles['x' + end] = x;
            roles[end + 'y'] = roles['y' + end] = y;
        }
    };
    add({"1", "a", "p1", "start", "from", "始点", "起点", "開始", "点1"}, LineColumns::X1, LineColumns::Y1);
    add({"2", "b", "p2", "end", "to", "終点", "終了", "点2"}, LineColumns::X2, LineColumns::Y2);
    return roles;
}

// The first of `names`, which are in order of preference, that is among the keys.
std::optional<std::size_t> preferredColumn(const QStringList& keys, const QStringList& names) {
    for (const QString& name : names) {
        if (const qsizetype column = keys.indexOf(name); column >= 0)
            return column;
    }
    return std::nullopt;
}

} // namespace

int LineColumns::coordinateCount() const {
    return static_cast<int>(std::count_if(coordinates.begin(), coordinates.end(),
                                          [&](Role role) { return of[role].has_value(); }));
}

LineColumns columnsNamedIn(const std::vector<QString>& cells) {
    static const QHash<QString, LineColumns::Role> roles = coordinateHeadings();
    static const QRegularExpression coordinateWord(R"(^[xyz]|[xyz]\d*$|^$)");
    LineColumns columns;
    if (cells.size() < 2)
        return columns;
    QStringList keys;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        keys.append(wordKey(cells[column]));
        const auto role = roles.constFind(keys.last());
        if (role != roles.constEnd())
            (columns.of[*role] ? columns.repeated : columns.of[*role]) = column;
        if (keys.last().contains(coordinateWord))
            columns.likeCoordinates.push_back(column);
    }
    const auto named = [&](const char* key) { return static_cast<std::size_t>(keys.indexOf(key)); };
    if (const std::array second{named("x3"), named("y3"), named("x4"), named("y4")};
        std::ranges::max(second) < cells.size())
        columns.second = second;
    if (keys.count(u"kind") > 1)
        columns.repeated = keys.lastIndexOf(u"kind");
    columns.of[LineColumns::Kind] =
        preferredColumn(keys, {"kind", "種類", "線種類", "種別", "type", "タイプ"});
    columns.of[LineColumns::Name] =
        preferredColumn(keys, {"name", "名前", "線名前", "名称", "label", "ラベル"});
    return columns;
}

std::optional<LineKind> lineKindNamed(QStringView cell) {
    static const QHash<QString, LineKind> kinds{
        {"segment", LineKind::Segment}, {"linesegment", LineKind::Segment}, {"線分", LineKind::Segment},
        {"ray", LineKind::Ray},         {"halfline", LineKind::Ray},        {"半直線", LineKind::Ray},
        {"line", LineKind::Line},       {"straightline", LineKind::Line},   {"直線", LineKind::Line}};
    auto kind = kinds.constFind(cell.toString().toLower());
    if (kind == kinds.constEnd())
        kind = kinds.constFind(wordKey(cell));
    return kind == kinds.constEnd() ? std::nullopt : std::optional(*kind);
}

const char* tableNameOf(LineKind kind) {
    return kind == LineKind::Segment ? "segment" : kind == LineKind::Ray ? "ray" : "line";
}

} // namespace motionlab
