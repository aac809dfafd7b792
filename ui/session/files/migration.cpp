#include "ui/session/files/migration.h"

#include "ui/session/files/saved_step.h"

#include <QFile>
#include <QJsonDocument>

namespace motionlab {
namespace {

// Version 1 stored a step's rule and lines even if nobody had changed them. Those are known by their
// fingerprints, which this file has for every step that the course had then. It must never change.
QString givenInVersion1(const QString& step) {
    static const QJsonObject steps = [] {
        QFile file(":/formats/version-1-steps.json");
        return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
            .object();
    }();
    return steps.value(step).toString();
}

QJsonObject stepFromVersion1(QJsonObject step, const QString& given) {
    if (!given.isEmpty())
        step["given"] = given;
    if (!step.contains("lastGoodRule") &&
        fingerprint(step.value("rule").toArray()) == given.section(' ', 0, 0))
        step.remove("rule");
    if (fingerprint(step.value("lines").toArray()) == given.section(' ', 1, 1))
        step.remove("lines");
    // It did not say whether a handle had been dragged, and a list that it left out was empty.
    step["moved"] = true;
    QJsonObject view = step.value("view").toObject();
    for (const char* list : {"overlays", "graph"}) {
        if (!view.contains(list))
            view[list] = QJsonArray();
    }
    if (step.value("view").isObject())
        step["view"] = view;
    return step;
}

// What is not as expected stays, for the reader to report.
void changeEach(QJsonObject& parent, const QString& key,
                const std::function<QJsonObject(QJsonObject)>& change) {
    if (!parent.value(key).isArray())
        return;
    QJsonArray changed;
    for (const auto& each : parent.value(key).toArray())
        changed += each.isObject() ? QJsonValue(change(each.toObject())) : each;
    parent[key] = changed;
}

} // namespace

QJsonObject migratedWork(QJsonObject work) {
    if (work.value("version").toInt(1) > 1)
        return work;
    changeEach(work, "lessons", [](QJsonObject lesson) {
        const QString builtIn = lesson.contains("files") ? QString() : lesson.value("id").toString();
        changeEach(lesson, "steps", [&](const QJsonObject& step) {
            return stepFromVersion1(step, givenInVersion1(builtIn + '/' + step.value("id").toString()));
        });
        return lesson;
    });
    return work;
}

} // namespace motionlab
