#pragma once

#include "core/sim/activity.h"
#include "core/syntax/syntax.h"

#include <array>

namespace motionlab::exporting {

// A shape's formulas as plain expressions of its rule: without the lesson's definitions, and with points
// taken apart into x and y.
class PlainFormulas {
public:
    explicit PlainFormulas(const Activity& activity) : activity_(activity) {}

    // Turns to that shape, and tells whether its formulas fit the rule. The rest need that they do.
    bool enter(const Section& shape);
    [[nodiscard]] bool followsRule(const Section& shape) const;
    [[nodiscard]] std::string number(const std::string& formula) const;
    std::array<std::string, 2> point(const std::string& formula);
    // The statements within the shape's loops and its condition, after what its points have needed.
    std::string around(const std::string& statements);

private:
    [[nodiscard]] std::optional<rule::Type> typeOf(const std::string& formula) const;
    [[nodiscard]] const std::string* definitionOf(const syntax::Node& node) const;
    [[nodiscard]] std::string plain(const syntax::Node& node) const;
    [[nodiscard]] std::optional<std::string> component(const syntax::Node& node,
                                                       const std::string& axis) const;

    const Activity& activity_;
    const Section* shape_ = nullptr;
    rule::Scope scope_;
    std::string declarations_;
    int points_ = 0;
};

} // namespace motionlab::exporting
