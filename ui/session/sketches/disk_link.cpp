#include "ui/session/sketches/disk_link.h"

#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"

namespace motionlab {

DiskLink::DiskLink(SketchPlayer& player) : player_(player) {
    turns_.setInterval(std::chrono::seconds(1));
    connect(&turns_, &QTimer::timeout, this, &DiskLink::exchange);
    connect(&player, &Playback::opened, this, &DiskLink::follow);
    connect(&player.keeper(), &Player::workspaceReplaced, this, [this] { id_ = 0; });
}

void DiskLink::follow() {
    // The sketch that was left may have changed in its last second.
    if (id_ != player_.work().id)
        exchange();
    id_ = player_.work().path.empty() ? 0 : player_.work().id;
    agreed_ = player_.work().source;
    id_ == 0 ? turns_.stop() : turns_.start();
    exchange();
}

void DiskLink::exchange() {
    const SketchWork* found = player_.keeper().workspace().sketchbook.find(id_);
    if (!found || found->path.empty())
        return;
    const SketchWork own = *found;
    const Result<sketch::Source> theirs = sourceAt(toQString(own.path));
    const bool changedHere = own.source != agreed_;
    if (!theirs) {
        // Another editor may be halfway through saving, or the disk be away for a while.
        if (changedHere)
            unlink(theirs.problem());
    } else if (*theirs != agreed_ && *theirs != own.source && own.id == player_.work().id) {
        if (changedHere) {
            const int copy = addSketch(player_.keeper(), copyOf(own));
            emit player_.told(tr("Another program changed this sketch while you did. Yours is kept as “%1”.")
                                  .arg(toQString(player_.keeper().workspace().sketchbook.find(copy)->title)),
                              true);
        }
        agreed_ = *theirs;
        player_.setSource(*theirs);
    } else if (changedHere && *theirs != agreed_ && *theirs != own.source) {
        unlink(problemFromText(tr("Another program has changed its files.")));
    } else if (const std::optional<Problem> problem = writeBack(own, changedHere ? *theirs : own.source)) {
        unlink(*problem);
    } else {
        agreed_ = own.source;
    }
}

// Were the link kept, the older text on the disk would come back the next time.
void DiskLink::unlink(const Problem& problem) {
    changeSketch(player_.keeper(), std::exchange(id_, 0), [](SketchWork& work) { work.path.clear(); });
    turns_.stop();
    emit player_.told(tr("Your changes are kept in Motion Lab, but no longer in the sketch's own files. %1")
                          .arg(describe(problem)),
                      true);
}

} // namespace motionlab
