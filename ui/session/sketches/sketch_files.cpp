#include "ui/session/sketches/sketch_files.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace motionlab {

namespace {

struct SketchExport {
    Q_DECLARE_TR_FUNCTIONS(SketchExport)
};

QString pageOf(const SketchWork& work) {
    QString code = wholeCode(work.source);
    // A page that is opened from a disk may not read the files beside it.
    for (const auto& [name, bytes] : work.data) {
        const QString kind = name.ends_with(".svg")    ? "image/svg+xml"
                             : name.ends_with(".json") ? "application/json"
                                                       : "application/octet-stream";
        for (const QChar quote : {u'"', u'\''})
            code.replace(quote + toQString(name) + quote,
                         "\"data:" + kind + ";base64," + QByteArray::fromStdString(bytes).toBase64() + '"');
    }
    // These would end the script, or hide its end, even within quotes.
    static const QRegularExpression markup("<(?=/script|!--)", QRegularExpression::CaseInsensitiveOption);
    code.replace(markup, R"(\x3C)");
    const Result<sketch::SharedProgram> program = sketch::compile(work.source);
    const bool isModern = program ? (*program)->isModern : work.source.modern;
    return QString(R"(<!DOCTYPE html>
<html lang="%1">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
  body { margin: 0; min-height: 100vh; display: grid; place-content: center; background: #20242e; }
  canvas { display: block; max-width: 100vw; height: auto !important; touch-action: none; }
</style>
<body>
<script src="https://cdn.jsdelivr.net/npm/p5@%3/lib/p5.min.js"></script>
<script>
%4</script>
</body>
</html>
)")
        .arg(languageCode(language()), toQString(work.title).toHtmlEscaped(), isModern ? "2" : "1.11.13",
             code);
}

} // namespace

QString wholeCode(const sketch::Source& source) {
    const Result<sketch::SharedProgram> program = sketch::compile(source);
    QStringList texts;
    for (int file = 0; file < std::ssize(source.files); ++file) {
        const QString text = toQString(source.files[program ? (*program)->order[file] : file].text);
        texts += text.endsWith('\n') ? text : text + '\n';
    }
    return texts.join('\n');
}

QString endingOf(Dialect dialect) {
    return dialect == Dialect::Processing ? ".pde" : ".js";
}

Result<sketch::Source> sketchInUsersWords(const Activity& activity, Dialect dialect,
                                          bool keepsRandomNumbers) {
    return sketchOf(activity, {dialect, keepsRandomNumbers, languageCode(language()).toStdString(),
                               [](const Message& message) { return translated(message).toStdString(); }});
}

QString listedSketch(const Activity& activity) {
    const Result<sketch::Source> source = sketchInUsersWords(activity, Dialect::Processing, false);
    return source ? wholeCode(*source).trimmed() : describe(source.problem());
}

Result<QByteArray> codeBytes(const QString& name, const SketchWork& work) {
    const bool java = work.source.dialect == Dialect::Processing;
    if (name.endsWith(endingOf(work.source.dialect), Qt::CaseInsensitive))
        return wholeCode(work.source).toUtf8();
    if (!java && name.endsWith(".html", Qt::CaseInsensitive))
        return pageOf(work).toUtf8();
    return problemFromText(
        java
            ? SketchExport::tr(
                  "This sketch is in Processing, so its name must end in .pde. Only p5.js runs in a web page.")
            : SketchExport::tr("This sketch is in p5.js, so its name must end in .js or .html."));
}

} // namespace motionlab
