#pragma once

#include "core/math/line.h"
#include "core/rule/value.h"
#include "core/text/problem.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <span>

// Values as saved files spell them. Points and rows of numbers are short strings, which keeps an
// indented file readable.
namespace motionlab {

QString numbersText(std::span<const double> numbers);
QString pointText(Vec2 point);
// "320 240 pressed left up"
QString inputText(const rule::Input& input);
QJsonArray valuesJson(const std::vector<rule::NamedValue>& values);
// The rows of a table of lines, with every name as it is.
QJsonArray linesJson(const Lines& lines);
// A line each.
QJsonArray textJson(std::string_view text);

// What could not be read of a file, and was left out.
struct Damage {
    int count = 0;
    // The first few, each after the name of its part.
    QStringList messages;

    void add(const QString& part, const QString& cause);
    // For the user. Empty if there is none.
    [[nodiscard]] QString text() const;
};

// Reads one JSON object by type. A field or an item of a list that is wrong is noted as damage, and reads as
// empty or is left out.
class JsonFields {
public:
    JsonFields(QJsonObject object, Damage& damage, QString part = {})
        : object_(std::move(object)), damage_(damage), part_(std::move(part)) {}

    [[nodiscard]] bool has(const QString& key) const { return object_.contains(key); }
    [[nodiscard]] QStringList keys() const { return object_.keys(); }
    [[nodiscard]] const QJsonObject& json() const { return object_; }
    [[nodiscard]] Damage& damage() const { return damage_; }
    // Names the part that damage in this object costs.
    void setPart(const QString& part) { part_ = part; }

    // What `read` makes of a key, unless that is absent or damaged.
    template <typename Read>
    auto ifWhole(const QString& key, Read read)
        -> std::optional<std::invoke_result_t<Read, JsonFields&, QString>> {
        if (!has(key))
            return std::nullopt;
        const int before = damage_.count;
        auto value = std::invoke(read, *this, key);
        return damage_.count == before ? std::optional(std::move(value)) : std::nullopt;
    }

    // These must be there.
    JsonFields object(const QString& key);
    std::string string(const QString& key);
    std::string text(const QString& key);
    int whole(const QString& key);
    std::uint64_t bits(const QString& key);
    Vec2 point(const QString& key);
    Vec2 size(const QString& key);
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
    void refuse(const Problem& problem);

private:
    QJsonArray array(const QString& key);
    rule::Input parseInput(const QString& key, std::string_view text);

    QJsonObject object_;
    Damage& damage_;
    QString part_;
};

} // namespace motionlab
