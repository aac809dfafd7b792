#include "ui/paint/shapes/check_shapes.h"

#include "core/lesson/shape_text.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <algorithm>

namespace motionlab {
namespace {

Message wrongTypeMessage(const std::string& key, rule::Type wanted) {
    switch (wanted) {
    case rule::Type::Boolean: return {TRANSLATABLE("core", "“%1” must be true or false."), {key}};
    case rule::Type::Vector2:
        return {TRANSLATABLE("core", "“%1” must be a vector such as vec(x, y)."), {key}};
    case rule::Type::Vector3:
        return {TRANSLATABLE("core", "“%1” must be a vector such as vec(x, y, z)."), {key}};
    default: return {TRANSLATABLE("core", "“%1” must be a number."), {key}};
    }
}

// Such as "top-speed", which nobody means to show as it is.
bool looksLikeLabelKey(std::string_view text) {
    const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
    return text.size() > 4 && isLetter(text.front()) && text.find('-') != std::string_view::npos &&
           std::ranges::all_of(text, [&](char c) { return isLetter(c) || c == '-'; });
}

class ShapeChecker {
public:
    ShapeChecker(const Subject& subject, const Section& section, std::vector<Problem>& problems)
        : lesson_(subject.activity.lesson()), formulas_(subject, section), shown_(subject.shows(section.id)),
          problems_(problems) {}

    void check() {
        const Section& section = formulas_.section();
        const ShapeKind* kind = findShapeKind(section.kind);
        if (!kind) {
            report(unknownWord(section.kind, namesOf(allShapeKinds()), section.line));
            return;
        }
        for (const ShapeKey& key : kind->keys)
            if (key.required && !section.find(key.name))
                reportMissing(std::string(key.name));
        if (!kind->oneOf.empty() &&
            std::ranges::none_of(kind->oneOf, [&](auto key) { return section.find(key) != nullptr; }))
            reportMissing(std::string(kind->oneOf.front()));
        if (!checkClauses(section))
            return;
        for (const Entry& entry : section.entries) {
            if (const ShapeKey* key = kind->key(entry.key)) {
                checkValue(*key, entry);
            } else {
                std::vector<std::string> known = namesOf(kind->keys);
                std::ranges::copy(namesOf(commonShapeKeys()), std::back_inserter(known));
                report(unknownWord(entry.key, known, entry.line));
            }
        }
    }

private:
    template <typename Named>
    static std::vector<std::string> namesOf(const std::vector<Named>& all) {
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const Named& named : all)
            names.emplace_back(named.name);
        return names;
    }

    void report(Problem problem) {
        problem = lesson_.locate(std::move(problem));
        if (std::ranges::find(problems_, problem) == problems_.end())
            problems_.push_back(std::move(problem));
    }

    void reportMissing(const std::string& key) {
        const Section& section = formulas_.section();
        report(
            {{TRANSLATABLE("core", "This %1 needs a line “%2 = …”."), {section.kind, key}}, {section.line}});
    }

    // False if they are so wrong that every formula would be reported too.
    bool checkClauses(const Section& section) {
        const std::size_t before = problems_.size();
        if (const Entry* each = section.find("each")) {
            if (!parseEach(each->value))
                report(
                    {{TRANSLATABLE("core", "Write this as “%1”."), {"each = p of particles"}}, {each->line}});
            else
                checkFormula("index", *each, rule::Type::Number);
        }
        if (const Entry* repeat = section.find("repeat")) {
            if (const std::optional<RepeatClause> clause = parseRepeat(repeat->value)) {
                checkFormula(clause->first, *repeat, rule::Type::Number);
                checkFormula(clause->last, *repeat, rule::Type::Number);
            } else {
                report({{TRANSLATABLE("core", "Write this as “%1”."), {"repeat = i from 0 to n"}},
                        {repeat->line}});
            }
        }
        return problems_.size() == before;
    }

    void checkValue(const ShapeKey& key, const Entry& entry) {
        if (const std::optional<rule::Type> type = formulaType(key.type)) {
            checkFormula(entry.value, entry, type, key.type == KeyType::Curve);
        } else if (key.type == KeyType::Text) {
            checkText(entry);
        } else if (key.type == KeyType::Position) {
            checkPosition(entry);
        } else if (!key.choices.empty()) {
            for (const std::string& word : words(entry.value))
                if (std::ranges::find(key.choices, word) == key.choices.end())
                    report(unknownWord(word, key.choices, entry.line));
        }
    }

    void checkFormula(std::string_view formula, const Entry& entry, std::optional<rule::Type> wanted,
                      bool withT = false) {
        if (!shown_)
            return;
        const Result<rule::Expression> expression = formulas_.compile(formula, withT);
        if (!expression)
            report({expression.problem().message, {entry.line}});
        else if (wanted && expression->type() != *wanted)
            report({wrongTypeMessage(entry.key, *wanted), {entry.line}});
    }

    void checkText(const Entry& entry) {
        const std::string key(splitColourPrefix(entry.value).second);
        const bool isKey =
            looksLikeLabelKey(key) || std::ranges::any_of(lesson_.texts, [&](const auto& text) {
                return text.second.labels.contains(key);
            });
        for (const auto& [code, text] : lesson_.texts) {
            if (isKey && !text.labels.contains(key))
                report({{TRANSLATABLE("core", "The label “%1” is missing from %2."), {key, code + ".md"}},
                        {entry.line}});
            for (const TextPiece& piece : textPieces(text.label(key)))
                if (!piece.formula.empty())
                    checkFormula(piece.formula, entry, std::nullopt);
        }
    }

    void checkPosition(const Entry& entry) {
        const std::vector<std::string> names = words(entry.value);
        if (names.empty() || names.size() > 2) {
            report({{TRANSLATABLE("core", "Write this as “%1”."), {entry.key + " = x y"}}, {entry.line}});
            return;
        }
        const std::vector<std::string> columns = namesOf(formulas_.subject().machine.program()->columns);
        for (const std::string& name : names)
            if (shown_ && !(names.size() == 2 && parseNumber(name)) &&
                std::ranges::find(columns, names.size() == 1 ? name + ".y" : name) == columns.end())
                report(unknownWord(name, columns, entry.line));
    }

    const Lesson& lesson_;
    ShapeFormulas formulas_;
    bool shown_;
    std::vector<Problem>& problems_;
};

} // namespace

std::vector<Problem> checkShapes(const Activity& activity) {
    const Subject subject{activity, activity.run(), activity.machine()};
    std::vector<Problem> problems;
    for (const Section& section : activity.lesson().shapes)
        ShapeChecker(subject, section, problems).check();
    return problems;
}

} // namespace motionlab
