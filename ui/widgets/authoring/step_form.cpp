#include "ui/widgets/authoring/step_form.h"

#include "core/lesson/script.h"
#include "core/sim/sketch_step.h"
#include "ui/paint/text/passage_pictures.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace motionlab {

using DraftTask = LessonDraft::Task;

namespace {

constexpr int mostLines = 8;

QStringList textsIn(const QList<QLineEdit*>& fields) {
    QStringList texts;
    std::ranges::transform(fields, std::back_inserter(texts), &QLineEdit::text);
    return texts;
}

QStringList namesForGoal(const Player& player) {
    std::vector<std::string> names = player.columns();
    if (player.lesson().constructs)
        std::ranges::transform(player.lesson().definitions, std::back_inserter(names),
                               &rule::Definition::name);
    if (const std::string& file = player.step().sketchFile; !file.empty()) {
        if (const Result<sketch::SharedProgram> program = sketch::compile(sketchIn(player.lesson(), file)))
            names = sketch::Machine(*program, {}).names();
    }
    QStringList listed;
    std::ranges::transform(names, std::back_inserter(listed), toQString);
    return listed;
}

} // namespace

StepForm::StepForm(LessonDraft& draft, const Player& player)
    : draft_(draft), columns_(new QVBoxLayout(this)) {
    setObjectName("scrolled");
    columns_->setContentsMargins(0, 0, spacing::tight, 0);
    beginColumn();
    addTitle();
    addText();
    column_->addStretch();
    beginColumn();
    addTask(player);
    const DraftTask task = draft.task();
    if (task == DraftTask::Goal) {
        addGoal(player);
    } else if (task != DraftTask::None) {
        addPassage("question", tr("Question"), 2);
        if (task != DraftTask::Place)
            addChoices();
        if (task != DraftTask::Question)
            addFrames();
        addPassage("reason", tr("Why, shown with the answer"), 2);
    }
    if (!draft.passage("wrong").isEmpty())
        addPassage("wrong", tr("What each wrong answer is told"), 3);
    column_->addStretch();
}

void StepForm::beginColumn() {
    column_ = new QVBoxLayout;
    column_->setSpacing(2);
    columns_->addLayout(column_);
}

void StepForm::setSideBySide(bool sideBySide) {
    columns_->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    columns_->setSpacing(sideBySide ? spacing::wide : 0);
    columns_->setStretch(0, sideBySide ? 1 : 0);
    columns_->setStretch(1, 1);
}

void StepForm::focusTitle() {
    title_->setFocus();
    title_->selectAll();
}

QWidget* StepForm::focusTask() {
    kinds_->setFocus();
    return kinds_;
}

void StepForm::addField(const std::string& name, const QString& label, QWidget* field) {
    auto* caption = new QLabel(label);
    caption->setProperty("role", "heading");
    caption->setWordWrap(true);
    field->setObjectName("write:" + toQString(name));
    field->setAccessibleName(label);
    QLabel* finding = findings_[name] = new QLabel;
    finding->setObjectName("finding:" + toQString(name));
    finding->setTextFormat(Qt::PlainText);
    finding->setWordWrap(true);
    finding->setMinimumWidth(1);
    finding->setStyleSheet("color: " + colours().bad.name());
    column_->addSpacing(spacing::tight);
    for (QWidget* part : QWidgetList{caption, field, finding})
        column_->addWidget(part);
    finding->hide();
}

QPlainTextEdit* StepForm::addPassage(const std::string& part, const QString& label, int lines) {
    const bool isList = part == "hints";
    auto* field = new QPlainTextEdit(isList ? draft_.items(part).join('\n') : draft_.passage(part));
    field->setTabChangesFocus(true);
    const QFontMetrics type(textFont());
    const int written =
        type.boundingRect(0, 0, 21 * textFont().pixelSize(), 0, Qt::TextWordWrap, field->toPlainText())
            .height();
    field->setFixedHeight(std::clamp(written, lines * type.lineSpacing(), mostLines * type.lineSpacing()) +
                          spacing::wide);
    connect(field, &QPlainTextEdit::textChanged, this, [=, this] {
        isList ? draft_.setItems(part, field->toPlainText().split('\n'))
               : draft_.setPassage(part, field->toPlainText());
        emit edited();
    });
    addField(part.empty() ? "text" : part, label, field);
    return field;
}

