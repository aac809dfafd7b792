#pragma once

#include "core/lesson/lesson.h"
#include "core/syntax/dialect.h"

#include <QTextEdit>

class QSyntaxHighlighter;

namespace motionlab {

// Typing a rule: indentation, input methods, undo, and taking in changes that were made elsewhere.
class CodeEdit : public QTextEdit {
    Q_OBJECT
public:
    static constexpr int lineGap = 2;

    explicit CodeEdit(QWidget* parent = nullptr);

    [[nodiscard]] QString code() const;
    // Whether an input method is partway through a word.
    [[nodiscard]] bool isComposing() const { return composing_; }

    // Shows the text that goes by `key`, with the cursor and undo history that it was left with. It begins as
    // `first`.
    void open(const std::string& key, const SharedLesson& lesson, const QString& first,
              Dialect dialect = Dialect::Rule);
    // Drops every text and its history. Call open() next.
    void forgetAll();
    // A change made elsewhere, as one step to undo. The numbers that one drag or held key goes through make
    // one step.
    void takeIn(const QString& text);
    // As if the user had typed it, in one step to undo.
    void replaceCode(const QString& text);

signals:
    // By the user, and never partway through an input method's word.
    void edited(const QString& before, const QString& after);
    void typed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    struct Page {
        QTextDocument* document = nullptr;
        QTextCursor cursor;
    };

    // A stretch that follows the typing around it, and what is to replace it.
    struct Replacement {
        QTextCursor stretch;
        QString text;
    };

    [[nodiscard]] Replacement replacementFor(const QString& text) const;
    void replace(Replacement change, bool joinsLast = false);
    void setAdjusting(bool adjusting);
    void report();
    void breakLine();
    void alignClosingBrace();
    bool unindent();

    std::map<std::string, Page> pages_;
    QSyntaxHighlighter* highlighter_ = nullptr;
    // The text that the rest of the program knows of.
    QString reported_;
    bool quiet_ = false;
    bool composing_ = false;
    std::optional<Replacement> waiting_;
    // The last change taken in was to numbers, and nothing has been pressed since.
    bool adjusting_ = false;
};

} // namespace motionlab
