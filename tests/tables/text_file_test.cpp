#include "tests/support/test.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace motionlab {

class TextFileTest : public QObject {
    Q_OBJECT

    static QString outcome(const Result<QString>& text) { return text ? *text : describe(text.problem()); }

private slots:
    void decodes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const QString text = "線分　一,1\n";
        QTest::newRow("UTF-8") << text.toUtf8() << text;
        QTest::newRow("UTF-8 with BOM") << "\xEF\xBB\xBF" + text.toUtf8() << text;
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding)(text);
            const QByteArray marked = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            QTest::addRow("UTF-16 %d", encoding) << bytes << text;
            QTest::addRow("UTF-16 %d with BOM", encoding) << marked << text;
        }
        QTest::newRow("Shift_JIS") << QByteArray("\x90\xFC\x95\xAA,\x95\x5C\r\n") << "線分,表\n";
        QTest::newRow("Windows' additions")
            << QByteArray("\x87\x40\x81\x7C\x81\x60\xFB\xFC\\~") << "①－～髙\\~";
        QTest::newRow("half-width kana") << QByteArray("\xB6\xCD\xDE,1") << "ｶﾍﾞ,1";
        QTest::newRow("Western") << QByteArray("M\xFCller caf\xE9") << "Müller café";
        QTest::newRow("line ends") << QByteArray("a\rb\r\nc\r\r\nd\n\x1A") << "a\nb\nc\nd\n";
        QTest::newRow("empty") << QByteArray() << "";
    }

    void decodes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        QCOMPARE(outcome(decodeText(bytes)), text);
    }

    void refusesWhatIsNotText() {
        QVERIFY(outcome(decodeText("PK\x03\x04 sheet1.xml")).contains("workbook"));
        for (const QByteArray& bytes : {QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16), QByteArray(64, '\0'),
                                        QByteArray("\x90\xFC\x95"), QByteArray("1\n2\n3\n4\0\n5", 10)})
            QVERIFY2(outcome(decodeText(bytes)).contains("not text"), bytes.toHex());
    }

    void namesTheFileAndTheCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("線.csv");
        QCOMPARE(outcome(readTextFile(path, 2048)), path + ": There is no such file.");
        QCOMPARE(outcome(readTextFile(folder.path(), 2048)),
                 folder.path() + ": This is a folder, not a file.");
        QVERIFY(!writeFile(path, QByteArray(2048, 'a')));
        QCOMPARE(outcome(readTextFile(path, 2048)), QString(2048, 'a'));
        QCOMPARE(outcome(readTextFile(path, 1024)), path + ": The file is too large. The limit is 1 KiB.");
        QVERIFY(describe(writeFile(folder.filePath("missing/a.csv"), "a").value_or(Problem{}))
                    .contains("cannot be written"));
    }

    void stopsReadingAnEndlessDevice() {
        if (!QFile::exists("/dev/zero"))
            QSKIP("This system has no endless device.");
        QVERIFY(outcome(readTextFile("/dev/zero", 1 << 20)).contains("too large"));
    }
};

MOTIONLAB_TEST(TextFileTest)

} // namespace motionlab

#include "text_file_test.moc"