void StepForm::addTitle() {
    title_ = new QLineEdit(toQString(draft_.words().passage(draft_.step).title));
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& title) {
        draft_.setStepTitle(title);
        emit edited();
    });
    addField("title", tr("This step's title"), title_);
}

void StepForm::addText() {
    text_ = addPassage({}, tr("Text"), draft_.task() == DraftTask::None ? mostLines : 3);
    const auto addPicture = [this](const Result<File>& file) {
        const QByteArray png = file ? pictureForLesson(file->bytes) : QByteArray();
        if (png.isEmpty())
            emit told(file ? tr("This is not a picture that can be read. Use a PNG, JPEG or SVG file.")
                           : describe(file.problem()));
        else
            insertParagraph(draft_.addPicture(png), {}, {});
    };
    auto* picture = new QPushButton(tr("Add a picture"));
    picture->setObjectName("addPicture");
    connect(picture, &QPushButton::clicked, this,
            [this, addPicture] { askPicture(this, tr("Add a picture"), addPicture); });
    auto* formula = new QPushButton(tr("Add a formula"));
    formula->setObjectName("addFormula");
    connect(formula, &QPushButton::clicked, this,
            [this] { insertParagraph("```formula\n", "y = y_0 + 1/2 g t^2", "\n```"); });
    column_->addLayout(rowOf({picture, formula, nullptr}));
    auto* help = new QLabel(tr("In a formula, type %1").arg("a/b, x^2, v_0, sqrt(x), pi, theta, <="));
    help->setProperty("role", "muted");
    help->setTextFormat(Qt::PlainText);
    help->setWordWrap(true);
    column_->addWidget(help);
    const auto offerHelp = [this, help] { help->setVisible(text_->toPlainText().contains("```formula")); };
    connect(text_, &QPlainTextEdit::textChanged, help, offerHelp);
    offerHelp();
}

// After the paragraph that the cursor is in, or at the end if it has not been put anywhere.
void StepForm::insertParagraph(const QString& before, const QString& selected, const QString& after) {
    QTextCursor cursor = text_->textCursor();
    const QString text = text_->toPlainText();
    const qsizetype gap = cursor.atStart() ? -1 : text.indexOf("\n\n", cursor.position());
    cursor.setPosition(static_cast<int>(gap < 0 ? text.size() : gap));
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + before + selected + after);
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::MoveAnchor,
                        static_cast<int>(after.size()));
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor,
                        static_cast<int>(selected.size()));
    text_->setTextCursor(cursor);
    text_->setFocus();
}

void StepForm::addTask(const Player& player) {
    kinds_ = new QComboBox;
    kinds_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto offer = [&](DraftTask task, const QString& text, bool fits) {
        if (fits || task == draft_.task())
            kinds_->addItem(text, static_cast<int>(task));
    };
    const bool hasSketch = !player.step().sketchFile.empty();
    offer(DraftTask::None, tr("Only read and watch"), true);
    offer(DraftTask::Question, tr("Answer a multiple-choice question"), true);
    offer(DraftTask::Prediction, tr("Predict, then run it and see"), hasSketch || player.moves());
    offer(DraftTask::Place, tr("Predict a place on the stage"), player.lesson().body && player.moves());
    offer(DraftTask::Goal, tr("Reach a goal"), true);
    kinds_->setCurrentIndex(kinds_->findData(static_cast<int>(draft_.task())));
    connect(kinds_, &QComboBox::currentIndexChanged, this, [this] {
        emit rearranging();
        draft_.setTask(static_cast<DraftTask>(kinds_->currentData().toInt()));
        emit taskChanged();
    });
    addField("task", tr("What students do"), kinds_);
}

