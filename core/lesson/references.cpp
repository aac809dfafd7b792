#include "core/lesson/references.h"

#include "core/lesson/switches.h"
#include "core/rule/limits.h"
#include "core/syntax/lexer.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

// Enough to work on, and finding the nearest name for each takes time.
constexpr std::size_t mostBrokenReferences = 20;

class ReferenceChecker {
public:
    explicit ReferenceChecker(const Lesson& lesson) : lesson_(lesson) {}

    std::vector<Problem> check() {
        const Result<std::vector<Section>> sections =
            parseSections(lesson_.files.find(descriptionFile)->second);
        for (const auto& [file, text] : lesson_.files) {
            if (!file.ends_with(".md") && file != descriptionFile && !holdsBytes(file))
                addNamesIn(text);
        }
        for (const Section& section : *sections)
            collect(section);
        labelled_.insert(names_.begin(), names_.end());
        for (const Section& section : *sections)
            checkSection(section);
        for (const auto& [code, text] : lesson_.texts)
            checkText(text, code + ".md");
        return std::move(problems_);
    }

private:
    using Words = std::set<std::string>;

    static Words wrongWaysIn(const Step& step) {
        Words ids;
        if (step.goal) {
            for (const Slip& slip : step.goal->nearMisses)
                ids.insert(slip.id);
        }
        if (step.prediction) {
            for (const Slip& slip : step.prediction->decoys)
                ids.insert(slip.id);
            for (const int choice : step.prediction->order) {
                if (choice != step.prediction->answer)
                    ids.insert(std::to_string(choice));
            }
        }
        return ids;
    }

    void addNamesIn(std::string_view code) {
        bool inComment = false;
        for (const syntax::Token& token :
             syntax::splitTokens(code.substr(0, rule::limits::sourceBytes), inComment)) {
            if (token.kind == syntax::TokenKind::Name)
                names_.insert(token.text);
        }
    }

    void collect(const Section& section) {
        labelled_.insert(section.id);
        for (const Entry& entry : section.entries) {
            if (section.kind == "define")
                names_.insert(entry.key);
            // What a learner is to type may bring in a name.
            if (const std::size_t replace = entry.value.find("replace "); replace != std::string::npos)
                addNamesIn(entry.value.substr(replace));
            if (entry.key.starts_with("require"))
                reasons_.emplace(trimmed(split(entry.value, ':').front()));
            labelled_.insert(entry.value);
            labelled_.emplace(trimmed(entry.value.substr(entry.value.find(':') + 1)));
            for (const std::string& word : words(entry.value))
                labelled_.insert(word);
        }
    }

    void require(const std::string& word, const Words& known, int line, std::string_view file,
                 bool findsLine = false) {
        if (known.contains(word) || problems_.size() >= mostBrokenReferences)
            return;
        problems_.push_back(lesson_.locate(unknownWord(word, {known.begin(), known.end()},
                                                       findsLine ? lesson_.lineOf(word, line, file) : line),
                                           file));
    }

    void checkSection(const Section& section) {
        const auto report = [&](std::string_view pattern) {
            problems_.push_back(lesson_.locate({{pattern, {section.id}}, {section.line}}));
        };
        if (section.kind == "name") {
            const std::size_t dot = section.id.find('.');
            require(section.id.substr(0, dot), names_, section.line, descriptionFile);
            if (dot != std::string::npos)
                require(section.id.substr(dot + 1), {"x", "y", "z"}, section.line, descriptionFile);
        }
        if (section.kind == "switch" && !switchIsOn(lesson_.files.find(mainRuleFile)->second, section.id))
            report(TRANSLATABLE("core", "This switch needs a line “// %1” in rule.js."));
        if ((section.kind == "exercise" || section.kind == "check") && !lesson_.isExercise())
            report(TRANSLATABLE(
                "core", "This section is for an exercise, so [lesson] needs a line “practises = …”."));
    }

    void checkText(const LessonText& text, const std::string& file) {
        const std::vector<std::string> stepIds = lesson_.stepIds();
        const Words steps(stepIds.begin(), stepIds.end());
        const Words parts(stepPassages.begin(), stepPassages.end());
        Words headings = steps;
        headings.insert(commonPassages.begin(), commonPassages.end());
        for (const auto& [key, passage] : text.passages) {
            const std::string parent = key.substr(0, key.rfind('/'));
            if (parent == key || headings.contains(key))
                require(key, headings, passage.line, file);
            else if (parent.empty() || headings.contains(parent))
                require(key.substr(parent.size() + 1), steps.contains(parent) ? parts : Words(), passage.line,
                        file);
        }
        const Words colours(tintNames.begin(), tintNames.end());
        for (const LessonText::Link& link : text.links) {
            const bool isAddress = link.target.find_first_of(":/.#") != std::string::npos;
            if (!isAddress)
                require(link.target, colours, link.line, file);
        }
        for (const auto& [key, label] : text.labels) {
            if (!labelled_.contains(key.substr(0, key.find('.'))))
                require(key, labelled_, text.passage("labels").line, file, true);
        }
        for (const char* key : {"reasons", "mistakes"}) {
            // A released lesson may have a step of that name.
            for (const auto& [id, sentence] : text.namedItems(steps.contains(key) ? "" : key))
                require(id, reasons_, text.passage(key).line, file, true);
        }
        for (const Step& step : lesson_.steps) {
            const std::string key = step.id + "/wrong";
            for (const auto& [id, sentence] : text.namedItems(key))
                require(id, wrongWaysIn(step), text.passage(key).line, file, true);
        }
    }

    const Lesson& lesson_;
    // In any of its rules, local ones and fields included, since those are coloured too.
    Words names_;
    // All that a label could be for.
    Words labelled_;
    Words reasons_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> brokenReferences(const Lesson& lesson) {
    return ReferenceChecker(lesson).check();
}

} // namespace motionlab
