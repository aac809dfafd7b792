#pragma once

#include "core/lesson/lesson.h"

#include <QTextEdit>

namespace motionlab {

// Typing a rule: indentation, input methods, undo, and taking in changes that were made elsewhere.
class CodeEdit : public QTextEdit {
    Q_OBJECT
public:
    explicit CodeEdit(QWidget* parent = nullptr);

    [[nodiscard]] QString code() const;
    // Whether an input method is partway through a word.
    [[nodiscard]] bool isComposing() const { return composing_; }

    // Shows the text that goes by `key`, with the cursor and undo history that it was left with. If it is no
    // longer `text`, it starts afresh.
    void open(const std::string& key, const SharedLesson& lesson, const QString& text);
    // Drops the histories of the keys that are not wanted. Call open() next.
    void keepOnly(const std::function<bool(const std::string&)>& isWanted);
    // A change made elsewhere, such as by a slider. It keeps the cursor, and a series of them to the same
    // lines is one step to undo.
    void takeIn(const QString& text);
    // As if the user had typed it, in one step to undo.
    void replaceCode(const QString& text);

signals:
    // By the user, and never partway through an input method's word.
    void edited(const QString& before, const QString& after);
    void typed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    struct Page {
        SharedLesson lesson;
        QTextDocument* document = nullptr;
        QTextCursor cursor;
    };

    // A stretch that follows the typing around it, and what is to replace it.
    struct Replacement {
        QTextCursor stretch;
        QString text;
    };

    [[nodiscard]] Replacement replacementFor(const QString& text) const;
    void report();
    void restyle();
    void breakLine();
    void alignClosingBrace();
    bool unindent();

    std::map<std::string, Page> pages_;
    // The text that the rest of the program knows of.
    QString reported_;
    bool quiet_ = false;
    bool composing_ = false;
    std::optional<Replacement> waiting_;
    // Of the last change taken in, unless the user has edited since.
    std::optional<int> takenInLine_;
};

} // namespace motionlab
