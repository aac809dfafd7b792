#include "ui/widgets/sketch/sketch_notes.h"

#include "ui/paint/text/text_changes.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>

namespace motionlab {
namespace {

using Results = std::map<int, std::optional<std::string>>;

Results resultsSoFar(const SketchPlayer::Instant& instant) {
    Results results;
    for (const sketch::TraceStep& step : std::span(instant.trace.steps).first(instant.steps))
        results[step.line] = step.result;
    return results;
}

// A line that declares or assigns a top-level name can graph it, and the first also shows its value.
void noteName(LineNote& note, const QString& row, const sketch::Machine& machine) {
    static const QRegularExpression declares(
        R"(^(?:final )?[\w<>\[\]]+ +(\w+) *(?:= *(.*?))? *;? *(?://.*)?$)");
    static const QRegularExpression assigns(R"(^\s+([\w.]+) *(?:[-+*/]?=[^=]|\+\+|--))");
    const QRegularExpressionMatch declared = declares.match(row);
    const std::string name = (declared.hasMatch() ? declared : assigns.match(row)).captured(1).toStdString();
    const std::optional<sketch::Part> part = name.empty() ? std::nullopt : machine.part(name);
    if (!part)
        return;
    if (const QString value = toQString(part->text()); declared.hasMatch())
        note.value =
            value == declared.captured(2) || part->kind == sketch::Part::Kind::Other ? QString() : value;
    if (part->kind == sketch::Part::Kind::Vector)
        note.columns = {name + ".x", name + ".y"};
    else if (part->kind == sketch::Part::Kind::Number || part->kind == sketch::Part::Kind::List)
        note.columns = {name};
}

// Only within a function that ran is it news that a line did not.
void keepTellingSkips(std::vector<LineNote>& notes, const QStringList& rows, const std::vector<bool>& ran) {
    for (int first = 0, row = 0; row < rows.size(); ++row) {
        if (!rows[row].startsWith('}') && row + 1 < rows.size())
            continue;
        const bool anyRan = std::count(ran.begin() + first, ran.begin() + row + 1, true) > 0;
        for (; first <= row; ++first)
            notes[first].skipped = notes[first].skipped && anyRan;
    }
}

} // namespace

LineMap::LineMap(const SketchPlayer& player) {
    const sketch::Program& program = *player.machine().program();
    const sketch::SourceFile& edited = player.work().source.files[player.file()];
    const auto running = std::ranges::find(program.source.files, edited.name, &sketch::SourceFile::name);
    if (running == program.source.files.end())
        return;
    const int first = program.firstLines[running - program.source.files.begin()];
    for (const std::optional<int>& match : matchLines(toQString(running->text), toQString(edited.text)))
        lines_.push_back(match ? first + *match : 0);
}

std::optional<int> LineMap::rowOf(int line) const {
    const auto found = std::ranges::find(lines_, line);
    return line == 0 || found == lines_.end() ? std::nullopt
                                              : std::optional(static_cast<int>(found - lines_.begin()));
}

std::optional<int> fileCalled(const SketchPlayer& player, const std::string& name) {
    const std::vector<sketch::SourceFile>& files = player.work().source.files;
    const auto found = std::ranges::find(files, name, &sketch::SourceFile::name);
    return found == files.end() ? std::nullopt : std::optional(static_cast<int>(found - files.begin()));
}

std::optional<int> fileWithLine(const SketchPlayer& player, int line) {
    return line > 0 ? fileCalled(player, player.machine().program()->located({{}, {line}}).file)
                    : std::nullopt;
}

std::vector<LineNote> sketchNotes(SketchPlayer& player, const LineMap& map) {
    const std::optional<SketchPlayer::Instant>& instant = player.instant();
    const Results results = instant ? resultsSoFar(*instant) : player.trace().lines;
    const QStringList rows = toQString(player.text()).split('\n');
    std::vector<LineNote> notes(rows.size());
    std::vector<bool> ran(rows.size());
    for (int row = 0; row < rows.size(); ++row) {
        LineNote& note = notes[row];
        const int line = map.lineOf(row);
        if (const auto result = results.find(line); result != results.end()) {
            ran[row] = result->second.has_value();
            note.skipped = !ran[row] && !player.isPlaying();
            note.value = toQString(result->second.value_or(""));
        }
        if (line > 0 && (ran[row] || !rows[row].startsWith(' ')))
            noteName(note, rows[row], player.machine());
        note.current = instant && instant->trace.steps[instant->steps - 1].line == line;
        note.breakpoint = player.breakpoints().contains(row + 1);
    }
    keepTellingSkips(notes, rows, ran);
    return notes;
}

} // namespace motionlab
