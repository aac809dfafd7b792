#include "app/features/work_files.h"
#include "tests/robust/random_user.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QApplication>
#include <QJsonDocument>
#include <QMutex>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace motionlab::test {
namespace {

QMutex warningsLock;
QStringList heardWarnings;

void hearWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    if (type == QtFatalMsg || type == QtInfoMsg)
        fprintf(stderr, "%s\n", qUtf8Printable(text));
    const QMutexLocker lock(&warningsLock);
    // The offscreen platform cannot raise a window or grab the keyboard.
    if (type != QtInfoMsg && !text.startsWith("This plugin does not support"))
        heardWarnings += text;
}

QString takeWarnings() {
    const QMutexLocker lock(&warningsLock);
    return std::exchange(heardWarnings, {}).join('\n');
}

int fromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

bool isSameView(const StepView& a, const StepView& b) {
    const auto plain = [](const StepView& view) {
        const Box window = view.window.value_or(Box());
        return std::tuple(view.overlays, view.plot, view.breakpoints, view.showsRule, view.guess.choice,
                          view.guess.marker, view.guess.revealed, view.guess.truth, window.corner,
                          window.size, view.board);
    };
    return plain(a) == plain(b) &&
           std::ranges::equal(a.drawing, b.drawing, {}, &Stroke::points, &Stroke::points);
}

// The first thing of `before` that `after` lacks, or nothing. A step that was not saved is as its lesson
// gives it.
QString lossBetween(const Workspace& before, const Workspace& after) {
    if (after.current != before.current || after.done != before.done)
        return "the place or the progress";
    for (const auto& [id, lesson] : before.lessons) {
        const LessonState& back = after.lessons.at(id);
        if (back.step != lesson.step)
            return toQString("the place in " + id);
        for (const auto& [number, shown] : lesson.steps) {
            const StepState& was = shown.covered ? *shown.covered : shown;
            const bool isSaved = back.steps.contains(number);
            const StepState is = isSaved ? back.steps.at(number) : *openStep(back.lesson, number);
            const Activity& a = was.activity;
            const Activity& b = is.activity;
            const std::array<std::pair<const char*, bool>, 5> parts{
                {{"text", a.text() == b.text()},
                 {"rule", a.program()->source == b.program()->source},
                 {"lines", *a.lines() == *b.lines()},
                 {"view", isSameView(was.view, is.view)},
                 {"run", !isSaved || a.machine().snapshot() == b.machine().snapshot()}}};
            for (const auto& [part, isBack] : parts) {
                if (!isBack)
                    return toQString(progressKey(*lesson.lesson, number)) + ": " + part;
            }
        }
    }
    return {};
}

QString lossInSaving(const Player& player) {
    const Result<Workspace> work = wholeWorkIn(fileOf(player.workspace()));
    return work ? lossBetween(player.workspace(), *work) : describe(work.problem());
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    // docs/limits.md tells how to play other seeds, and for longer.
    void thousandsOfRandomMovesBreakNothing() {
        const int seed = fromEnvironment("MOTIONLAB_PLAY_SEED", 1);
        const int moves = fromEnvironment("MOTIONLAB_PLAY_MOVES", 2000);
        const bool logs = qEnvironmentVariableIsSet("MOTIONLAB_PLAY_LOG");

        // File dialogs start in the home folder or the current one.
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([current = QDir::currentPath(), home = qgetenv("HOME"),
                                          handler = qInstallMessageHandler(hearWarning)] {
            QDir::setCurrent(current);
            qputenv("HOME", home);
            qInstallMessageHandler(handler);
        });
        QVERIFY(QDir::setCurrent(folder.path()));
        qputenv("HOME", QFile::encodeName(folder.path()));

        WindowFixture fixture("gravity", 1, {1024, 700});
        RandomUser user(fixture, static_cast<quint32>(seed));
        for (int move = 1; move <= moves; ++move) {
            const QString done = QString("Seed %1, move %2, in %3/%4: ")
                                     .arg(seed)
                                     .arg(move)
                                     .arg(toQString(fixture.player().lesson().id))
                                     .arg(fixture.player().activity().stepNumber());
            const QString report = done + user.move();
            if (logs)
                qInfo("%s", qUtf8Printable(report.simplified()));
            const QString trouble = takeWarnings() + (move % 100 == 0 ? lossInSaving(fixture.player()) : "");
            QVERIFY2(trouble.isEmpty(), qUtf8Printable(report + '\n' + trouble));
        }
        // It got around, and no key or click left it stuck in one place.
        QVERIFY(std::ssize(fixture.player().workspace().lessons) > std::min(moves / 200, 10));
        fixture.window.reset();
        settle();
        QCOMPARE(takeWarnings(), QString());
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void whateverWasDoneIsThereAfterARestart() {
        const QTemporaryDir shelf;
        std::optional<Workspace> left;
        const int first = 10 * fromEnvironment("MOTIONLAB_PLAY_SEED", 1);
        for (int seed = first; seed < first + 6; ++seed) {
            WindowFixture fixture("gravity", 1, {1024, 700});
            fixture.window->files().startAutosave(shelf.path());
            QCOMPARE(told(fixture), "");
            QCOMPARE(left ? lossBetween(*left, fixture.player().workspace()) : "", "");
            // Lines have the most fields to type in.
            const SharedLesson editor = *builtInLesson("intersections");
            fixture.window->openLesson(editor, 1 + seed % editor->stepCount());
            RandomUser user(fixture, static_cast<quint32>(seed));
            for (int move = 0; move < 150; ++move)
                user.move();
            fixture.window->close();
            settle();
            left = fixture.player().workspace();
        }
    }

    // Qt restyles from a list of all widgets that it made beforehand, and crashes on one that has gone.
    void noWidgetIsDeletedWhileQtRestyles() {
        int deletedInRestyling = 0;
        int deletedLater = 0;
        QObject listener;
        const WindowFixture fixture("wall-bounce", 1, {2000, 1000});
        for (QWidget* widget : fixture.window->findChildren<QWidget*>()) {
            connect(widget, &QObject::destroyed, &listener,
                    [&] { ++(qApp->styleSheet().isEmpty() ? deletedInRestyling : deletedLater); });
        }
        setTheme({ThemeKind::Light, 2});
        settle();
        QCOMPARE(deletedInRestyling, 0);
        QVERIFY(deletedLater > 0);
    }
};

MOTIONLAB_TEST(RandomPlayTest)

} // namespace motionlab::test

#include "random_play_test.moc"
