#include "ui/session/files/json_fields.h"

#include "core/lesson/script.h"
#include "core/math/intersection.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/session/tables/figure_table.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

constexpr std::array<std::pair<std::string_view, bool rule::Input::*>, 5> inputWords{
    {{"pressed", &rule::Input::mousePressed},
     {"left", &rule::Input::keyLeft},
     {"right", &rule::Input::keyRight},
     {"up", &rule::Input::keyUp},
     {"down", &rule::Input::keyDown}}};

} // namespace

QString numbersText(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers)
        text.append(text.empty() ? "" : " ").append(shortestDecimal(number));
    return toQString(text);
}

QString pointText(Vec2 point) {
    return numbersText(std::array{point.x, point.y});
}

QString inputText(const rule::Input& input) {
    QString text = pointText(input.mouse);
    for (const auto& [word, button] : inputWords)
        text += input.*button ? ' ' + toQString(word) : QString();
    return text;
}

QJsonArray valuesJson(const std::vector<rule::NamedValue>& values) {
    QJsonArray array;
    for (const rule::NamedValue& each : values)
        array += toQString(each.name + " = " + rule::sourceText(each.value));
    return array;
}

QJsonArray linesJson(const Lines& lines) {
    return textJson(writeFigure(lines).chopped(1).toStdString());
}

QJsonArray textJson(std::string_view text) {
    return QJsonArray::fromStringList(toQString(text).split('\n'));
}

void Damage::add(const QString& part, const QString& cause) {
    constexpr qsizetype mostShown = 4;
    const QString message = part.isEmpty() ? cause : part.left(80) + ": " + cause;
    ++count;
    if (messages.size() < mostShown && !messages.contains(message))
        messages += message;
}

QString Damage::text() const {
    if (count == 0)
        return {};
    return QCoreApplication::translate("SavedWork",
                                       "Part of the file is damaged, and was left out. The rest is open.") +
           '\n' + messages.join('\n');
}

JsonFields JsonFields::object(const QString& key) {
    if (!object_.value(key).isObject())
        refuse(key);
    return {object_.value(key).toObject(), damage_, part_};
}

std::string JsonFields::string(const QString& key) {
    if (!object_.value(key).isString())
        refuse(key);
    return object_.value(key).toString().toStdString();
}

std::string JsonFields::text(const QString& key) {
    if (!has(key))
        refuse(key);
    std::string joined;
    for (const std::string& line : strings(key))
        joined.append(line).append("\n");
    if (!joined.empty())
        joined.pop_back();
    return joined;
}

int JsonFields::whole(const QString& key) {
    constexpr int largest = 1'000'000'000;
    const int number = object_.value(key).toInt(-1);
    if (number >= 0 && number <= largest)
        return number;
    refuse(key);
    return 0;
}

std::uint64_t JsonFields::bits(const QString& key) {
    bool isNumber = false;
    const qulonglong number = object_.value(key).toString().toULongLong(&isNumber);
    if (!isNumber)
        refuse(key);
    return number;
}

Vec2 JsonFields::point(const QString& key) {
    return input(key).mouse;
}

Vec2 JsonFields::size(const QString& key) {
    const Vec2 read = point(key);
    if (std::min(read.x, read.y) <= 0)
        refuse(key);
    return read;
}

rule::Input JsonFields::input(const QString& key) {
    return parseInput(key, string(key));
}

// We wrote this table, so nothing about it is guessed, and whatever the window accepted comes back.
SharedLines JsonFields::lines(const QString& key) {
    ReadFigure figure = readFigure(toQString(text(key)));
    if (figure.isDamaged)
        refuse(key);
    return std::make_shared<const Lines>(std::move(figure.lines));
}

bool JsonFields::flag(const QString& key) {
    if (has(key) && !object_.value(key).isBool())
        refuse(key);
    return object_.value(key).toBool();
}

std::vector<JsonFields> JsonFields::objects(const QString& key) {
    std::vector<JsonFields> found;
    for (const auto& item : array(key)) {
        if (item.isObject())
            found.emplace_back(item.toObject(), damage_, part_);
        else
            refuse(key);
    }
    return found;
}

std::vector<std::string> JsonFields::strings(const QString& key) {
    std::vector<std::string> found;
    for (const auto& item : array(key)) {
        if (item.isString())
            found.push_back(item.toString().toStdString());
        else
            refuse(key);
    }
    return found;
}

std::vector<rule::NamedValue> JsonFields::values(const QString& key) {
    std::vector<rule::NamedValue> found;
    for (const std::string& each : strings(key)) {
        const std::vector<std::string_view> sides = split(each, '=');
        if (const std::optional<rule::Value> value = sides.size() == 2 ? parseValue(sides[1]) : std::nullopt)
            found.push_back({std::string(trimmed(sides[0])), *value});
        else
            refuse(key);
    }
    return found;
}

std::vector<double> JsonFields::numbers(const QString& key) {
    std::vector<double> found;
    for (const std::string& row : strings(key)) {
        if (const std::optional<std::vector<double>> parsed = parseNumbers(row))
            found.insert(found.end(), parsed->begin(), parsed->end());
        else
            refuse(key);
    }
    return found;
}

std::vector<rule::Input> JsonFields::inputs(const QString& key) {
    std::vector<rule::Input> found;
    for (const std::string& each : strings(key))
        found.push_back(parseInput(key, each));
    return found;
}

rule::Input JsonFields::parseInput(const QString& key, std::string_view text) {
    std::vector<std::string> parts = words(text);
    rule::Input input;
    for (const auto& [word, button] : inputWords)
        input.*button = std::erase(parts, word) > 0;
    const std::optional<double> x = parts.size() == 2 ? parseNumber(parts[0]) : std::nullopt;
    const std::optional<double> y = x ? parseNumber(parts[1]) : std::nullopt;
    if (x && y)
        input.mouse = {*x, *y};
    else
        refuse(key);
    return input;
}

QJsonArray JsonFields::array(const QString& key) {
    if (has(key) && !object_.value(key).isArray())
        refuse(key);
    return object_.value(key).toArray();
}

void JsonFields::refuse(const QString& key) {
    damage_.add(part_,
                QCoreApplication::translate("SavedWork", "“%1” is missing or cannot be read.").arg(key));
}

void JsonFields::refuse(const Problem& problem) {
    damage_.add(part_, describe(problem));
}

} // namespace motionlab