void StepForm::addChoices() {
    const QStringList written = draft_.items("choices");
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    column->setSpacing(2);
    auto* answer = new QButtonGroup(rows);
    QList<QLineEdit*> fields;
    std::multimap<int, QLayout*> rowsAsShown;
    const QStringList order = toQString(draft_.section().value("order")).split(' ', Qt::SkipEmptyParts);
    for (int index = 0; index < std::max<qsizetype>(4, written.size()); ++index) {
        const auto shownAt = static_cast<int>(order.indexOf(QString::number(index + 1)));
        const int place = shownAt < 0 ? index : shownAt;
        const QChar letter(u'A' + place);
        auto* isRight = new QRadioButton;
        isRight->setObjectName(QString("write:right%1").arg(index + 1));
        isRight->setAccessibleName(tr("%1 is right").arg(letter));
        isRight->setChecked(draft_.section().value("answer") == std::to_string(index + 1));
        answer->addButton(isRight, index);
        fields += new QLineEdit(written.value(index));
        fields.last()->setObjectName(QString("write:choice%1").arg(index + 1));
        fields.last()->setPlaceholderText(tr("Choice %1").arg(letter));
        fields.last()->setAccessibleName(fields.last()->placeholderText());
        rowsAsShown.emplace(place, rowOf({isRight, fields.last()}));
    }
    for (const auto& [place, row] : rowsAsShown)
        column->addLayout(row);
    const auto take = [this, fields, answer] {
        draft_.setChoices(textsIn(fields), answer->checkedId());
        emit edited();
    };
    connect(answer, &QButtonGroup::idClicked, this, take);
    for (const QLineEdit* field : fields)
        connect(field, &QLineEdit::textEdited, this, take);
    addField("choices", tr("Choices, with a tick at the right one"), rows);
}

void StepForm::addFrames() {
    const Result<Script> trial = parseScript(draft_.section().all("predict"));
    // A longer script is for the files.
    if (!trial || trial->size() > 1)
        return;
    auto* frames = new QSpinBox;
    frames->setRange(1, 3000);
    frames->setValue(framesIn(*trial));
    connect(frames, &QSpinBox::valueChanged, this, [this](int count) {
        draft_.set("predict", {"run " + std::to_string(count)});
        emit edited();
    });
    addField("predict", tr("Frames to run before the answer shows"), frames);
}

void StepForm::addGoal(const Player& player) {
    addPassage("try", tr("What to do"), 2);
    QList<QLineEdit*> conditions;
    for (const std::string& written : draft_.values("goal"))
        conditions += new QLineEdit(written == "false" ? QString() : toQString(written));
    for (QLineEdit* condition : std::as_const(conditions)) {
        condition->setFont(codeFont());
        condition->setCursorPosition(0);
        connect(condition, &QLineEdit::textEdited, this, [this, conditions] {
            draft_.setGoals(textsIn(conditions));
            emit edited();
        });
    }
    const QStringList names = namesForGoal(player);
    conditions.first()->setPlaceholderText(
        player.lesson().constructs
            ? QString("dist(%1, %2) == 5 && %1.x > 0").arg(names.value(0, "A"), names.value(1, "B"))
            : names.value(names.size() - 1, "x") + " > 100");
    addField("goal",
             names.isEmpty()
                 ? tr("It is reached when this is true")
                 : tr("It is reached when this is true. You can use %1").arg(names.mid(0, 8).join(", ")),
             conditions.first());
    for (int index = 1; index < conditions.size(); ++index)
        addField("goal" + std::to_string(index + 1), tr("And this"), conditions[index]);
    addPassage("hints", tr("Hints, one to a line"), 2);
    addPassage("done", tr("Shown when it is reached"), 2);
}

QStringList StepForm::showFindings(const std::vector<LessonDraft::Finding>& findings) {
    std::map<std::string, QStringList> placed;
    QStringList others;
    for (const LessonDraft::Finding& finding : findings) {
        if (finding.step == draft_.step && findings_.contains(finding.field))
            placed[finding.field] += finding.text;
        else if (finding.step == draft_.step || finding.step.empty())
            others += finding.text;
    }
    for (const auto& [field, label] : findings_) {
        // The first is the cause of the rest.
        label->setText(placed[field].value(0));
        label->setHidden(placed[field].isEmpty());
    }
    return others;
}

} // namespace motionlab
