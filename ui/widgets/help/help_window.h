#pragma once

#include "ui/widgets/help/help_topics.h"

#include <QCoreApplication>
#include <QDialog>

#include <functional>

class QLineEdit;
class QTextBrowser;

namespace motionlab {

// One topic, with a search field. It can stay open beside the main window.
class HelpWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HelpWindow)

public:
    // `topic` is called again whenever the language changes.
    HelpWindow(std::function<HelpTopic()> topic, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();

    std::function<HelpTopic()> topic_;
    QLineEdit* search_;
    QTextBrowser* page_;
};

} // namespace motionlab
