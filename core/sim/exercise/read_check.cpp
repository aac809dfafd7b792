#include "core/sim/exercise/read_check.h"

#include "core/lesson/reason.h"
#include "core/rule/slots.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr std::array<std::pair<std::string_view, bool rule::Input::*>, 5> buttonKeys{
    {{"pressed", &rule::Input::mousePressed},
     {"key-left", &rule::Input::keyLeft},
     {"key-right", &rule::Input::keyRight},
     {"key-up", &rule::Input::keyUp},
     {"key-down", &rule::Input::keyDown}}};

std::string blankValue(const rule::Declaration& given) {
    return given.type == rule::Type::List ? "[" + zeroRecord(given.fields) + "]" : zeroOf(given.type);
}

// Reads one check. It carries on past a problem and reports the first, which keeps each part plain.
class CheckReader {
public:
    CheckReader(const Task& task, Section section) : task_(task), section_(std::move(section)) {}

    Result<Check> read() {
        check_.id = section_.id;
        check_.line = section_.line;
        check_.cases = count("cases", 12, 1000);
        check_.frames = count("frames", 30, 10'000);
        check_.readings = count("readings", 1, 16);
        readSize();
        check_.state = givenNames("state");
        check_.settings = givenNames("settings");
        buildReferee();
        if (!problem_)
            readFormulas();
        if (problem_)
            return *problem_;
        return std::move(check_);
    }

private:
    void report(Problem problem, int line, std::string_view file = descriptionFile) {
        problem.place = {line};
        if (!problem_)
            problem_ = task_.lesson->locate(std::move(problem), file);
    }

    int count(std::string_view key, int otherwise, int most) {
        const Entry* entry = section_.find(key);
        if (!entry)
            return otherwise;
        const double number = parseNumber(entry->value).value_or(0);
        if (number >= 1 && number <= most && number == std::floor(number))
            return static_cast<int>(number);
        report({{TRANSLATABLE("core", "“%1” must be a whole number from 1 to %2."),
                 {entry->key, std::to_string(most)}}},
               entry->line);
        return otherwise;
    }

    void readSize() {
        check_.smallestStage = task_.lesson->size * 0.75;
        check_.largestStage = task_.lesson->size * 1.25;
        const Entry* entry = section_.find("size");
        if (!entry)
            return;
        std::vector<double> sides;
        for (const std::string& word : words(entry->value))
            sides.push_back(parseNumber(word).value_or(0));
        if ((sides.size() != 2 && sides.size() != 4) || std::ranges::min(sides) < 1) {
            report({{TRANSLATABLE("core",
                                  "“size” takes a width and a height, or the least and the most of each.")}},
                   entry->line);
            return;
        }
        check_.smallestStage = {sides[0], sides[1]};
        check_.largestStage = {sides[sides.size() - 2], sides.back()};
    }

    std::vector<rule::Declaration> givenNames(std::string_view key) {
        std::vector<std::string> known;
        for (const rule::Declaration& declaration : task_.start->declarations)
            known.push_back(declaration.name);
        std::vector<rule::Declaration> found;
        for (const Entry& entry : section_.all(key)) {
            for (const std::string& name : words(entry.value)) {
                if (const rule::Declaration* declaration = task_.start->find(name))
                    found.push_back(*declaration);
                else
                    report(unknownWord(name, known, entry.line), entry.line);
            }
        }
        return found;
    }

    // "name: formula" as an entry of its own.
    Entry named(const Entry& entry) {
        const std::string_view text = entry.value;
        const std::size_t colon = text.find(':');
        if (colon == std::string_view::npos || words(text.substr(0, colon)).size() != 1) {
            report({{TRANSLATABLE("core", "“%1” takes a name, a colon and a formula."), {entry.key}}},
                   entry.line);
            return entry;
        }
        return {std::string(trimmed(text.substr(0, colon))), std::string(trimmed(text.substr(colon + 1))),
                entry.line};
    }

    void buildReferee() {
        std::vector<Entry> declared{{"trial", "0", section_.line},
                                    {"reading", "0", section_.line},
                                    {"lastFrame", std::to_string(check_.frames), section_.line}};
        for (const Entry& entry : section_.all("start"))
            declared.push_back(named(entry));
        const auto isDrawn = [&](const rule::Declaration& given) {
            const bool drawn = std::ranges::find(declared, given.name, &Entry::key) != declared.end();
            if (drawn)
                check_.drawn.push_back(given.name);
            return drawn;
        };
        for (const rule::Declaration& given : check_.settings) {
            if (!isDrawn(given))
                report({{TRANSLATABLE("core", "The setting “%1” needs a “start” line."), {given.name}}},
                       section_.line);
        }
        for (const rule::Declaration& given : check_.state) {
            if (!isDrawn(given))
                declared.push_back({given.name, blankValue(given), section_.line});
            declared.push_back({nameBefore(given.name), blankValue(given), section_.line});
        }

        std::string source;
        for (const Entry& entry : declared)
            source += "let " + entry.key + " = " + entry.value + ";\n";
        source += "function same(one, other) { return abs(one - other) <= 0.001; }\n"
                  "function between(it, one, other) {"
                  " return it >= min(one, other) - 0.001 && it <= max(one, other) + 0.001; }\n";
        const auto program = rule::compile(source);
        if (program) {
            check_.referee = *program;
            return;
        }
        const auto index = static_cast<std::size_t>(program.problem().place.line - 1);
        report(program.problem(), index < declared.size() ? declared[index].line : section_.line);
    }

    std::optional<rule::Expression> formula(const Entry& entry, std::optional<rule::Type> type,
                                            std::string_view file = descriptionFile) {
        const auto compiled = rule::Expression::compile(check_.referee, entry.value, scope_);
        if (!compiled) {
            report(compiled.problem(), entry.line, file);
            return std::nullopt;
        }
        if (type && compiled->type() != *type) {
            report({{TRANSLATABLE("core", "The formula for “%1” must give a value such as %2."),
                     {entry.key, zeroOf(*type)}}},
                   entry.line, file);
            return std::nullopt;
        }
        return *compiled;
    }

    std::optional<rule::Expression> formulaOf(std::string_view key, rule::Type type) {
        const Entry* entry = section_.find(key);
        return entry ? formula(*entry, type) : std::nullopt;
    }

    void readFormulas() {
        scope_.arguments = {{"i", rule::Type::Number}};
        for (const Entry& entry : section_.all("define")) {
            const Entry definition = named(entry);
            scope_.definitions.push_back({definition.key, definition.value});
        }
        check_.pointer = formulaOf("pointer", rule::Type::Vector2);
        check_.each = formulaOf("each", rule::Type::Number);
        for (const auto& [key, button] : buttonKeys) {
            if (const auto down = formulaOf(key, rule::Type::Boolean))
                check_.buttons.push_back({button, *down});
        }
        for (const Entry& entry : section_.entries) {
            if (entry.key == "tally")
                readTally(named(entry));
            else if (entry.key == "require")
                readRequirement(named(entry), Requirement::Range::Once);
            else if (entry.key == "require-each")
                readRequirement(named(entry), Requirement::Range::Each);
            else if (entry.key == "require-some")
                readRequirement(named(entry), Requirement::Range::Some);
        }
        if (check_.requirements.empty())
            report({{TRANSLATABLE("core", "A check needs at least one “require” line.")}}, section_.line);
    }

    void readTally(const Entry& entry) {
        const rule::Declaration* declaration = check_.referee->find(entry.key);
        if (!declaration)
            report({{TRANSLATABLE("core", "The tally “%1” needs a “start” line."), {entry.key}}}, entry.line);
        else if (const auto next = formula(entry, declaration->type))
            check_.tallies.push_back({entry.key, *next});
    }

    void readRequirement(const Entry& entry, Requirement::Range range) {
        if (const auto condition = formula(entry, rule::Type::Boolean))
            check_.requirements.push_back({entry.key, *condition, range, entry.line});
        for (const auto& [code, text] : task_.lesson->texts) {
            const std::string file = code + ".md";
            const std::string sentence = reasonText(text, entry.key);
            if (sentence.empty())
                report({{TRANSLATABLE("core", "“%1” is missing from the reasons in %2."), {entry.key, file}}},
                       entry.line);
            for (const std::string& name : placeholdersIn(sentence)) {
                if (check_.quoted.contains(name))
                    continue;
                const int line = task_.lesson->lineOf("{" + name, text.passage("reasons").line, file);
                if (const auto value = formula({name, name, line}, {}, file))
                    check_.quoted.emplace(name, *value);
            }
        }
    }

    const Task& task_;
    Section section_;
    rule::Scope scope_;
    Check check_;
    std::optional<Problem> problem_;
};

} // namespace

Result<Check> readCheck(const Task& task, Section section) {
    return CheckReader(task, std::move(section)).read();
}

} // namespace motionlab
