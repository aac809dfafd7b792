#include "core/rule/vocabulary.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QTextBrowser>

namespace motionlab {

class HelpTest : public QObject {
    Q_OBJECT

    static QString pageText(const test::WindowFixture& fixture) {
        test::settle();
        return fixture.find<QTextBrowser>("helpPage")->toPlainText();
    }

private slots:
    void cleanup() { setLanguage(Language::English); }

    void theKeysPageHasEveryShortcutInBothLanguages() {
        const test::WindowFixture fixture("gravity");
        QTest::keyClick(fixture.scene(), Qt::Key_F1);
        for (const Language each : {Language::Japanese, Language::English}) {
            setLanguage(each);
            const QString page = pageText(fixture);
            QVERIFY(page.contains(each == Language::Japanese ? "ステージの上で" : "On the stage"));
            for (const QAction* action : fixture.window->findChildren<QAction*>()) {
                const QString row = action->shortcut().toString(QKeySequence::NativeText) + '\n' +
                                    withoutMnemonic(action->text());
                QVERIFY2(action->shortcut().isEmpty() || page.contains(row), qUtf8Printable(row));
            }
        }
    }

    void theManualHasEveryShortcut() {
        const test::WindowFixture fixture("gravity");
        const QString manual = test::contentsOf(test::sourcePath("docs/keys.md"));
        for (const QAction* action : fixture.window->findChildren<QAction*>()) {
            const QString key = action->shortcut().toString();
            // Redo's key differs from one system to the next.
            QVERIFY2(key.isEmpty() || action->objectName().contains("redo") ||
                         manual.contains('`' + key + '`'),
                     qUtf8Printable(key));
        }
    }

    void theWordsPageExplainsEveryWordAndCanBeSearched() {
        const test::WindowFixture fixture("gravity");
        fixture.find<QAction>("showWords")->trigger();
        const QString page = pageText(fixture);
        for (const rule::Word& word : rule::vocabulary())
            QVERIFY2(page.contains(toQString(word.usage) + '\n' + translated(word.help)), word.name.data());
        auto* search = fixture.find<QLineEdit>("helpSearch");
        QTest::keyClicks(search, "CONSTRAIN");
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(search->isVisible());
        QVERIFY(pageText(fixture).contains("constrain(") && !pageText(fixture).contains("atan2"));
        QTest::keyClicks(search, "zzz");
        QCOMPARE(pageText(fixture), "Nothing here matches.");
    }

    void aboutGivesTheVersionAndLicences() {
        const test::WindowFixture fixture("gravity");
        QCoreApplication::setApplicationVersion("9.8.7");
        fixture.find<QAction>("about")->trigger();
        const auto* box = fixture.find<QMessageBox>("aboutBox");
        QCOMPARE(box->text(), "Motion Lab 9.8.7");
        for (const char* words : {"MIT", "Lesser General Public License", qVersion()})
            QVERIFY2(box->informativeText().contains(words), words);
    }
};

MOTIONLAB_TEST(HelpTest)

} // namespace motionlab

#include "help_test.moc"
