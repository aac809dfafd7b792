#include "ui/widgets/plans/teacher_notes.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/markdown.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace motionlab {

TeacherNotes::TeacherNotes(const Player& player, QWidget* parent) : QDialog(parent) {
    auto* title = new QLabel;
    title->setObjectName("notesTitle");
    title->setProperty("role", "title");
    title->setTextFormat(Qt::PlainText);
    title->setWordWrap(true);
    auto* notes = new PassageLabel("notesText");
    auto* scroller = new QScrollArea;
    scroller->setWidget(notes);
    scroller->setWidgetResizable(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addWidget(scroller, 1);

    const auto showLesson = [this, &player, title, notes, scroller] {
        const Lesson& lesson = player.lesson();
        const std::string& written = textOf(lesson).passage("notes").markdown;
        setWindowTitle(tr("Teacher's notes"));
        scroller->setAccessibleName(windowTitle());
        title->setText(tr("%1 (%2 min)").arg(titleOf(lesson), QString::number(lesson.minutes)));
        notes->setPassage(written.empty() ? tr("There are no notes for this one.").toStdString() : written,
                          lesson);
    };
    connect(&player, &Player::opened, this, showLesson);
    onLanguageChange(this, showLesson);
    onThemeChange(this, showLesson);
    resize(QSize(36, 28) * textFont().pixelSize());
}

} // namespace motionlab
