#pragma once

#include "ui/session/jobs/job.h"
#include "ui/session/sketches/sketch_player.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QMenu;

namespace motionlab {

class SketchCard;

// All of the user's sketches and the gallery's, and the ways to get another.
class SketchShelf : public QWidget {
    Q_OBJECT
public:
    explicit SketchShelf(SketchPlayer& player);

    // The header keeps clear of a button that lies over so much of its left.
    void leaveCorner(int width);
    // Of the code on the clipboard.
    void paste();

signals:
    void openRequested(bool isFolder);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    QMenu* makeMenu(const SketchWork& work);
    void fill();
    void addCard(QWidget& section, const SketchWork& work, bool isOwn);
    void paintThumbnails();
    void add(const Result<SketchWork>& work, bool opens);
    void askName(int id);
    void remove(int id);

    SketchPlayer& player_;
    QLabel* ownHeading_;
    QWidget* own_;
    QWidget* gallery_;
    std::vector<std::pair<SketchWork, QPointer<SketchCard>>> unpainted_;
    // By a hash of the code.
    std::map<std::size_t, QImage> thumbnails_;
    std::unique_ptr<Job> painting_;
};

} // namespace motionlab
