#include "ui/session/files/link.h"

#include "ui/session/files/saved_sketches.h"
#include "ui/session/player/library.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QUrlQuery>
#include <QtEndian>

namespace motionlab {
namespace {

constexpr int linkVersion = 1;
constexpr auto linkAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

struct LinkFormat {
    Q_DECLARE_TR_FUNCTIONS(LinkFormat)

public:
    static Problem damaged() {
        return problemFromText(
            tr("This link is cut off or damaged. Copy the whole of it, or ask for it again."));
    }
    static Problem tooLong() {
        return problemFromText(
            tr("This is too much for a link, which can have %L1 characters. Pass it on as a file instead.")
                .arg(longestLink));
    }
    static Problem tooNew() {
        return problemFromText(
            tr("A newer Motion Lab made this link. Reload the page, or update Motion Lab, to open it."));
    }
};

Result<QJsonObject> unpack(const QString& text, Damage& damage) {
    const QByteArray packed = QByteArray::fromBase64(text.toLatin1(), linkAlphabet);
    // qCompress() puts the size first.
    const qint64 size = packed.size() > 4 ? qFromBigEndian<quint32>(packed.constData()) : 0;
    if (size > largestUnpackedLink)
        return LinkFormat::tooLong();
    const QByteArray bytes = size > 0 ? qUncompress(packed) : QByteArray();
    if (bytes.isEmpty() || bytes.size() != size)
        return LinkFormat::damaged();
    const Result<QJsonObject> document = parseDocument({{}, bytes}, {workFormat, planFormat}, damage);
    if (document)
        return document;
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    return json.value("format").toString().startsWith(workFormat.name) && json.value("version").toInt() > 0
               ? LinkFormat::tooNew()
               : LinkFormat::damaged();
}

} // namespace

QString placeLink(const Lesson& lesson, int step) {
    const QString id = QUrl::toPercentEncoding(toQString(lesson.id), ":");
    return "lesson=" + id + (lesson.isBoard ? QString() : "&step=" + QString::number(step));
}

Result<QString> packedLink(const QJsonObject& document) {
    const QByteArray bytes = QJsonDocument(document).toJson(QJsonDocument::Compact);
    if (bytes.size() > largestUnpackedLink)
        return LinkFormat::tooLong();
    // The version comes last, so that no link ends in a sign that a chat program would take for punctuation.
    const QString link =
        "pack=" + qCompress(bytes, 9).toBase64(linkAlphabet) + "&v=" + QString::number(linkVersion);
    if (link.size() > longestLink)
        return LinkFormat::tooLong();
    return link;
}

Result<QString> stepLink(StepState state) {
    // Whoever opens it makes their own guess.
    state.view.guess = {};
    const SharedLesson lesson = state.activity.sharedLesson();
    const int step = state.activity.stepNumber();
    if (isBuiltIn(*lesson) && !lesson->isBoard && !state.isTouched())
        return placeLink(*lesson, step);
    return workLink(
        {.lessons = {{lesson->id, {lesson, step, {{step, std::move(state)}}}}}, .current = lesson->id});
}

Result<QString> sketchLink(SketchWork work) {
    work.id = 1;
    QJsonObject json = emptyDocument(workFormat);
    addSketchesJson(json, {{std::move(work)}, true, 1});
    return packedLink(json);
}

Result<QString> workLink(const Workspace& work) {
    bool needsRuns = false;
    for (const auto& [id, lesson] : work.lessons) {
        for (const auto& [number, step] : lesson.steps)
            needsRuns = needsRuns || step.moved || (step.activity.ghost() && !lesson.lesson->isExercise());
    }
    const Result<QString> whole = packedLink(workToJson(work, needsRuns));
    return whole || !needsRuns ? whole : packedLink(workToJson(work, false));
}

QString addressOf(const QString& site, const QString& link) {
    return site.section('#', 0, 0) + '#' + link;
}

Result<Link> readLink(const QString& address, Damage& damage) {
    const QString text = address.section('#', 1).trimmed();
    if (text.size() > longestLink + 100)
        return LinkFormat::tooLong();
    const QUrlQuery query(text);
    const auto value = [&](const char* key) { return query.queryItemValue(key, QUrl::FullyDecoded); };
    if (value("v").toDouble() > linkVersion)
        return LinkFormat::tooNew();
    Link link{languageFromCode(value("lang")), value("lesson"), value("step")};
    if (query.hasQueryItem("pack")) {
        const Result<QJsonObject> document = unpack(value("pack"), damage);
        if (!document)
            return document.problem();
        link.document = *document;
    } else if (query.hasQueryItem("sketch") || query.hasQueryItem("sketches")) {
        link.sketch = value("sketch").toInt();
    } else if (!text.isEmpty() && link.lesson.isEmpty() && !link.language) {
        return LinkFormat::damaged();
    }
    return link;
}

} // namespace motionlab
