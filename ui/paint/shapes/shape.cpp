#include "ui/paint/shapes/shape.h"

#include "ui/paint/discs/disc_painter.h"

#include <algorithm>
#include <limits>

namespace motionlab {
namespace {

bool hasType(const rule::Value& value, rule::Type type) {
    return (type == rule::Type::Number && std::holds_alternative<double>(value)) ||
           (type == rule::Type::Boolean && std::holds_alternative<bool>(value)) ||
           (type == rule::Type::Vector2 && std::holds_alternative<Vec2>(value));
}

} // namespace

const std::vector<ShapeKey>& commonShapeKeys() {
    static const std::vector<ShapeKey> keys{
        {"when", KeyType::Boolean},
        {"colour", KeyType::Words, false, std::vector<std::string>(tintNames.begin(), tintNames.end())},
        {"hue"},
        {"alpha"},
        {"thickness"},
        {"dashed", KeyType::Boolean},
        {"fill"},
        {"label", KeyType::Text},
        {"side", KeyType::Vector},
        {"text-size"},
        {"each", KeyType::Words},
        {"repeat", KeyType::Words},
        {"sketch", KeyType::Words, false, {"yes", "no"}},
    };
    return keys;
}

std::optional<rule::Type> formulaType(KeyType type) {
    switch (type) {
    case KeyType::Number: return rule::Type::Number;
    case KeyType::Boolean: return rule::Type::Boolean;
    case KeyType::Vector:
    case KeyType::Curve: return rule::Type::Vector2;
    default: return std::nullopt;
    }
}

const ShapeKey* ShapeKind::key(std::string_view keyName) const {
    for (const std::vector<ShapeKey>* group : {&keys, &commonShapeKeys()})
        if (const auto found = std::ranges::find(*group, keyName, &ShapeKey::name); found != group->end())
            return &*found;
    return nullptr;
}

std::optional<Shape> Shape::workOut(const ShapeKind& kind, const ShapeFormulas& formulas,
                                    const Repetition& repetition) {
    Shape shape(kind, formulas, repetition);
    if (std::ranges::any_of(kind.keys,
                            [&](const ShapeKey& key) { return key.required && !shape.has(key.name); }))
        return std::nullopt;
    const bool bulk = kind.trait == ShapeKind::Bulk;
    if (const Entry* when = shape.section().find("when");
        when && !bulk && formulas.value(when->value, repetition) != rule::Value(true))
        return std::nullopt;
    for (const Entry& entry : shape.section().entries) {
        const ShapeKey* key = kind.key(entry.key);
        if (!key || key->type == KeyType::Curve)
            continue;
        if (key->type == KeyType::Text) {
            // Words about a name that has gone are no reason to lose the shape too.
            if (std::optional<QString> words = formulas.text(entry.value, repetition))
                shape.values_.emplace_back(key->name, std::move(*words));
        } else if (const std::optional<rule::Type> type = formulaType(key->type)) {
            if (bulk && !formulas.column(entry.value, *type, repetition))
                return std::nullopt;
            const std::optional<rule::Value> value = formulas.value(entry.value, repetition);
            if (value && hasType(*value, *type))
                std::visit([&](auto typed) { shape.values_.emplace_back(key->name, typed); }, *value);
            else if (!bulk)
                return std::nullopt;
        }
    }
    return shape;
}

template <typename T>
T Shape::last(std::string_view key, T otherwise) const {
    for (const auto& [name, value] : values_)
        if (const T* typed = std::get_if<T>(&value); typed && name == key)
            otherwise = *typed;
    return otherwise;
}

double Shape::number(std::string_view key, double otherwise) const {
    return last(key, otherwise);
}

int Shape::count(std::string_view key, int otherwise, int low, int high) const {
    return static_cast<int>(std::clamp<double>(std::round(number(key, otherwise)), low, high));
}

bool Shape::flag(std::string_view key, bool otherwise) const {
    return last(key, otherwise);
}

Vec2 Shape::vec(std::string_view key, Vec2 otherwise) const {
    return last(key, otherwise);
}

QString Shape::text(std::string_view key) const {
    return last(key, QString());
}

std::string Shape::word(std::string_view key, std::string_view otherwise) const {
    return section().value(key, otherwise);
}

std::vector<Vec2> Shape::sample(std::string_view key, double from, double to, int steps) const {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    const std::string formula = word(key);
    std::vector<Vec2> points;
    for (int i = 0; i <= steps; ++i) {
        const auto value = formulas_->value(formula, repetition_, from + (to - from) * i / steps);
        const Vec2* point = value ? std::get_if<Vec2>(&*value) : nullptr;
        points.push_back(point ? *point : Vec2{none, none});
    }
    return points;
}

std::span<const double> Shape::columnOf(std::string_view key) const {
    const ShapeKey* known = kind_->key(key);
    const std::optional<rule::Type> type = known && has(key) ? formulaType(known->type) : std::nullopt;
    const std::vector<double>* numbers = type ? formulas_->column(word(key), *type, repetition_) : nullptr;
    return numbers ? std::span<const double>(*numbers) : std::span<const double>();
}

QColor Shape::colour(const Canvas& canvas, Tint otherwise) const {
    if (has("hue"))
        return QColor::fromRgba(discColourOfHue(number("hue"), 1));
    return canvas.tint(tintNamed(word("colour")).value_or(otherwise));
}

Ink Shape::ink(const Canvas& canvas, Tint tint, double fill) const {
    if (subject().isGhost)
        return {colour(canvas, tint), 1, true, std::min(number("fill", fill), 0.12)};
    return {colour(canvas, tint), number("thickness", 1), flag("dashed"), number("fill", fill)};
}

void Shape::label(Canvas& canvas, Vec2 at, const QColor& colour, Vec2 side, double clearance,
                  const QString& otherwise) const {
    if (subject().isGhost || number("alpha", 1) <= 0)
        return;
    // Only the named colours are sure to be legible as text.
    const bool legible =
        !has("hue") && colour != canvas.tint(Tint::Faint) && colour != canvas.tint(Tint::Paper);
    canvas.label({has("label") ? text("label") : otherwise, at, legible ? colour : canvas.tint(Tint::Ink),
                  vec("side", side), clearance, number("text-size", 1)});
}

} // namespace motionlab
