#include "ui/session/files/document.h"

#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace motionlab {
namespace {

struct SavedWork {
    Q_DECLARE_TR_FUNCTIONS(SavedWork)
};

// Counted without parsing: each key or value follows one of these signs.
bool hasTooManyItems(std::string_view json) {
    qsizetype items = 0;
    bool inString = false;
    for (std::size_t i = 0; i < json.size() && items <= mostSavedItems; ++i) {
        const char sign = json[i];
        if (sign == '\\')
            ++i;
        else if (sign == '"')
            inString = !inString;
        else if (!inString && (sign == ',' || sign == ':' || sign == '[' || sign == '{'))
            ++items;
    }
    return items > mostSavedItems;
}

Result<QByteArray> withinLimits(const QByteArray& json) {
    if (json.size() <= largestSavedFile &&
        !hasTooManyItems({json.data(), static_cast<std::size_t>(json.size())}))
        return json;
    return problemFromText(SavedWork::tr("This is too much for one file. The limit is %1 MiB and %L2 items.")
                               .arg(largestSavedFile >> 20)
                               .arg(mostSavedItems));
}

} // namespace

QJsonObject emptyDocument(const Format& format) {
    return {{"format", format.name}, {"version", format.version}};
}

bool isOf(const Format& format, const QJsonObject& document) {
    return document.value("format").toString() == format.name;
}

Result<QJsonObject> parseDocument(const File& file, std::initializer_list<Format> formats, Damage& damage) {
    if (const Result<QByteArray> checked = withinLimits(file.bytes); !checked)
        return inFile(checked.problem(), file.name);
    QStringDecoder decoder = decoderFor(file.bytes);
    const QByteArray bytes = QString(decoder(file.bytes)).toUtf8();
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError && bytes.trimmed().startsWith('{'))
        return problemFromText(SavedWork::tr("The file is cut off or damaged here."),
                               {static_cast<int>(bytes.left(error.offset).count('\n')) + 1}, file.name);
    const int written = json.value("version").toInt();
    const Format* format =
        std::ranges::find_if(formats, [&](const Format& each) { return isOf(each, json); });
    if (format == formats.end() || written < 1)
        return problemFromText(SavedWork::tr("This is not a file of this kind from Motion Lab."), {},
                               file.name);
    if (written > format->version)
        return problemFromText(
            SavedWork::tr(
                "A newer Motion Lab saved this file (format %1; this one reads up to %2). Update Motion Lab to open it.")
                .arg(written)
                .arg(format->version),
            {}, file.name);
    if (decoder.hasError())
        damage.add({}, SavedWork::tr("Some characters cannot be read, because they are not in UTF-8."));
    return json;
}

Result<QByteArray> documentBytes(const QJsonObject& document) {
    return withinLimits(QJsonDocument(document).toJson());
}

} // namespace motionlab
