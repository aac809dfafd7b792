#include "app/features/features.h"
#include "app/features/work_files.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/authoring/new_lesson.h"
#include "ui/session/player/library.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/text/language.h"
#include "ui/widgets/authoring/lesson_editor.h"
#include "ui/widgets/common/actions.h"

#include <QDockWidget>
#include <QMenu>

namespace motionlab {
namespace {

// Puts the lesson editor beside the window's own panels, which show the result.
class Writing : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Writing)

public:
    Writing(MainWindow& window, WorkFiles& files) : QObject(&window), window_(window), files_(files) {
        QAction* edit = makeAction(
            &window, "editLesson", [] { return tr("Edit this les&son"); }, [this] { open(); });
        window.menu(MainWindow::Menu::Teach)
            ->addActions({makeAction(
                              &window, "newLesson", [] { return tr("New lesson &from this"); },
                              [this] { makeLesson(); }),
                          edit});
        const auto follow = [edit, &player = window.player()] {
            const Sketchbook& book = player.workspace().sketchbook;
            edit->setEnabled(!isBuiltIn(player.lesson()) && !player.showsGuest() && player.help().answers &&
                             (!book.isOpen || showsStepSketch(book, player.activity())));
        };
        connect(&window.player(), &Player::progressChanged, edit, follow);
        connect(&window.player(), &Player::sketchesChanged, edit, follow);
        follow();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize && dock_->isVisible())
            place();
        if (event->type() == QEvent::Close && dock_->isVisible())
            editor_->apply();
        return false;
    }

private:
    void makeLesson() {
        Player& player = window_.player();
        player.finishTyping();
        const Result<SharedLesson> lesson = lessonFromStage(player);
        if (const std::optional<Problem> problem =
                lesson ? lackOfRoom(player.workspace(), **lesson) : lesson.problem())
            return window_.tell(describe(*problem), true);
        window_.openLesson(*lesson);
        if (player.activity().sharedLesson() == *lesson)
            open();
    }

    void open() {
        if (!dock_)
            build();
        place();
        dock_->show();
        editor_->edit();
    }

    void build() {
        dock_ = new QDockWidget(&window_);
        dock_->setFeatures({});
        dock_->setTitleBarWidget(new QWidget);
        dock_->toggleViewAction()->setVisible(false);
        dock_->setWidget(editor_ = new LessonEditor(window_.player(), files_.lessonFolders()));
        window_.installEventFilter(this);
        connect(editor_, &LessonEditor::closeRequested, dock_, &QWidget::hide);
        connect(editor_, &LessonEditor::homeworkRequested, this, [this] {
            const SharedLesson lesson = window_.player().activity().sharedLesson();
            files_.plans().edit({Wording::typed(titleOf(*lesson)),
                                 lesson->minutes,
                                 {lessonItem(lesson)},
                                 Player::Help{.answers = false}},
                                {});
        });
    }

    void place() {
        const bool isUnder = isUpright(window_.size());
        const Qt::DockWidgetArea area = isUnder ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea;
        if (window_.dockWidgetArea(dock_) == area)
            return;
        window_.addDockWidget(area, dock_);
        window_.resizeDocks({dock_}, {isUnder ? window_.height() * 2 / 5 : 25 * textFont().pixelSize()},
                            isUnder ? Qt::Vertical : Qt::Horizontal);
    }

    MainWindow& window_;
    WorkFiles& files_;
    QDockWidget* dock_ = nullptr;
    LessonEditor* editor_ = nullptr;
};

} // namespace

void installWriting(MainWindow& window, WorkFiles& files) {
    new Writing(window, files);
}

} // namespace motionlab
