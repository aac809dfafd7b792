#pragma once

#include "ui/session/jobs/job.h"
#include "ui/session/sketches/sketch_player.h"

class QMenu;

namespace motionlab {

class Links;
class MainWindow;

// Taking the open sketch away: as a link, a picture, a GIF, its code or a web page.
class SketchSharing : public QObject {
    Q_OBJECT
public:
    SketchSharing(MainWindow& window, Links& links, SketchPlayer& player, QMenu& menu);

    // The same as code or a page, for any sketch that `make` gives in the dialect that the name asks for.
    static void askSaveCode(MainWindow& window, const QString& stem, const QStringList& filters,
                            const std::function<Result<SketchWork>(Dialect)>& make);
    static QString filterOf(Dialect dialect);
    static QString pageFilter();

private:
    void askSaveOwnCode(const QString& filter);
    void askSavePicture();
    void film();

    MainWindow& window_;
    SketchPlayer& player_;
    QAction* cancel_;
    std::unique_ptr<Job> filming_;
};

} // namespace motionlab
