#pragma once

#include <QCompleter>

class QStringListModel;

namespace motionlab {

class CodeEdit;

// Offers the rule's own names and the language's words while a name is typed. Enter or Tab takes one.
class NameCompleter : public QCompleter {
public:
    explicit NameCompleter(CodeEdit& editor);

    // `unasked`, it keeps quiet about a single letter and about a word that is already whole.
    void offer(bool unasked);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QStringList namesElsewhere(int position) const;
    void take(const QString& name);

    CodeEdit& editor_;
    QStringListModel* names_;
};

} // namespace motionlab
