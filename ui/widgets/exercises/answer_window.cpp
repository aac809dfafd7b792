#include "ui/widgets/exercises/answer_window.h"

#include "ui/paint/text/highlighter.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/markdown.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace motionlab {

AnswerWindow::AnswerWindow(const Task& task, double size, QWidget* parent) : QDialog(parent) {
    setObjectName("answerWindow");
    auto* explanation = new PassageLabel("answerExplanation", this);
    auto* code = new QPlainTextEdit(toQString(task.answer->source).trimmed());
    code->setObjectName("answerCode");
    code->setReadOnly(true);
    code->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    new Highlighter(code->document(), task.lesson);
    auto* copy = new QPushButton;
    copy->setObjectName("copyAnswer");
    auto* dismiss = new QPushButton;
    dismiss->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(copy);
    buttons->addWidget(dismiss);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::normal);
    column->addWidget(explanation);
    column->addWidget(code, 1);
    column->addLayout(buttons);

    connect(copy, &QPushButton::clicked, this,
            [code] { QGuiApplication::clipboard()->setText(code->toPlainText()); });
    connect(dismiss, &QPushButton::clicked, this, &QDialog::close);
    const auto refresh = [=, this, lesson = task.lesson, step = task.step] {
        setWindowTitle(tr("Worked answer: %1").arg(titleOf(*lesson)));
        explanation->setPassage(textOf(*lesson).passage(lesson->steps[step].id + "/answer").markdown, *lesson,
                                size);
        code->setFont(codeFont(size));
        code->setAccessibleName(tr("Worked answer"));
        copy->setText(tr("Copy"));
        dismiss->setText(tr("Close"));
    };
    onLanguageChange(this, refresh);
    onThemeChange(this, refresh);

    const QFontMetrics metrics(codeFont(size));
    resize(metrics.horizontalAdvance('m') * 56,
           std::min(metrics.lineSpacing() * (code->blockCount() + 9), parent->window()->height() * 17 / 20));
}

} // namespace motionlab
