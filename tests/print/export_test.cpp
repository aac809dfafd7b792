#include "tests/print/read_pdf.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/export/picture.h"
#include "ui/session/storage/storage.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/stage/scene.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace motionlab {

class ExportTest : public QObject {
    Q_OBJECT

    struct Svg {
        bool wellFormed = false;
        std::map<QString, int> elements;
        QStringList texts;

        int shapes() {
            return elements["circle"] + elements["ellipse"] + elements["path"] + elements["polyline"];
        }
    };

    QTemporaryDir folder_;

    QString exported(const test::WindowFixture& fixture, const QString& name) {
        const QString path = folder_.filePath(name);
        const auto paint = [&](QPainter& painter) {
            fixture.window->stage().scene().paintStage(painter, {0, 0, 1600, 1200}, {});
        };
        return writeFile(path, pictureBytes(path, {1600, 1200}, "Tom & <Jerry>", paint)) ? QString() : path;
    }

    static Svg readSvg(const QString& path) {
        QFile file(path);
        Svg svg;
        if (!file.open(QIODevice::ReadOnly))
            return svg;
        QXmlStreamReader reader(&file);
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString name = reader.name().toString();
            ++svg.elements[name];
            if (name == "text" || name == "title")
                svg.texts << reader.readElementText();
        }
        svg.wellFormed = !reader.hasError();
        return svg;
    }

private slots:
    void initTestCase() {
        if (!test::hasPoppler())
            QSKIP("Poppler's pdftotext is not installed.");
    }

    void tenThousandDiscsAreShapes() {
        const test::WindowFixture fixture(test::makeLesson(
            "[lesson]\nchapter = motion\n[discs]\neach = b of balls\nat = b.pos\nradius = 3\n[step all]\n",
            "let balls = [];\nfor (let i = 0; i < 10000; i++)\n"
            "  balls.push({pos: vec(random(10, 630), random(10, 470))});\n"));
        Svg svg = readSvg(exported(fixture, "discs.svg"));
        QVERIFY(svg.wellFormed);
        QVERIFY(svg.shapes() >= 10000);
        QCOMPARE(svg.elements["image"], 0);
        QVERIFY(!test::pdfHasBitmaps(exported(fixture, "discs.pdf")));
    }

    void manyLinesAreShapes() {
        const test::WindowFixture fixture("intersections");
        Lines lines;
        lines.reserve(10000);
        for (int i = 0; i < 10000; ++i) {
            const Vec2 start{i % 100 * 6.0, std::floor(i / 100.0) * 5};
            lines.push_back({start, start + Vec2{4, 3}});
        }
        QVERIFY(fixture.window->lineTools().setLines(lines));
        fixture.window->lineTools().showAll();
        Svg svg = readSvg(exported(fixture, "lines.svg"));
        QVERIFY(svg.wellFormed);
        QVERIFY(svg.shapes() >= 10000);
        QCOMPARE(svg.elements["image"], 0);
        QVERIFY(!test::pdfHasBitmaps(exported(fixture, "lines.pdf")));
    }

    void aLinesNameStaysText() {
        const test::WindowFixture fixture("intersections");
        Lines lines = fixture.window->lineTools().lines();
        lines[0].name = "<a>&\"b\"";
        lines[1].name = "重力\x01一方";
        QVERIFY(fixture.window->lineTools().setLines(lines));
        Svg svg = readSvg(exported(fixture, "names.svg"));
        QVERIFY(svg.wellFormed);
        QVERIFY(svg.texts.contains("<a>&\"b\"") && svg.texts.contains("Tom & <Jerry>"));
        QCOMPARE(svg.elements["a"], 0);
        const QString text = test::pdfText(exported(fixture, "names.pdf"));
        QVERIFY(text.contains("<a>&\"b\"") && text.contains("重力") && text.contains("一方"));
    }

    void kanjiThatAreAlsoRadicalsReadBackInEveryFont() {
        const QString kanji =
            "一二人入八力十口土大女子小山工己心戸手文方日月木止水火片牛犬玉生用田白目石示立竹米糸"
            "耳自色行見角言谷足身車里金長門雨青非面音風飛食首馬骨高魚鳥麦黄黒鼻歯竜亀西母民斉鬼";
        const QString path = folder_.filePath("kanji.pdf");
        for (const QFont& font : {textFont(), textFont(1, true), codeFont()}) {
            QVERIFY(!writeFile(path, pictureBytes(path, {2000, 100}, {}, [&](QPainter& painter) {
                                   painter.setFont(font);
                                   painter.drawText(QPointF(10, 50), kanji);
                               })));
            QCOMPARE(test::pdfText(path), kanji);
        }
    }

    void theMenuExportsByTheNamesEnding() {
        const test::WindowFixture fixture("gravity");
        test::chooseFile(fixture, "exportStage", folder_.filePath("g = 9.8"));
        QCOMPARE(QImage(folder_.filePath("g = 9.8.png")).size(), QSize(1600, 1200));
        test::chooseFile(fixture, "exportStage", folder_.filePath("stage.pdf"));
        QVERIFY(test::pdfText(folder_.filePath("stage.pdf")).contains("frame0"));
    }

    void aCopyShowsTheStageAsItIs() {
        const test::WindowFixture fixture(test::makeLesson(
            "[lesson]\nchapter = motion\n[circle]\nat = vec(x, 120)\nradius = 40\ncolour = force\nfill = 1\n[step all]\n",
            "const x = 160;\n"));
        QTest::keyClick(fixture.scene(), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage image = QGuiApplication::clipboard()->image();
        QCOMPARE(image.pixelColor(image.width() / 4, image.height() / 4), colours().tint(Tint::Force));
        QCOMPARE(image.pixelColor(image.width() / 2, image.height() / 2), colours().stage);
    }
};

MOTIONLAB_TEST(ExportTest)

} // namespace motionlab

#include "export_test.moc"
