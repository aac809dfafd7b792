#include "core/math/random.h"
#include "core/sketch/run.h"
#include "tests/sketch/sketch_support.h"
#include "tests/sketchbook/sketch_rig.h"
#include "ui/session/sketches/ready_made.h"

#include <QAbstractButton>
#include <QTreeWidget>

namespace motionlab::test {
namespace {

// A line goes, or is doubled, or a word becomes another of the text's.
std::string mutated(const std::string& text, Random& random) {
    static const QRegularExpression word(R"(\w+)");
    QStringList lines = toQString(text).split('\n');
    const int line = random.below(static_cast<int>(lines.size()));
    const auto wordsIn = [](const QString& code) {
        QStringList words{"int"};
        for (const QRegularExpressionMatch& match : word.globalMatch(code))
            words += match.captured();
        return words;
    };
    const auto oneOf = [&random](const QStringList& words) {
        return words[random.below(static_cast<int>(words.size()))];
    };
    const QString old = oneOf(wordsIn(lines[line]));
    const QString other = oneOf(wordsIn(toQString(text)));
    switch (random.below(4)) {
    case 0: lines.removeAt(line); break;
    case 1: lines.insert(line, lines[line]); break;
    case 2: lines[line].replace(old, other); break;
    default:
        lines.replaceInStrings(QRegularExpression("\\b" + old + "\\b"),
                               random.below(2) == 0 ? old + '2' : other);
    }
    return lines.join('\n').toStdString();
}

void actAtRandom(SketchRig& app, Random& random) {
    const auto pointIn = [&random](const QWidget& widget) {
        return QPoint(random.below(widget.width()), random.below(widget.height()));
    };
    QList<QAbstractButton*> buttons = app.window->centralWidget()->findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) {
        return !button->isVisible() || button->objectName().startsWith("open");
    });
    const int choice = app.isShown("sketchCanvas") ? random.below(10) : 0;
    if (choice < 2) {
        QTest::mouseClick(buttons[random.below(static_cast<int>(buttons.size()))], Qt::LeftButton);
    } else if (choice < 4) {
        const QStringList names{"sketchCanvas", "scrubber", "inspector", "ruleEditor", "colour0", "graph"};
        const QString& name = names[random.below(static_cast<int>(names.size()))];
        QWidget* target = app.shown(app.isShown(name) ? name : "ruleEditor");
        const auto* area = qobject_cast<QAbstractScrollArea*>(target);
        target = area ? area->viewport() : target;
        const QPoint end = pointIn(*target);
        QTest::mousePress(target, Qt::LeftButton, {}, end - QPoint(random.below(2) * 30, 0));
        SketchRig::hover(target, end, Qt::LeftButton);
        QTest::mouseRelease(target, Qt::LeftButton, {}, end);
    } else if (choice < 6) {
        const QStringList typing{"1", "\b", "\r", " ", "print(1);", "}", "// ", "-"};
        QTest::keyClicks(&app.editor(), typing[random.below(static_cast<int>(typing.size()))]);
    } else if (choice < 8) {
        const std::array keys{QKeyCombination(Qt::Key_F10),
                              Qt::SHIFT | Qt::Key_F10,
                              QKeyCombination(Qt::Key_F9),
                              Qt::CTRL | Qt::Key_Z,
                              Qt::ALT | Qt::Key_Up,
                              Qt::CTRL | Qt::Key_R,
                              Qt::CTRL | Qt::SHIFT | Qt::Key_F};
        const QKeyCombination key = keys[random.below(keys.size())];
        QTest::keyClick(app.window.get(), key.key(), key.keyboardModifiers());
    } else {
        app.run(random.below(15));
    }
    for (QWidget* open : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (open)
            open->close();
    app.window->activateWindow();
    settle();
}

} // namespace

class RandomSketchingTest : public QObject {
    Q_OBJECT

private slots:
    // Whatever the edit, a refused one changes nothing, and the frames from before a taken one stay as they
    // were.
    void editsNeverSpoilARun() {
        Random random(qEnvironmentVariableIntValue("MOTIONLAB_PLAY_SEED"));
        int kept = 0;
        for (SketchWork work : gallery()) {
            sketch::Setup setup = sketch::setupFor(work.source);
            setup.workShare = 0.002;
            sketch::Run run(*sketch::Version::of(work.source, setup));
            for (int turn = 0; turn < 30; ++turn) {
                run.advance({});
                run.advance({});
                const int frame = run.frame();
                const QImage now = sketch::pictureOf(run.machine());
                run.seek(frame - 1);
                const QImage before = sketch::pictureOf(run.machine());
                run.seek(frame);
                const bool isReplayed = run.machine().isStill();
                sketch::Source source = work.source;
                source.files[0].text = mutated(source.files[0].text, random);
                const Result<sketch::SharedVersion> version = sketch::Version::of(source, setup);
                const Result<bool> edit = version ? run.edit(*version, setup.workShare) : version.problem();
                run.endEditing();
                QVERIFY(edit || (run.frame() == frame && sketch::pictureOf(run.machine()) == now));
                if (edit && *edit && frame > 1 && !isReplayed) {
                    ++kept;
                    work.source = source;
                    const QImage edited = sketch::pictureOf(run.machine());
                    run.seek(frame - 1);
                    QVERIFY(sketch::pictureOf(run.machine()) == before);
                    run.seek(frame);
                    QVERIFY(sketch::pictureOf(run.machine()) == edited);
                }
            }
        }
        QVERIFY(kept > 100);
    }

    void whateverIsDoneTheEditorAndTheSavedWorkAgree() {
        Random random(qEnvironmentVariableIntValue("MOTIONLAB_PLAY_SEED"));
        SketchRig app;
        for (int turn = 0; turn < 400; ++turn) {
            if (!app.book().isOpen)
                showSketch(app.player(), 0);
            actAtRandom(app, random);
            if (app.isShown("sketchCanvas"))
                QCOMPARE(std::ranges::count(app.work().source.files, app.editor().code().toStdString(),
                                            &sketch::SourceFile::text),
                         1);
        }
        const Result<Workspace> saved = wholeWorkIn(fileOf(app.player().workspace()));
        QVERIFY(saved && !saved->sketchbook.sketches.empty());
        QVERIFY(std::ranges::equal(saved->sketchbook.sketches, app.book().sketches, {}, &SketchWork::source,
                                   &SketchWork::source));
    }
};

MOTIONLAB_TEST(RandomSketchingTest)

} // namespace motionlab::test

#include "random_sketching_test.moc"
