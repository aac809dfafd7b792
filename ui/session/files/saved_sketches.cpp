#include "ui/session/files/saved_sketches.h"

#include "ui/session/files/document.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

QJsonObject sketchJson(const SketchWork& work) {
    QJsonArray files;
    for (const sketch::SourceFile& file : work.source.files)
        files += QJsonObject{{"name", toQString(file.name)}, {"text", textJson(file.text)}};
    QJsonObject data;
    for (const auto& [name, bytes] : work.data)
        data[toQString(name)] = QString(QByteArray::fromStdString(bytes).toBase64());
    QJsonArray pins;
    for (const auto& [file, place, range] : work.pins)
        pins +=
            QJsonObject{{"file", file},
                        {place.isColour ? "colour" : "number", place.index},
                        {"range", QJsonArray{numbersText(std::array{range.low, range.high, range.step})}}};
    QJsonArray arrows;
    for (const VectorArrow& arrow : work.arrows)
        arrows += QJsonObject{{"of", toQString(arrow.path)},
                              {"scale", QJsonArray{numbersText(std::array{arrow.scale})}}};
    QJsonArray graph;
    for (const std::string& name : work.plot.names)
        graph += toQString(name);

    QJsonObject json{{"id", work.id},
                     {"title", toQString(work.title)},
                     {"dialect", work.source.dialect == Dialect::Processing ? "processing" : "p5"},
                     {"files", files}};
    const QJsonObject optional{{"modern", work.source.modern},
                               {"unordered", !work.source.ordered},
                               {"data", data},
                               {"origin", toQString(work.origin)},
                               {"task", toQString(work.task)},
                               {"pins", pins},
                               {"arrows", arrows},
                               {"graph", graph},
                               {"against", toQString(work.plot.against)}};
    const QJsonArray nothings{false, "", QJsonArray(), QJsonObject()};
    for (const QString& key : optional.keys())
        if (!nothings.contains(optional[key]))
            json[key] = optional[key];
    return json;
}

void readViews(JsonFields& fields, SketchWork& work) {
    for (JsonFields& pin : fields.objects("pins")) {
        const bool isColour = pin.has("colour");
        const int file = pin.whole("file");
        const std::vector<double> range = pin.numbers("range");
        if (range.size() == 3 && range[2] > 0 && range[0] < range[1] &&
            (range[1] - range[0]) / range[2] < 1e9 && file < std::ssize(work.source.files))
            work.pins.push_back({file,
                                 {isColour, pin.whole(isColour ? "colour" : "number")},
                                 {range[0], range[1], range[2]}});
        else
            fields.refuse("pins");
    }
    for (JsonFields& arrow : fields.objects("arrows")) {
        if (const std::vector<double> scale = arrow.numbers("scale"); scale.size() == 1)
            work.arrows.push_back({arrow.string("of"), scale[0]});
        else
            fields.refuse("arrows");
    }
    work.plot = {fields.strings("graph"), fields.ifWhole("against", &JsonFields::string).value_or("")};
    work.pins.resize(std::min(work.pins.size(), SketchWork::mostPins));
    work.arrows.resize(std::min(work.arrows.size(), SketchWork::mostArrows));
    work.plot.names.resize(std::min(work.plot.names.size(), Plot::mostNames));
}

std::optional<SketchWork> sketchFrom(JsonFields& fields) {
    fields.setPart(fields.json().value("title").toString());
    const auto given = [&](const char* key) { return fields.ifWhole(key, &JsonFields::string).value_or(""); };
    const std::string dialect = fields.string("dialect");
    if (dialect != "processing" && dialect != "p5")
        fields.refuse("dialect");
    SketchWork work{.id = fields.whole("id"),
                    .title = fields.string("title"),
                    .source = {dialect == "processing" ? Dialect::Processing : Dialect::P5,
                               {},
                               !fields.flag("unordered"),
                               fields.flag("modern")},
                    .origin = given("origin"),
                    .task = given("task")};
    for (JsonFields& file : fields.objects("files"))
        work.source.files.push_back({file.string("name"), file.text("text")});
    if (work.source.files.empty() || work.source.files.size() > SketchWork::mostFiles) {
        fields.refuse("files");
        return std::nullopt;
    }
    if (fields.has("data")) {
        JsonFields data = fields.object("data");
        for (const QString& name : data.keys()) {
            const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(data.string(name)),
                                                              QByteArray::AbortOnBase64DecodingErrors);
            bytes ? void(work.data.emplace(name.toStdString(), (*bytes).toStdString())) : data.refuse(name);
        }
    }
    readViews(fields, work);
    return work;
}

} // namespace

void addSketchesJson(QJsonObject& work, const Sketchbook& book) {
    QJsonArray sketches;
    for (const SketchWork& each : book.sketches) {
        if (!each.isGuest)
            sketches += sketchJson(each);
    }
    if (sketches.isEmpty())
        return;
    work["version"] = workFormat.version;
    work["sketches"] = sketches;
    if (book.isOpen)
        work["sketch"] = book.current;
}

Sketchbook sketchesFromJson(JsonFields& work) {
    Sketchbook book{.isOpen = work.has("sketch"),
                    .current = work.ifWhole("sketch", &JsonFields::whole).value_or(0)};
    std::set<int> ids{0};
    for (JsonFields& fields : work.objects("sketches")) {
        if (std::optional<SketchWork> read = sketchFrom(fields)) {
            read->id = ids.contains(read->id) ? *ids.rbegin() + 1 : read->id;
            ids.insert(read->id);
            book.sketches.push_back(std::move(*read));
        }
    }
    book.current = book.find(book.current) ? book.current : 0;
    return book;
}

QJsonObject sketchPathsJson(const Sketchbook& book) {
    QJsonObject paths;
    for (const SketchWork& work : book.sketches)
        if (!work.path.empty())
            paths[QString::number(work.id)] = toQString(work.path);
    return paths;
}

void restoreSketchPaths(Sketchbook& book, const QJsonObject& paths) {
    for (SketchWork& work : book.sketches)
        work.path = paths[QString::number(work.id)].toString().toStdString();
}

} // namespace motionlab
