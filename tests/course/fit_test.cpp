#include "app/window/floor_plan.h"
#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/text/formulas.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_editor.h"
#include "ui/widgets/common/markdown.h"
#include "ui/widgets/lines/board_commands.h"
#include "ui/widgets/lines/line_inspector.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/panels/controls_panel.h"
#include "ui/widgets/panels/step_panel.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTextBlock>

namespace motionlab {
namespace {

bool isWhollyInView(const QWidget& widget) {
    return widget.visibleRegion().boundingRect() == widget.rect();
}

bool breaksAFormula(const QTextDocument& document) {
    static const QRegularExpression besideASign("[\\w)] ?[=+×÷] ?\n|\n[=+×÷] [\\w(]|\\([-−\\d.]+, \n");
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (int row = 1; row < block.layout()->lineCount(); ++row) {
            const int start = block.layout()->lineAt(row).textStart();
            const auto isCodeBefore = [&](int place) {
                QTextCursor cursor(block);
                cursor.setPosition(block.position() + place);
                return isCode(cursor.charFormat());
            };
            if (block.text()[start - 1] != QChar::LineSeparator &&
                ((isCodeBefore(start) && isCodeBefore(start + 1)) ||
                 block.text().insert(start, '\n').contains(besideASign)))
                return true;
        }
    }
    return false;
}

// Whether the window goes on laying itself out, or painting, when it is left alone.
bool isRestless() {
    struct Watcher : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            saw = saw || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Paint;
            return false;
        }
        bool saw = true;
    } watcher;
    qApp->installEventFilter(&watcher);
    for (int round = 0; round < 10 && std::exchange(watcher.saw, false); ++round)
        QCoreApplication::processEvents();
    return watcher.saw;
}

// Goes through the steps in one window, and notes whatever a learner would have to scroll or squint for.
class Walker {
public:
    explicit Walker(QSize size)
        : app("gravity", 1, size), size_(size), stage_(app.window->stage().geometry()) {}

    void visit(const SharedLesson& lesson, int step) {
        QVERIFY(!app.player().open(lesson, step));
        app.runFrames(12);
        look("");
        const QImage stage = app.scene()->grab().toImage();
        QSet<QRgb> shades;
        for (int y = 0; y < stage.height(); y += 5) {
            for (int x = 0; x < stage.width(); x += 5)
                shades.insert(stage.pixel(x, y));
        }
        require(shades.size() > 5, "the stage is blank");
        if (app.find<QWidget>("openWorking")->isVisible() && app.player().step().taught < Taught::All) {
            app.click("openWorking");
            look("working");
            QVERIFY(!app.player().open(lesson, step));
        }
        if (app.player().step().goal)
            attempt(*app.player().step().goal);
        if (app.player().step().prediction)
            guessWrongly(*app.player().step().prediction);
    }

    void visit(const Board& board) {
        QVERIFY(openBoard(app.window->lineTools(), board));
        for (const char* view : {"vectors", "algebra"}) {
            test::settle();
            app.click(view);
            look(view);
        }
    }

    test::WindowFixture app;
    QStringList faults;

private:
    void attempt(const Goal& goal) {
        for (const auto* hint = app.find<QWidget>("hint"); hint->isVisible();) {
            app.click("hint");
            look("hint");
        }
        app.player().reset();
        app.player().edit([&](Activity& activity) { perform(goal.solution, activity); });
        look("done");
    }

    void guessWrongly(const Prediction& prediction) {
        if (prediction.choices.empty())
            QTest::mouseClick(app.scene(), Qt::LeftButton, {}, {9, 9});
        else
            app.click(prediction.answer == 1 ? "choice2" : "choice1");
        app.click("runPrediction");
        app.player().seek(app.player().activity().run().lastFrame());
        look("wrong");
    }

    void require(bool holds, const QString& fault) {
        if (!holds && !faults.contains(where_ + ": " + fault))
            faults << where_ + ": " + fault;
    }

