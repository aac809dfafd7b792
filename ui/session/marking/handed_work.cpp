#include "ui/session/marking/handed_work.h"

#include "ui/session/files/document.h"
#include "ui/session/files/migration.h"
#include "ui/session/files/saved_sketches.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace motionlab {

Result<HandedWork> HandedWork::read(const File& file) {
    Damage damage;
    const Result<QJsonObject> document = parseDocument(file, {workFormat}, damage);
    if (!document)
        return document.problem();
    if (!document->value("lessons").isArray() && !document->contains("sketches"))
        return problemFromText(
            QCoreApplication::translate("SavedWork", "“%1” is missing or cannot be read.").arg("lessons"), {},
            file.name);
    return HandedWork(*document);
}

HandedWork::HandedWork(const QJsonObject& document) : json_(migratedWork(document)) {
    for (const auto& lesson : json_["lessons"].toArray())
        lessons_ += lesson.toObject();
    // A plan that was being followed keeps the work on its other items.
    for (const auto& place : json_["plans"]["followed"]["steps"].toArray())
        lessons_ += QJsonValue(place)["aside"]["lessons"][0].toObject();
    Damage elsewhere;
    JsonFields whole(json_, elsewhere);
    sketches_ = sketchesFromJson(whole);
}

QDateTime HandedWork::handedIn() const {
    return QDateTime::fromString(json_["handIn"]["time"].toString(), Qt::ISODate);
}

QJsonObject HandedWork::step(const Lesson& lesson, int step, int item) const {
    QJsonObject found;
    for (const QJsonObject& saved : lessons_) {
        // Boards of one id may have nothing in common.
        const bool isOfItem = saved["item"].toInt(item + 1) == item + 1;
        if (saved["id"] != toQString(lesson.id) || (!isOfItem && (lesson.isBoard || !found.isEmpty())))
            continue;
        for (const auto& each : saved["steps"].toArray()) {
            if (QJsonValue(each)["id"] == toQString(lesson.steps[step].id) &&
                (found.isEmpty() || saved.contains("item")))
                found = each.toObject();
        }
    }
    return found;
}

const SketchWork* HandedWork::sketch(const Lesson& lesson, int step) const {
    const std::vector<SketchWork>& all = sketches_.sketches;
    const auto newest =
        std::ranges::find(all.rbegin(), all.rend(), progressKey(lesson, step), &SketchWork::task);
    return newest == all.rend() ? nullptr : &*newest;
}

Result<std::vector<std::string>> HandedWork::rules(const Lesson& lesson, int lastStep) const {
    Damage damage;
    std::vector<std::string> rules;
    const auto wanted = std::span(lesson.steps).subspan(1, lastStep);
    for (const QJsonObject& saved : lessons_) {
        if (saved["id"] != toQString(lesson.id))
            continue;
        for (JsonFields& step : JsonFields(saved, damage).objects("steps")) {
            const std::string id = step.string("id");
            std::optional<std::string> text = step.ifWhole("rule", &JsonFields::text);
            if (text && std::ranges::count(wanted, id, &Step::id) > 0)
                rules.insert(saved["step"] == toQString(id) ? rules.begin() : rules.end(), std::move(*text));
        }
    }
    for (const SketchWork& work : sketches_.sketches) {
        if (work.task.starts_with(lesson.id + '/'))
            rules.push_back(codeOf(work));
    }
    if (rules.empty() && damage.count > 0)
        return problemFromText(damage.messages.constFirst());
    return rules;
}

bool HandedWork::isDone(const std::string& key) const {
    return json_["done"].toArray().contains(toQString(key));
}

Effort HandedWork::effort(const std::string& key) const {
    Damage damage;
    return effortFrom({json_["efforts"][toQString(key)].toObject(), damage});
}

std::string codeOf(const SketchWork& work) {
    std::string text;
    for (const sketch::SourceFile& file : work.source.files)
        text += (text.empty() ? "" : "\n") + file.text;
    return text;
}

} // namespace motionlab
