#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace motionlab {

// A field whose entry changes the lines. Once that has been taken, Undo is for the lines again.
class LineField : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

    // Whether there is an entry to take. It is then no longer the field's to undo.
    bool takeEntry() {
        const bool isNew = isModified();
        if (isNew)
            setText(text());
        return isNew;
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if ((key->matches(QKeySequence::Undo) && !isUndoAvailable()) ||
                (key->matches(QKeySequence::Redo) && !isRedoAvailable()))
                return false;
        }
        return QLineEdit::event(event);
    }
};

} // namespace motionlab