    void look(const QString& moment) {
        test::settle();
        where_ = QString("%1-%2-%3")
                     .arg(toQString(app.player().lesson().id))
                     .arg(app.player().activity().stepNumber())
                     .arg(toQString(app.player().step().id)) +
                 (moment.isEmpty() ? moment : '.' + moment);
        require(app.window->size() == size_ &&
                    (app.player().lesson().isBoard || app.window->stage().geometry() == stage_),
                "the stage has moved");
        if (const auto* working = app.window->findChild<LineInspector*>(); working && working->isVisible())
            require(working->verticalScrollBar()->maximum() == 0,
                    QString("the working scrolls by %1").arg(working->verticalScrollBar()->maximum()));
        require(app.player().activity().stepNumber() > 1 || !isRestless(), "it never comes to rest");
        require(isWhollyInView(*app.find<QWidget>("next")), "Next is out of view");
        for (const QWidget* panel :
             QWidgetList{app.window->findChild<StepPanel*>(), app.window->findChild<ControlsPanel*>()}) {
            const int hidden =
                panel->isVisible() ? panel->findChild<QScrollArea*>()->verticalScrollBar()->maximum() : 0;
            require(hidden == 0,
                    QString("%1 scrolls by %2").arg(panel->metaObject()->className()).arg(hidden));
        }
        // What has been typed may wrap, and is the learner's to scroll.
        if (moment != "done")
            lookAtTheRule();
        for (const QWidget* widget : app.window->centralWidget()->findChildren<QWidget*>()) {
            if (widget->isVisible())
                lookAt(*widget);
        }
        if (const QString folder = qEnvironmentVariable("MOTIONLAB_PICTURES"); !folder.isEmpty())
            QVERIFY(app.window->grab().save(QString("%1/%2-%3-%4.png")
                                                .arg(folder, languageCode(language()))
                                                .arg(size_.width())
                                                .arg(where_),
                                            nullptr, 85));
    }

    void lookAtTheRule() {
        const auto* editor = app.find<RuleEditor>("ruleEditor");
        for (int line = 0; editor->isVisible() && line < std::ssize(editor->notes()); ++line) {
            if (editor->notes()[line].relevance == Relevance::Discussed)
                require(editor->isShown(line) && editor->lineRect(line).top() >= -2 &&
                            editor->lineRect(line).bottom() <= editor->viewport()->height() + 2,
                        "a line under discussion is out of view");
        }
    }

    void lookAt(const QWidget& widget) {
        if (const auto* passage = dynamic_cast<const PassageLabel*>(&widget))
            require(!breaksAFormula(passage->document()), "a formula is broken in " + widget.objectName());
        else if (const auto* label = qobject_cast<const QLabel*>(&widget); label && !label->wordWrap())
            require(label->sizeHint().width() <= label->width(),
                    "this is cut off: " + label->text().right(90));
        const bool isControl =
            qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QSlider*>(&widget) ||
            qobject_cast<const QLineEdit*>(&widget) || qobject_cast<const QComboBox*>(&widget);
        if (!isControl)
            return;
        require(isWhollyInView(widget), "a control is out of view");
        if (isUpright(size_))
            require(std::min(widget.width(), widget.height()) >= 44,
                    widget.objectName() + " is too small for a finger");
    }

    QSize size_;
    QRect stage_;
    QString where_;
};

} // namespace

// With MOTIONLAB_PICTURES set to a folder, the walk leaves a picture of each step there.
class FitTest : public QObject {
    Q_OBJECT

private slots:
    void theStageComesFirst() {
        const test::WindowFixture app("gravity", 1, {1366, 768});
        const QSize beside = app.window->stage().size();
        QVERIFY(app.find<QWidget>("lessons")->isVisible());
        QVERIFY(beside.width() >= 700 && beside.height() >= 525);
        app.click("showSidebar");
        QVERIFY(!app.find<QWidget>("lessons")->isVisible());
        QVERIFY(app.window->stage().width() > beside.width() &&
                app.window->stage().height() > beside.height());
    }

    void onAChromebooksPageTheSlidersMakeRoomForTheCoordinates() {
        Walker walker({1366, 633});
        walker.visit(*builtInLesson("intersections"), 1);
        QCOMPARE(walker.faults, QStringList());
    }

    void everyStepFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("japanese");
        for (const QSize size : {QSize(1366, 768), QSize(1024, 700), QSize(768, 1024)}) {
            QTest::addRow("en-%d", size.width()) << size << false;
            QTest::addRow("ja-%d", size.width()) << size << true;
        }
    }

    void everyStepFits() {
        QFETCH(QSize, size);
        QFETCH(bool, japanese);
        Walker walker(size);
        setLanguage(japanese ? Language::Japanese : Language::English);
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; step <= lesson->stepCount(); ++step)
                walker.visit(lesson, step);
        }

        walker.visit(boardLesson(1), 1);
        for (const Board& board : readyMadeBoards())
            walker.visit(board);
        for (const QString& fault : std::as_const(walker.faults))
            qInfo().noquote() << fault;
        QCOMPARE(walker.faults.size(), 0);
    }
};

MOTIONLAB_TEST(FitTest)

} // namespace motionlab

#include "fit_test.moc"
