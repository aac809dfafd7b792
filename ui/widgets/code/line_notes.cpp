#include "ui/widgets/code/line_notes.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/text/text_changes.h"
#include "ui/session/text/language.h"

#include <algorithm>
#include <numeric>

namespace motionlab {
namespace {

using Outcomes = std::vector<std::optional<rule::LineOutcome>>;

// "pos.x" for `pos.x += 1;`, and nothing for a line that assigns nothing.
std::string assignedName(const std::vector<rule::HighlightSpan>& spans) {
    static const std::set<std::string> assignments{"=", "+=", "-=", "*=", "/=", "%=", "++", "--"};
    for (std::size_t at = 1; at < spans.size(); ++at) {
        if (!assignments.contains(spans[at].text) || spans[at - 1].kind != rule::Highlight::Name)
            continue;
        const bool isComponent = at >= 3 && spans[at - 2].text == ".";
        return isComponent ? spans[at - 3].text + "." + spans[at - 1].text : spans[at - 1].text;
    }
    return {};
}

// The name itself, or its components.
void addColumns(std::vector<std::string>& columns, const rule::Program& program, const std::string& name) {
    for (const rule::Column& column : program.columns) {
        if (column.name == name || column.name.starts_with(name + "."))
            columns.push_back(column.name);
    }
}

Outcomes outcomesSoFar(const Instant& instant) {
    Outcomes outcomes = instant.trace.lines;
    for (std::optional<rule::LineOutcome>& outcome : outcomes) {
        if (outcome)
            outcome.emplace();
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(instant.steps, instant.trace.steps.size());
         ++index) {
        const rule::TraceStep& step = instant.trace.steps[index];
        if (step.line >= 1 && static_cast<std::size_t>(step.line) <= outcomes.size())
            outcomes[step.line - 1] = rule::LineOutcome{1, step.result};
    }
    return outcomes;
}

// The text without its numbers, so that a line with only another value does not count as new.
QString withoutNumbers(const std::string& source) {
    QStringList lines = toQString(source).split('\n');
    bool inComment = false;
    for (QString& line : lines) {
        const std::vector<rule::HighlightSpan> spans = spansOf(line, inComment);
        const bool isTopLevel = !spans.empty() && spans.front().start == 0;
        line.clear();
        for (const rule::HighlightSpan& span : spans) {
            if (!isTopLevel || (span.kind != rule::Highlight::Number && span.text != "-"))
                line += toQString(span.text) + ' ';
        }
    }
    return lines.join('\n');
}

std::vector<bool> linesAddedIn(const Activity& activity) {
    if (activity.stepNumber() <= 1)
        return {};
    const auto before = stepProgram(activity.lesson(), activity.lesson().steps[activity.stepNumber() - 1]);
    if (!before)
        return {};
    const QString now = withoutNumbers(activity.originalText());
    const QStringList lines = now.split('\n');
    std::vector<bool> added;
    for (const std::optional<int>& match : matchLines(withoutNumbers((*before)->source), now))
        added.push_back(!match && !lines[std::ssize(added)].isEmpty());
    return added;
}

} // namespace

void LineNotes::openStep() {
    const Activity& activity = player_.activity();
    text_.reset();
    addedInStep_ = linesAddedIn(activity);
    discussedInStep_.clear();
    for (const int line : activity.step().focus)
        discussedInStep_.insert(line - 1);
    if (!discussedInStep_.empty()) {
        // Marks on other lines, or on most of them, would only draw the eye away.
        const bool isAnotherRule = 3 * std::ranges::count(addedInStep_, true) > std::ssize(addedInStep_);
        for (int line = 0; line < std::ssize(addedInStep_); ++line)
            addedInStep_[line] = addedInStep_[line] && !isAnotherRule && discussedInStep_.contains(line);
        return;
    }
    discussedInStep_ = frameFunctionIn(toQString(activity.originalText()).split('\n'));
    for (int line = 0; line < std::ssize(addedInStep_); ++line) {
        if (addedInStep_[line])
            discussedInStep_.insert(line);
    }
}

void LineNotes::readText() {
    const Activity& activity = player_.activity();
    if (text_ == activity.text())
        return;
    text_ = activity.text();
    const QStringList lines = toQString(activity.text()).split('\n');
    added_.clear();
    std::set<int> discussed;
    for (const std::optional<int>& match :
         matchLines(withoutNumbers(activity.originalText()), withoutNumbers(activity.text()))) {
        // The learner's own lines count too.
        if (!match || discussedInStep_.contains(*match))
            discussed.insert(static_cast<int>(added_.size()));
        added_.push_back(match && *match < std::ssize(addedInStep_) && addedInStep_[*match]);
    }
    relevance_ = relevanceOf(lines, discussed);
    gaps_.clear();
    for (const int line : activity.step().focus) {
        const QString below = lines.value(line);
        if (activity.step().goal && activity.text() == activity.originalText() &&
            lines.value(line - 1).trimmed().isEmpty() && (below.startsWith(' ') || below.startsWith('}')))
            gaps_.insert(line - 1);
    }
    assigned_.clear();
    bool inComment = false;
    for (const QString& line : lines)
        assigned_.push_back(assignedName(spansOf(line, inComment)));
}

LineNotes::Matches LineNotes::matchesIn(const rule::Program& program) const {
    const std::string& text = player_.activity().text();
    if (program.source != text)
        return matchLines(toQString(program.source), toQString(text));
    Matches same(std::count(text.begin(), text.end(), '\n') + 1);
    std::iota(same.begin(), same.end(), 0);
    return same;
}

std::optional<int> LineNotes::lineInText(const rule::Program& program, int line) const {
    const Matches matches = matchesIn(program);
    const auto found = std::find(matches.begin(), matches.end(), line - 1);
    return found == matches.end() ? std::nullopt : std::optional(static_cast<int>(found - matches.begin()));
}

std::optional<int> LineNotes::stoppingLine(int line) const {
    const rule::Machine& machine = player_.activity().machine();
    const Outcomes outcomes = machine.trace(player_.liveInput()).lines;
    const Matches matches = matchesIn(*machine.program());
    for (int index = line - 1; index < std::ssize(matches); ++index) {
        // A line that the running rule lacks is given the benefit of the doubt.
        const std::optional<int> match = matches[index];
        if (!match || (*match < std::ssize(outcomes) && outcomes[*match]))
            return index + 1;
    }
    return std::nullopt;
}

bool LineNotes::areDue() const {
    const int frames = player_.activity().run().frame() - takenAt_;
    return !player_.isPlaying() || frames <= 0 || frames >= interval_;
}

std::vector<LineNote> LineNotes::take() {
    readText();
    std::vector<LineNote> notes(assigned_.size());
    for (std::size_t index = 0; index < notes.size(); ++index) {
        notes[index].added = added_[index];
        notes[index].relevance = relevance_[index];
        notes[index].isGap = gaps_.contains(static_cast<int>(index));
        notes[index].breakpoint = player_.view().breakpoints.contains(static_cast<int>(index) + 1);
    }
    noteDeclarations(notes);

    const Run& run = player_.activity().run();
    takenAt_ = run.frame();
    if (const std::optional<Instant>& instant = player_.instant()) {
        const rule::Program& program = *instant->machine.program();
        noteStatements(notes, program, outcomesSoFar(*instant));
        if (const auto line = lineInText(program, instant->trace.steps.at(instant->steps - 1).line))
            notes[*line].current = true;
    } else if (const rule::Machine* previous = run.previous()) {
        const Outcomes outcomes = previous->trace(run.moment(run.frame()).input).lines;
        noteStatements(notes, *previous->program(), outcomes);
        std::size_t work = previous->bytes() / 64;
        for (const std::optional<rule::LineOutcome>& outcome : outcomes)
            work += outcome ? outcome->timesRun : 0;
        interval_ = static_cast<int>(std::clamp<std::size_t>(work / 400, 1, 30));
    }
    return notes;
}

void LineNotes::noteDeclarations(std::vector<LineNote>& notes) const {
    const rule::Machine& machine = player_.machine();
    const rule::Program& program = *machine.program();
    const Matches matches = matchesIn(program);
    for (const rule::Declaration& declaration : program.declarations) {
        const auto found = std::find(matches.begin(), matches.end(), declaration.place.line - 1);
        const std::optional<rule::Value> value = machine.get(declaration.name);
        if (found == matches.end() || !value)
            continue;
        LineNote& note = notes[found - matches.begin()];
        const QString text = toQString(rule::displayText(*value));
        note.value += (note.value.isEmpty() ? "" : ", ") +
                      (declaration.type == rule::Type::List ? '[' + text + ']' : text);
        addColumns(note.columns, program, declaration.name);
    }
}

void LineNotes::noteStatements(std::vector<LineNote>& notes, const rule::Program& program,
                               const Outcomes& outcomes) const {
    const Matches matches = matchesIn(program);
    for (std::size_t index = 0; index < notes.size(); ++index) {
        const int line = matches[index].value_or(static_cast<int>(outcomes.size()));
        if (line >= std::ssize(outcomes))
            continue;
        if (const std::optional<rule::LineOutcome>& outcome = outcomes[line]) {
            LineNote& note = notes[index];
            note.skipped = outcome->timesRun == 0;
            note.value = note.skipped ? QString() : toQString(outcome->result);
            note.columns.clear();
            addColumns(note.columns, program, assigned_[index]);
        }
    }
}

} // namespace motionlab
