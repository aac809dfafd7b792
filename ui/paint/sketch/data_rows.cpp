#include "ui/paint/sketch/data_rows.h"

#include "ui/session/tables/csv_reader.h"
#include "ui/session/text/language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace motionlab {
namespace {

using drawing::Rows;

struct DataRows {
    Q_DECLARE_TR_FUNCTIONS(DataRows)
};

Problem unreadable(const char* format, qint64 line) {
    return problemFromText(DataRows::tr("The %1 has a mistake in its line %2.").arg(format).arg(line));
}

Result<Rows> tableRows(const QString& text, QChar separator) {
    Rows rows;
    CsvReader reader(text, separator);
    while (reader.next()) {
        rows.emplace_back();
        for (const QString& cell : reader.cells())
            rows.back().push_back(cell.toStdU16String());
    }
    if (reader.problem())
        return *reader.problem();
    return rows;
}

void addJsonRows(Rows& rows, const QString& key, const QJsonValue& value) {
    constexpr std::array kinds{u"null", u"boolean", u"number", u"text", u"[", u"{"};
    rows.push_back(
        {kinds.at(value.type()), key.toStdU16String(),
         value.isArray() || value.isObject() ? u"" : value.toVariant().toString().toStdU16String()});
    for (const QJsonValueRef item : value.toArray())
        addJsonRows(rows, {}, item);
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        addJsonRows(rows, entry.key(), entry.value());
    if (value.isArray() || value.isObject())
        rows.push_back({u">"});
}

Result<Rows> jsonRows(const QByteArray& text) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        return unreadable("JSON", text.left(error.offset).count('\n') + 1);
    Rows rows;
    addJsonRows(rows, {}, document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
    return rows;
}

Result<Rows> xmlRows(const QString& text) {
    Rows rows;
    QXmlStreamReader reader(text);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            rows.push_back({u"<", reader.qualifiedName().toString().toStdU16String()});
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                for (const QStringView part : {attribute.qualifiedName(), attribute.value()})
                    rows.back().push_back(part.toString().toStdU16String());
        } else if (reader.isCharacters()) {
            rows.push_back({u"text", reader.text().toString().toStdU16String()});
        } else if (reader.isEndElement()) {
            rows.push_back({u">"});
        }
    }
    if (reader.hasError())
        return unreadable("XML", reader.lineNumber());
    return rows;
}

} // namespace

Result<Rows> dataRows(const QString& text, drawing::DataFormat format) {
    using enum drawing::DataFormat;
    return format == Json  ? jsonRows(text.toUtf8())
           : format == Xml ? xmlRows(text)
                           : tableRows(text, format == Commas ? u',' : u'\t');
}

} // namespace motionlab
