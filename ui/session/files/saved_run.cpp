#include "ui/session/files/saved_run.h"

#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {
namespace {

// The past is a convenience, so it is kept only as far as it is small and quick to replay.
constexpr int longestSavedPast = 1800;
constexpr std::int64_t mostReplayWork = 4'000'000;
constexpr std::size_t largestStateWithPast = 64 << 10;

// In the order of rule::Type.
constexpr std::array<std::string_view, 4> fieldTypeNames{"number", "boolean", "vector2", "vector3"};

std::size_t rowWidth(const rule::Table& table) {
    std::size_t width = 0;
    for (const rule::Field& field : table.fields)
        width += field.type == rule::Type::Vector3 ? 3 : field.type == rule::Type::Vector2 ? 2 : 1;
    return std::max<std::size_t>(width, 1);
}

QJsonObject tableJson(const rule::Table& table) {
    QJsonArray fields;
    for (const rule::Field& field : table.fields)
        fields +=
            toQString(field.name) + ' ' + toQString(fieldTypeNames[static_cast<std::size_t>(field.type)]);
    QJsonArray rows;
    const std::size_t width = rowWidth(table);
    for (std::size_t start = 0; start < table.numbers.size(); start += width)
        rows += numbersText(std::span(table.numbers).subspan(start, width));
    QJsonObject json{{"name", toQString(table.name)}, {"fields", fields}, {"rows", rows}};
    if (!table.sameAs.empty())
        json["sameAs"] = toQString(table.sameAs);
    if (!table.firstRows.empty())
        json["firstRows"] = QJsonArray{numbersText(table.firstRows)};
    return json;
}

rule::Table tableFrom(JsonFields& fields) {
    rule::Table table{fields.string("name"),
                      {},
                      fields.numbers("rows"),
                      fields.has("sameAs") ? fields.string("sameAs") : "",
                      fields.numbers("firstRows")};
    for (const std::string& field : fields.strings("fields")) {
        const std::size_t gap = field.rfind(' ');
        const auto type = std::ranges::find(fieldTypeNames, field.substr(gap + 1));
        if (type == fieldTypeNames.end())
            fields.refuse("fields");
        else
            table.fields.push_back(
                {field.substr(0, gap), static_cast<rule::Type>(type - fieldTypeNames.begin())});
    }
    if (table.numbers.size() % rowWidth(table) != 0)
        fields.refuse("rows");
    return table;
}

QJsonObject snapshotJson(const rule::Snapshot& state) {
    QJsonObject json{{"frame", state.frame},
                     {"size", pointText(state.size)},
                     {"random", QString::number(state.random)},
                     {"input", inputText(state.input)},
                     {"previousMouse", pointText(state.previousMouse)},
                     {"values", valuesJson(state.values)}};
    QJsonArray lists;
    for (const rule::Table& table : state.lists)
        lists += tableJson(table);
    if (!lists.isEmpty())
        json["lists"] = lists;
    return json;
}

rule::Snapshot snapshotFrom(JsonFields& run, const QString& key) {
    JsonFields fields = run.object(key);
    rule::Snapshot state{fields.size("size"),   fields.whole("frame"),         fields.bits("random"),
                         fields.input("input"), fields.point("previousMouse"), fields.values("values")};

    for (JsonFields& table : fields.objects("lists"))
        state.lists.push_back(tableFrom(table));
    return state;
}

int startOfSavedPast(const Run& run, const rule::Machine& end) {
    if (end.bytes() > largestStateWithPast)
        return end.frame();
    const auto affordable =
        static_cast<int>(std::min<std::int64_t>(longestSavedPast, mostReplayWork / 2 / (end.work() + 1)));
    int start = end.frame();
    while (start > std::max(run.firstFrame(), end.frame() - affordable) && !run.moment(start).changed)
        --start;
    return start;
}

std::optional<Run> replay(Result<rule::Machine> start, const std::vector<rule::Input>& inputs,
                          const SharedLesson& lesson) {
    if (!start || std::ssize(inputs) > longestSavedPast)
        return std::nullopt;
    Run run(std::move(*start), lesson);
    std::int64_t work = 0;
    for (const rule::Input& input : inputs) {
        if (work > mostReplayWork || run.advance(input))
            return std::nullopt;
        work += run.machine().work();
    }
    return run;
}

} // namespace

QJsonObject runToJson(const Run& run, int frame, const RunContext& context) {
    const rule::Machine end = run.machineAt(frame);
    QJsonObject json{{"state", snapshotJson(end.snapshot())}};
    if (end.program()->source != context.program->source)
        json["rule"] = textJson(end.program()->source);
    if (end.lines() != context.lines && *end.lines() != *context.lines)
        json["lines"] = linesJson(*end.lines());
    const int start = startOfSavedPast(run, end);
    if (start == end.frame())
        return json;
    // Only where the input changes.
    QJsonArray frames;
    QJsonArray inputs;
    for (int each = start + 1; each <= end.frame(); ++each) {
        if (each == start + 1 || run.moment(each).input != run.moment(each - 1).input) {
            frames += QString::number(each);
            inputs += inputText(run.moment(each).input);
        }
    }
    json["past"] = QJsonObject{{"state", snapshotJson(run.machineAt(start).snapshot())},
                               {"inputFrames", frames},
                               {"inputs", inputs}};
    return json;
}

std::optional<Run> runFromJson(JsonFields& step, const QString& key, const RunContext& context) {
    if (!step.has(key))
        return std::nullopt;
    JsonFields fields = step.object(key);
    const Result<rule::SharedProgram> program =
        fields.has("rule") ? rule::compileSaved(fields.text("rule")) : context.program;
    const SharedLines lines = fields.has("lines") ? fields.lines("lines") : context.lines;
    const std::optional<rule::Snapshot> state = fields.ifWhole("state", snapshotFrom);
    Result<rule::Machine> machine =
        state && program ? rule::Machine::restore(*program, *state, lines) : Problem();
    if (!machine) {
        step.refuse(key);
        return std::nullopt;
    }
    if (std::optional<JsonFields> past = fields.ifWhole("past", &JsonFields::object)) {
        const rule::Snapshot start = snapshotFrom(*past, "state");
        const std::vector<double> frames = past->numbers("inputFrames");
        const std::vector<rule::Input> changes = past->inputs("inputs");
        std::vector<rule::Input> inputs;
        std::size_t next = 0;
        for (int frame = start.frame + 1; frame <= state->frame && std::ssize(inputs) <= longestSavedPast;
             ++frame) {
            const bool changesHere = next < std::min(frames.size(), changes.size()) && frames[next] == frame;
            inputs.push_back(changesHere ? changes[next++] : inputs.empty() ? start.input : inputs.back());
        }
        // Another system's sin() may round differently. The saved state is what counts, so then the past
        // goes.
        std::optional<Run> run =
            replay(rule::Machine::restore(*program, start, lines), inputs, context.lesson);
        if (run && run->machine().snapshot() == machine->snapshot())
            return run;
    }
    return Run(std::move(*machine), context.lesson);
}

} // namespace motionlab
