#include "tests/print/read_pdf.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/print/worksheet_pages.h"
#include "ui/session/files/plan.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QDir>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextDocument>

namespace motionlab {

class WorksheetTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] QString pdf() const { return folder_.filePath("sheet.pdf"); }

    QString printed(const Worksheet& sheet, bool answers) {
        QFile::remove(pdf());
        const Result<WorksheetPages> pages = WorksheetPages::layOut(sheet, {answers});
        return pages && !writeFile(pdf(), pages->pdf()) ? test::pdfText(pdf()) : QString();
    }

    QString printedByCommand(const QStringList& arguments) {
        QFile::remove(pdf());
        const test::ProgramRun run = test::runProgram(QStringList{"worksheet", "-o", pdf()} + arguments);
        return run.status == 0 ? test::pdfText(pdf()) : run.errors;
    }

    static QString plainWords(const std::string& markdown) {
        QTextDocument document;
        document.setMarkdown(toQString(markdown), QTextDocument::MarkdownNoHTML);
        return test::squeezed(document.toPlainText());
    }

private slots:
    void initTestCase() {
        if (!test::hasPoppler())
            QSKIP("Poppler's pdftotext is not installed.");
    }

    void aCompactLessonTakesOneSheetAndKeepsItsTasks() {
        const auto restore = qScopeGuard([] { setLanguage(Language::English); });
        for (const Language each : {Language::English, Language::Japanese}) {
            setLanguage(each);
            for (const SharedLesson& lesson : builtInLessons()) {
                // The shorter paper.
                const Result<WorksheetPages> pages =
                    WorksheetPages::layOut(worksheetOf(lesson), {false, Paper::Letter, true});
                QVERIFY2(pages && pages->count() <= 2, lesson->id.c_str());
            }
        }
        setLanguage(Language::English);
        const QString text = printedByCommand({"gravity", "--compact"});
        for (const char* words : {"Name", "Page2of2", "Addanewlineafterline12", "Uptothelineagain"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(!text.contains("alwayscomesback"));
    }

    void cleanup() {
        setLanguage(Language::English);
        setTheme({});
    }

    void everyLessonPrintsItsWordsAndKeepsItsAnswers_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("japanese");
        // The languages take turns, which halves the time.
        bool japanese = false;
        for (const SharedLesson& lesson : builtInLessons()) {
            QTest::addRow("%s %s", lesson->id.c_str(), japanese ? "ja" : "en")
                << toQString(lesson->id) << japanese;
            japanese = !japanese;
        }
    }

    void everyLessonPrintsItsWordsAndKeepsItsAnswers() {
        QFETCH(QString, id);
        QFETCH(bool, japanese);
        setLanguage(japanese ? Language::Japanese : Language::English);
        const SharedLesson lesson = *builtInLesson(id);
        const QString plain = printed(worksheetOf(lesson), false);
        const QString answers = printed(worksheetOf(lesson), true);
        QVERIFY(!test::pdfHasBitmaps(pdf()));
        for (const auto& [key, passage] : textOf(*lesson).passages) {
            const QString part = toQString(key).section('/', -1);
            if (key == "reasons" || key == "mistakes" || key == "labels" || key.ends_with("/wrong") ||
                passage.markdown.empty())
                continue;
            const bool secret = QStringList{"done", "reason", "answer", "hints", "notes"}.contains(part) &&
                                (key == "notes" || toQString(key).contains('/'));
            const bool isList = passage.markdown.starts_with("- ");
            // The first paragraph, since a page may end after it.
            const QString words =
                plainWords(isList ? textOf(*lesson).items(key).front()
                                  : passage.markdown.substr(0, passage.markdown.find("\n\n")));
            QVERIFY2(plain.contains(words) != secret, qUtf8Printable(toQString(key) + ": " + words));
            // An exercise's praise is for whoever passes it in the window.
            if (part != "done" || !lesson->isExercise())
                QVERIFY2(answers.contains(words), qUtf8Printable(toQString(key) + ": " + words));
        }
    }

    void theAnswersMarkTheChoiceAndThePlace() {
        const QString answers = printedByCommand({"gravity", "--answers"});
        for (const char* expected : {"Answer:A", "Answer:(320,290)", "Theanswer", "Teacher'snotes"})
            QVERIFY2(answers.contains(expected), expected);
        const QString plain = printedByCommand({"gravity"});
        for (const char* secret : {"Answer", "Theanswer", "290", "Teacher"})
            QVERIFY2(!plain.contains(secret), secret);
        const QStringList pages = test::pdfPages(pdf());
        QVERIFY(pages.front().startsWith("NameClassDateGravity"));
        for (int page = 1; page <= pages.size(); ++page)
            QVERIFY(pages[page - 1].endsWith(QString("Page%1of%2").arg(page).arg(pages.size())));
    }

    void anExerciseShowsNoPartOfItsWorkedAnswer() {
        QVERIFY(!printedByCommand({"add-gravity"}).contains("vy+=gravity"));
        QVERIFY(printedByCommand({"add-gravity", "--answers"}).contains("vy+=gravity;"));
        QVERIFY(!printedByCommand({"build-racket"}).contains("constrain(mouseX"));
        QVERIFY(printedByCommand({"build-racket", "--answers"}).contains("constrain(mouseX"));
    }

    void japaneseCanBeSearched() {
        const QString text = printedByCommand({"gravity", "--lang", "ja", "--answers"});
        for (const char* word : {"重力", "一", "方", "月", "床からの高さ270"})
            QVERIFY2(text.contains(QString::fromUtf8(word)), word);
        QVERIFY(std::ranges::none_of(text,
                                     [](QChar c) { return c.unicode() >= 0x2E80 && c.unicode() <= 0x2FDF; }));
    }

    void thePaperIsAsAsked() {
        printedByCommand({"add-gravity", "--paper", "a4"});
        QVERIFY(test::runPoppler("pdfinfo", {pdf()}).contains("595 x 842 pts"));
        printedByCommand({"add-gravity", "--paper", "Letter"});
        QVERIFY(test::runPoppler("pdfinfo", {pdf()}).contains("612 x 792 pts"));
    }

    void theScreensThemeDoesNotReachThePaper() {
        const auto firstPage = [] {
            const Result<WorksheetPages> pages =
                WorksheetPages::layOut(worksheetOf(*builtInLesson("gravity")), {});
            QImage image(pages->size().toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            pages->paint(painter, 0);
            return image;
        };
        const QImage usual = firstPage();
        setTheme({ThemeKind::Dark, 2});
        QCOMPARE(firstPage(), usual);
        QVERIFY((theme() == Theme{ThemeKind::Dark, 2}));
    }

    void aVeryLongTextAndRuleLoseNothing() {
        std::string words = "# Long <b>&\n## only: Long\n";
        std::string rule;
        for (int i = 0; i < 1500; ++i)
            words += "word" + std::to_string(i) + "; ";
        for (int i = 0; i < 300; ++i)
            rule += "let n" + std::to_string(i) + " = 0;\n";
        const QDir lesson(folder_.filePath("long"));
        QVERIFY(lesson.mkpath("."));
        QVERIFY(!writeFile(lesson.filePath("lesson.ini"),
                           QByteArray("[lesson]\nchapter = motion\n[step only]\n")));
        QVERIFY(!writeFile(lesson.filePath("en.md"), QByteArray(words.c_str())));
        QVERIFY(!writeFile(lesson.filePath("rule.js"), QByteArray(rule.c_str())));
        const QString text = printedByCommand({lesson.path()});
        QVERIFY2(text.contains("Long<b>&"), qUtf8Printable(text.left(200)));
        for (int i = 0; i < 1500; ++i)
            QCOMPARE(text.count(QString("word%1;").arg(i)), 1);
        for (int i = 0; i < 300; ++i)
            QCOMPARE(text.count(QString("letn%1=0;").arg(i)), 1);
    }

    void aTablePrintsRowByRowOverPages() {
        std::string words =
            "# Table\n## only: Table\nこれは**「速度」**です。2*x*y\n\n| frame | x |\n|---|---|\n";
        for (int i = 0; i < 80; ++i)
            words += "| f" + std::to_string(i) + " | x" + std::to_string(i) + "; |\n";
        const Result<SharedLesson> lesson = readLesson(
            "table", {},
            {{"lesson.ini", "[lesson]\nchapter = motion\n[step only]\n"}, {"rule.js", ""}, {"en.md", words}});
        const QString text = printed(worksheetOf(*lesson), false);
        QVERIFY2(text.contains("これは「速度」です。2*x*yframexf0x0;"), qUtf8Printable(text.left(200)));
        QVERIFY(test::pdfPages(pdf()).size() > 1);
        const QString laidOut = test::runPoppler("pdftotext", {"-layout", pdf(), "-"});
        for (int i = 0; i < 80; ++i)
            QCOMPARE(laidOut.count(QRegularExpression(QString("f%1 +x%1;").arg(i))), 1);
    }

    void aSavedFilePrintsItsOwnRuleButNotItsAnswers() {
        const QString path = folder_.filePath("mine.motion");
        const auto saveWith = [&](const QString& id, const std::string& line) {
            const test::WindowFixture fixture(id);
            fixture.player().edit([&](Activity& activity) { activity.setText(line + activity.text()); });
            return !writeFile(path, test::fileOf(fixture.player().workspace()));
        };
        QVERIFY(saveWith("gravity", "const mine = 42;\n"));
        QVERIFY(printedByCommand({path}).contains("constmine=42;"));
        QVERIFY(saveWith("add-gravity", "const mine = 42;\n"));
        const QString exercise = printedByCommand({path});
        QVERIFY(exercise.contains("Makeitfall") && !exercise.contains("mine"));
    }

    void aPlanPrintsItsItemsInOrder() {
        StepState own = *openStep(*builtInLesson("wall-bounce"), 1);
        own.activity.setText("const mine = 42;\n" + own.activity.text());
        Plan plan{Wording::typed("Tuesday <3")};
        plan.items = {lessonItem(*builtInLesson("gravity"), 3), setUpItem(own),
                      lessonItem(*builtInLesson("add-gravity"))};
        plan.items[1].note = Wording::typed("Work in <b>pairs</b>");
        const QString path = folder_.filePath("tuesday.motionplan");
        QVERIFY(!writeFile(path, test::fileOf(plan)));
        const QString text = printedByCommand({path});
        qsizetype place = 0;
        for (const char* next :
             {"Tuesday<3", "1Twicethetime", "Workin<b>pairs</b>", "constmine=42;", "Exercise:Makeitfall"}) {
            place = text.indexOf(next, place);
            QVERIFY2(place >= 0, next);
        }
        QVERIFY(!text.contains("Fasterandfaster"));
        QVERIFY(!worksheetOf(Plan{}));
    }

    void aBadCallSaysWhy() {
        QVERIFY(printedByCommand({"gravty"}).contains("gravity"));
        QVERIFY(printedByCommand({"gravity", "--paper", "leter"}).contains("letter"));
        QVERIFY(printedByCommand({"nowhere.motionplan"}).contains("nowhere.motionplan"));
        QVERIFY(!QFile::exists(pdf()));
        for (const QString& output : {folder_.filePath("sheet.png"), folder_.filePath("no/such.pdf")}) {
            const test::ProgramRun run = test::runProgram({"worksheet", "add-gravity", "-o", output});
            QCOMPARE(run.status, 2);
            QVERIFY(run.errors.contains(".pdf"));
        }
    }

    void theWindowPrintsByItsShortcut() {
        QFile::remove(pdf());
        const test::WindowFixture fixture("gravity");
        fixture.player().edit([](Activity& activity) { activity.adjust({"gravity", 0.37}); });
        QTest::keyClick(fixture.scene(), Qt::Key_P, Qt::ControlModifier);
        test::settle();
        for (const char* choice : {"withAnswers", "withChanges", "openAfterwards", "saveWorksheet"})
            QTest::keyClick(fixture.find<QAbstractButton>(choice), Qt::Key_Space);
        QVERIFY(!fixture.find<QCheckBox>("openAfterwards")->isChecked());
        test::chooseFile(folder_.filePath("sheet"));
        const QString text = test::pdfText(pdf());
        QVERIFY(text.contains("constgravity=0.37;") && text.contains("Answer:A"));
        QVERIFY(!fixture.window->findChild<QDialog*>("printDialog"));
    }
};

MOTIONLAB_TEST(WorksheetTest)

} // namespace motionlab

#include "worksheet_test.moc"
