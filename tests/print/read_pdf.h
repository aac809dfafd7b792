#pragma once

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

// PDFs are read back with Poppler, which shares no code with what wrote them.
namespace motionlab::test {

inline bool hasPoppler() {
    return !QStandardPaths::findExecutable("pdftotext").isEmpty();
}

inline QString runPoppler(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    process.waitForFinished(120'000);
    // Poppler mends a damaged file by itself, and only says so here.
    if (const QByteArray complaint = process.readAllStandardError(); complaint.contains("Syntax"))
        QTest::qFail(complaint.constData(), __FILE__, __LINE__);
    return QString::fromUtf8(process.readAllStandardOutput());
}

// Without spaces or line ends, so that it does not matter where lines wrap.
inline QString squeezed(const QString& text) {
    return text.simplified().remove(' ');
}

inline QStringList pdfPages(const QString& path) {
    QStringList pages = runPoppler("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"}).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = squeezed(page);
    return pages;
}

inline QString pdfText(const QString& path) {
    return pdfPages(path).join("");
}

inline bool pdfHasBitmaps(const QString& path) {
    constexpr int headingLines = 2;
    return runPoppler("pdfimages", {"-list", path}).count('\n') != headingLines;
}

} // namespace motionlab::test
