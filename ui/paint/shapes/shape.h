#pragma once

#include "ui/paint/canvas/canvas.h"
#include "ui/paint/shapes/shape_formulas.h"

namespace motionlab {

enum class KeyType : std::uint8_t {
    // Formulas.
    Number,
    Boolean,
    Vector,
    // A vector's formula that may use `t`, for Shape::sample().
    Curve,
    // A label's key or the words themselves, with {formulas} in it.
    Text,
    // One or more of the key's `choices`, or anything if it has none.
    Words,
    // A vector's name or two names, for pastPositions().
    Position,
};

struct ShapeKey {
    std::string_view name;
    KeyType type = KeyType::Number;
    bool required = false;
    std::vector<std::string> choices;
};

inline constexpr bool needed = true;

class Shape;

struct ShapeKind {
    enum Trait : std::uint8_t {
        Plain,
        // A thing rather than a note about one, so a ghost has it too.
        Solid,
        // Painted once for a whole `each` list, whose formulas it reads through Shape::columnOf().
        Bulk,
    };

    std::string_view name;
    // Besides the keys that every shape has.
    std::vector<ShapeKey> keys;
    void (*paint)(const Shape& shape, Canvas& canvas) = nullptr;
    Trait trait = Plain;
    // At least one of these keys must be given.
    std::vector<std::string_view> oneOf;

    // Also finds the keys of every shape.
    [[nodiscard]] const ShapeKey* key(std::string_view keyName) const;
};

using ShapeKinds = std::vector<ShapeKind>;

// One shape with its formulas worked out. A key that was not given has the value `otherwise`.
class Shape {
public:
    // Nothing if its `when` is false or a formula has no value.
    static std::optional<Shape> workOut(const ShapeKind& kind, const ShapeFormulas& formulas,
                                        const Repetition& repetition);

    [[nodiscard]] const Section& section() const { return formulas_->section(); }
    [[nodiscard]] const Subject& subject() const { return formulas_->subject(); }
    [[nodiscard]] bool has(std::string_view key) const { return section().find(key) != nullptr; }

    [[nodiscard]] double number(std::string_view key, double otherwise = 0) const;
    // Rounded, and held to a range.
    [[nodiscard]] int count(std::string_view key, int otherwise, int low, int high) const;
    [[nodiscard]] bool flag(std::string_view key, bool otherwise = false) const;
    [[nodiscard]] Vec2 vec(std::string_view key, Vec2 otherwise = {}) const;
    [[nodiscard]] QString text(std::string_view key) const;
    [[nodiscard]] std::string word(std::string_view key, std::string_view otherwise = {}) const;
    // Every value of a repeated key.
    template <typename T>
    [[nodiscard]] std::vector<T> all(std::string_view key) const {
        std::vector<T> found;
        for (const auto& [name, value] : values_)
            if (const T* typed = std::get_if<T>(&value); typed && name == key)
                found.push_back(*typed);
        return found;
    }
    // NaN where it has no value.
    [[nodiscard]] std::vector<Vec2> sample(std::string_view key, double from, double to, int steps) const;
    // For a Bulk kind: one number for each record (two for a vector), NaN where it has no value. Empty
    // if the key was not given.
    [[nodiscard]] std::span<const double> columnOf(std::string_view key) const;

    // From `colour` or `hue`, and from `thickness`, `dashed` and `fill`. The painter already has `alpha`.
    [[nodiscard]] QColor colour(const Canvas& canvas, Tint otherwise = Tint::Ink) const;
    [[nodiscard]] Ink ink(const Canvas& canvas, Tint tint = Tint::Ink, double fill = 0) const;
    // Queues its `label`, or else `otherwise`. The clearance is in pixels of the screen.
    void label(Canvas& canvas, Vec2 at, const QColor& colour, Vec2 side = {1, -1}, double clearance = 0,
               const QString& otherwise = {}) const;

    [[nodiscard]] bool looksLike(const Shape& other) const { return values_ == other.values_; }

private:
    using Value = std::variant<double, bool, Vec2, Vec3, QString>;

    Shape(const ShapeKind& kind, const ShapeFormulas& formulas, const Repetition& repetition)
        : kind_(&kind), formulas_(&formulas), repetition_(repetition) {}

    template <typename T>
    [[nodiscard]] T last(std::string_view key, T otherwise) const;

    const ShapeKind* kind_;
    const ShapeFormulas* formulas_;
    Repetition repetition_;
    std::vector<std::pair<std::string_view, Value>> values_;
};

const std::vector<ShapeKey>& commonShapeKeys();
// The type that a key's formula must have, if it is one.
std::optional<rule::Type> formulaType(KeyType type);

} // namespace motionlab
