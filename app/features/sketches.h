#pragma once

#include <QByteArray>
#include <QList>
#include <QObject>

#include <memory>

class QAction;
class QMenu;

namespace motionlab {

class Clock;
class Links;
class MainWindow;
class WorkFiles;

// Puts the sketchbook in the lesson's place while it is open, with menus of its own.
class Sketches : public QObject {
    Q_OBJECT
public:
    Sketches(MainWindow& window, Clock& clock, WorkFiles& files, Links& links);
    ~Sketches() override;

    // Fills the screen with the window, or stops doing so.
    void setPresenting(bool presenting);
    // Writes what is due to the open sketch's own files.
    void saveToDisk();

signals:
    // For a step that has no sketch, where the presentation should go on.
    void presentedStepLeft();

private:
    struct Parts;

    void follow();
    void build();
    void buildInk();
    void withholdAnswers();
    void buildMenus(QMenu& share);
    void swapMenus(bool isOpen);

    MainWindow& window_;
    Clock& clock_;
    WorkFiles& files_;
    Links& links_;
    // Most sittings never need these.
    std::unique_ptr<Parts> parts_;
};

} // namespace motionlab
