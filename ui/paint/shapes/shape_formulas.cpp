#include "ui/paint/shapes/shape_formulas.h"

#include "core/lesson/shape_text.h"
#include "core/lesson/switches.h"
#include "core/text/strings.h"
#include "ui/session/player/library.h"

#include <algorithm>

namespace motionlab {
namespace {

std::optional<rule::Value> valueInColumn(const std::vector<double>& numbers, rule::Type type,
                                         std::size_t record) {
    const std::size_t width = type == rule::Type::Vector3 ? 3 : type == rule::Type::Vector2 ? 2 : 1;
    if ((record + 1) * width > numbers.size() || std::isnan(numbers[record * width]))
        return std::nullopt;
    const std::span<const double> row = std::span(numbers).subspan(record * width, width);
    switch (type) {
    case rule::Type::Boolean: return row[0] != 0;
    case rule::Type::Vector2: return Vec2{row[0], row[1]};
    case rule::Type::Vector3: return Vec3{row[0], row[1], row[2]};
    default: return row[0];
    }
}

std::string withDecimals(double number, int decimals) {
    constexpr double tooLong = 1e12;
    if (std::abs(number) >= tooLong)
        return QString::number(number, 'g', 4).toStdString();
    const bool showsAsZero = std::abs(number) * std::pow(10, decimals) < 0.5;
    return QString::number(showsAsZero ? 0 : number, 'f', decimals).toStdString();
}

} // namespace

bool Subject::shows(std::string_view id) const {
    return activity.step().shown.contains(id) &&
           (!activity.lesson().hasSwitch(id) || switchIsOn(machine.program()->source, id));
}

std::string valueText(const rule::Value& value, std::optional<int> decimals) {
    if (!decimals || std::holds_alternative<bool>(value))
        return rule::displayText(value);
    const auto shown = [&](double number) { return withDecimals(number, *decimals); };
    if (const auto* flat = std::get_if<Vec2>(&value))
        return "(" + shown(flat->x) + ", " + shown(flat->y) + ")";
    if (const auto* deep = std::get_if<Vec3>(&value))
        return "(" + shown(deep->x) + ", " + shown(deep->y) + ", " + shown(deep->z) + ")";
    return shown(std::get<double>(value));
}

ShapeFormulas::ShapeFormulas(const Subject& subject, const Section& section)
    : subject_(subject), section_(section), repeat_(parseRepeat(section.value("repeat"))) {
    if (repeat_)
        scope_.arguments.push_back({repeat_->counter, rule::Type::Number});
    if (const std::optional<EachClause> each = parseEach(section.value("each"))) {
        scope_.item = each->item;
        scope_.list = each->list;
    }
}

std::vector<Repetition> ShapeFormulas::repetitions(bool ofWholeList) const {
    const auto numberOf = [&](std::string_view formula) {
        return subject_.activity.formulas().as<double>(subject_.machine, formula);
    };
    double first = 0;
    double turns = 1;
    if (repeat_) {
        const std::optional<double> from = numberOf(repeat_->first);
        const std::optional<double> to = numberOf(repeat_->last);
        if (!from || !to)
            return {};
        first = std::ceil(*from);
        turns = std::clamp(std::floor(*to) - first + 1, 0.0, double{mostRepetitions});
    }
    const double records =
        scope_.list.empty() || ofWholeList ? 1 : numberOf(scope_.list + ".length").value_or(0);
    std::vector<Repetition> found;
    for (int turn = 0; turn < static_cast<int>(turns); ++turn)
        for (std::size_t record = 0;
             record < static_cast<std::size_t>(records) && found.size() < mostRepetitions; ++record)
            found.push_back({first + turn, record});
    return found;
}

Result<rule::Expression> ShapeFormulas::compile(std::string_view formula, bool withT) const {
    const Formulas& formulas = subject_.activity.formulas();
    if (!withT)
        return formulas.compiled(subject_.machine.program(), formula, scope_);
    rule::Scope scope = scope_;
    scope.arguments.push_back({"t", rule::Type::Number});
    return formulas.compiled(subject_.machine.program(), formula, scope);
}

std::vector<rule::Value> ShapeFormulas::argumentsFor(const Repetition& repetition,
                                                     std::optional<double> t) const {
    std::vector<rule::Value> arguments;
    if (repeat_)
        arguments.emplace_back(repetition.counter);
    if (t)
        arguments.emplace_back(*t);
    return arguments;
}

const ShapeFormulas::Column* ShapeFormulas::columnFor(std::string_view formula, const Repetition& repetition,
                                                      std::optional<double> t) const {
    const std::vector<rule::Value> arguments = argumentsFor(repetition, t);
    if (const auto kept = columns_.find(formula);
        kept != columns_.end() && kept->second.arguments == arguments)
        return &kept->second;
    const Result<rule::Expression> expression = compile(formula, t.has_value());
    if (!expression || scope_.list.empty())
        return nullptr;
    Column& column = columns_[std::string(formula)];
    column.arguments = arguments;
    column.type = expression->type();
    expression->evaluateEach(subject_.machine, column.numbers, arguments);
    return &column;
}

const std::vector<double>* ShapeFormulas::column(std::string_view formula, rule::Type type,
                                                 const Repetition& repetition) const {
    const Column* found = columnFor(formula, repetition, {});
    return found && found->type == type ? &found->numbers : nullptr;
}

std::optional<rule::Value> ShapeFormulas::value(std::string_view formula, const Repetition& repetition,
                                                std::optional<double> t) const {
    if (!scope_.list.empty()) {
        const Column* found = columnFor(formula, repetition, t);
        return found ? valueInColumn(found->numbers, found->type, repetition.record) : std::nullopt;
    }
    const Result<rule::Expression> expression = compile(formula, t.has_value());
    return expression ? expression->evaluate(subject_.machine, argumentsFor(repetition, t)) : std::nullopt;
}

std::optional<QString> ShapeFormulas::text(std::string_view keyOrWords, const Repetition& repetition) const {
    std::string filled;
    for (const TextPiece& piece : textPieces(lookUpText(textOf(subject_.activity.lesson()), keyOrWords))) {
        filled += piece.words;
        if (piece.formula.empty())
            continue;
        const std::optional<rule::Value> found = value(piece.formula, repetition);
        if (!found)
            return std::nullopt;
        filled += valueText(*found, piece.decimals);
    }
    return QString::fromStdString(filled).replace(QLatin1String("\\n"), QLatin1String("\n"));
}

} // namespace motionlab
