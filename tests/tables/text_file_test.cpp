#include "tests/support/test.h"
#include "ui/session/storage/storage.h"
#include "ui/session/text/decoding.h"
#include "ui/session/text/guessed_encoding.h"
#include "ui/session/text/language.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace motionlab {

class TextFileTest : public QObject {
    Q_OBJECT

    static QString outcome(const Result<GuessedText>& read) {
        return read ? read->text : describe(read.problem());
    }
    static QString outcome(const Result<File>& file) {
        return file ? QString(file->bytes) : describe(file.problem());
    }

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
        QCOMPARE(outcome(decodeByGuess(bytes)), text);
    }

    void aGuessIsNamedAndCanBeOverridden() {
        QCOMPARE(decodeByGuess("é")->note, "");
        QVERIFY(decodeByGuess("Bob\x92s")->note.contains("Shift_JIS"));
        QVERIFY(decodeByGuess("\xB6\xCD,1")->note.contains("Windows-1252"));
        QVERIFY(decodeByGuess(QByteArray("1\0\n\0", 4))->note.contains("UTF-16LE"));
        QCOMPARE(outcome(decodeByGuess("Bob\x92s \x80", "windows-1252")), "Bob’s €");
        QCOMPARE(outcome(decodeByGuess("\xB6\xCD,1", "Shift_JIS")), "ｶﾍ,1");
        QCOMPARE(outcome(decodeByGuess("\xB6\xCD,1", "UTF-8")), "This is not text in UTF-8.");
    }

    void otherTextIsUnicodeOrRefused() {
        QCOMPARE(*decodeText("\xEF\xBB\xBF線\r\n"), "線\n");
        QCOMPARE(*decodeText(QByteArray("\xFF\xFE\xDA\x7D\n\0", 6)), "線\n");
        QVERIFY(describe(decodeText("\x90\xFC\x95\xAA").problem()).contains("not text in UTF-8"));
    }

    void refusesWhatIsNotText() {
        QVERIFY(outcome(decodeByGuess("PK\x03\x04 sheet1.xml")).contains("workbook"));
        for (const QByteArray& bytes : {QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16), QByteArray(64, '\0'),
                                        QByteArray("\x90\xFC\x95"), QByteArray("1\n2\n3\n4\0\n5", 10)})
            QVERIFY2(outcome(decodeByGuess(bytes)).contains("not text"), bytes.toHex());
    }

    void namesTheFileAndTheCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("線.csv");
        QCOMPARE(outcome(readFile(path, 2048)), path + ": There is no such file.");
        QCOMPARE(outcome(readFile(folder.path(), 2048)), folder.path() + ": This is a folder, not a file.");
        QVERIFY(!writeFile(path, QByteArray(2048, 'a')));
        QCOMPARE(outcome(readFile(path, 2048)), QString(2048, 'a'));
        QCOMPARE(outcome(readFile(path, 1024)), path + ": The file is too large. The limit is 1 KiB.");
        QVERIFY(describe(writeFile(folder.filePath("missing/a.csv"), QByteArray("a")).value_or(Problem{}))
                    .contains("folder to write in is missing"));
    }

    void stopsReadingAnEndlessDevice() {
        if (!QFile::exists("/dev/zero"))
            QSKIP("This system has no endless device.");
        QVERIFY(outcome(readFile("/dev/zero", 1 << 20)).contains("too large"));
    }
};

MOTIONLAB_TEST(TextFileTest)

} // namespace motionlab

#include "text_file_test.moc"
