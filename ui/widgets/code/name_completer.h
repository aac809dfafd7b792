#pragma once

#include <QCompleter>

class QStringListModel;

namespace motionlab {

class CodeEdit;

// Offers the text's own names and the language's words while a name is typed. Enter or Tab takes one.
class NameCompleter : public QCompleter {
public:
    // `otherTexts` gives those of a sketch's other files.
    explicit NameCompleter(CodeEdit& editor, std::function<QStringList()> otherTexts = {});

    // `unasked`, it keeps quiet about a single letter and about a word that is already whole.
    void offer(bool unasked);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QStringList namesElsewhere(int position, bool afterDot) const;
    void take(const QString& name);

    CodeEdit& editor_;
    std::function<QStringList()> otherTexts_;
    QStringListModel* names_;
};

} // namespace motionlab
