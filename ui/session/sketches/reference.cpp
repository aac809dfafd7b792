#include "ui/session/sketches/reference.h"

#include "core/sketch/editing/recognise.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>
#include <QResource>

namespace motionlab {
namespace {

QString referenceFile(const QString& name) {
    return QString::fromUtf8(QResource(":/sketches/reference/" + name + ".txt").uncompressedData());
}

// "«this|that»" is the first in Processing and the second in p5.js.
QString chosen(QString text, bool java) {
    static const QRegularExpression choice("«([^|]*)\\|([^»]*)»");
    return text.replace(choice, java ? "\\1" : "\\2");
}

// Code is written as JavaScript, as far as only the first word of a declaration differs.
QString spelt(const QString& code, bool java) {
    QString text = chosen(code, java);
    return java ? text.replace("for (let", "for (int").replace("let ", "float ").replace("function ", "void ")
                : text;
}

// An example is the inside of draw(), unless it has that function itself.
QString wholeExample(const QString& example, bool java) {
    const bool isWhole = example.contains(" draw()") || example.contains(" setup()");
    const QString setup = "\nfunction setup() { «size|createCanvas»(100, 100); background(240); }\n";
    return (isWhole ? example : spelt("function draw() { background(240);\n", java) + example + "\n}") +
           (example.contains(" setup()") ? QString() : spelt(setup, java));
}

std::vector<ReferenceEntry> readReference(Dialect dialect) {
    const bool java = dialect == Dialect::Processing;
    std::map<QString, QString> meanings;
    for (const QString& line : referenceFile(languageCode(language())).split('\n', Qt::SkipEmptyParts))
        meanings[line.section(": ", 0, 0)] = line.section(": ", 1);
    std::vector<ReferenceEntry> entries;
    for (const QString& block : referenceFile("examples").trimmed().split("\n\n")) {
        const QString head = block.section('\n', 0, 0);
        const QString example = spelt(block.section('\n', 1), java);
        ReferenceEntry entry{chosen(head.section(": ", 1, 1), java).split(' ', Qt::SkipEmptyParts),
                             spelt(head.section(": ", 2), java),
                             chosen(meanings[head.section(": ", 0, 0)], java),
                             example,
                             {dialect, {{"example", wholeExample(example, java).toStdString()}}}};
        if (!entry.names.isEmpty())
            entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace

const std::vector<ReferenceEntry>& reference(Dialect dialect) {
    static std::map<std::pair<Dialect, Language>, std::vector<ReferenceEntry>> read;
    std::vector<ReferenceEntry>& entries = read[{dialect, language()}];
    if (entries.empty())
        entries = readReference(dialect);
    return entries;
}

const ReferenceEntry* lookUp(const QString& name, Dialect dialect) {
    const std::vector<ReferenceEntry>& entries = reference(dialect);
    const auto found = std::ranges::find_if(
        entries, [&](const ReferenceEntry& entry) { return entry.names.contains(name); });
    return found == entries.end() ? nullptr : &*found;
}

const QStringList& libraryNames(Dialect dialect, bool afterDot) {
    static std::map<std::pair<Dialect, bool>, QStringList> known;
    QStringList& names = known[{dialect, afterDot}];
    if (!names.isEmpty())
        return names;
    for (const ReferenceEntry& entry : reference(dialect))
        for (const QString& name : entry.names)
            if (name.startsWith('.') == afterDot)
                names += name.mid(afterDot ? 1 : 0);
    for (const std::string& name : afterDot ? std::vector<std::string>() : sketch::knownNames(dialect))
        names += toQString(name);
    names.removeDuplicates();
    return names;
}

} // namespace motionlab
