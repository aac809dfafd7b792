#pragma once

#include "core/math/line.h"
#include "core/rule/value.h"
#include "core/text/problem.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

// Values as saved files spell them. Points and rows of numbers are short strings, which keeps an
// indented file readable.
namespace motionlab {

QString numbersText(std::span<const double> numbers);
QString pointText(Vec2 point);
// "320 240 pressed left up"
QString inputText(const rule::Input& input);
QJsonArray valuesJson(const std::vector<rule::NamedValue>& values);
// The rows of a table of lines.
QJsonArray linesJson(const Lines& lines);
// A line each.
QJsonArray textJson(std::string_view text);

// Reads one JSON object by type. The first field that is wrong is noted in `problem`, and reads as empty,
// so that the caller checks once.
class JsonFields {
public:
    JsonFields(QJsonObject object, std::optional<Problem>& problem)
        : object_(std::move(object)), problem_(problem) {}

    [[nodiscard]] bool has(const QString& key) const { return object_.contains(key); }
    [[nodiscard]] bool failed() const { return problem_.has_value(); }
    [[nodiscard]] QStringList keys() const { return object_.keys(); }

    // These must be there.
    JsonFields object(const QString& key);
    std::string string(const QString& key);
    std::string text(const QString& key);
    int whole(const QString& key);
    std::uint64_t bits(const QString& key);
    Vec2 point(const QString& key);
    rule::Input input(const QString& key);
    SharedLines lines(const QString& key);

    // These are empty or false if they are not.
    bool flag(const QString& key);
    std::vector<JsonFields> objects(const QString& key);
    std::vector<std::string> strings(const QString& key);
    std::vector<rule::NamedValue> values(const QString& key);
    // All the numbers of all the strings.
    std::vector<double> numbers(const QString& key);
    std::vector<rule::Input> inputs(const QString& key);

    void refuse(const QString& key);
    void refuse(Problem problem);

private:
    QJsonArray array(const QString& key);
    rule::Input parseInput(const QString& key, std::string_view text);

    QJsonObject object_;
    std::optional<Problem>& problem_;
};

} // namespace motionlab
