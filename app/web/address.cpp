#include "app/features/links.h"
#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/session/files/plan.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"

#include <QTimer>

// The address, the history and the title follow the step, and the step follows the address.
namespace motionlab::web {
namespace {

void showPlace(const Player& player) {
    const Workspace& work = player.workspace();
    const LessonState& own = work.lessons.at(work.current);
    QString place = placeLink(*own.lesson, own.step);
    QString title =
        own.lesson->isBoard ? boardTitle(work, *own.lesson) : titleOf(lessonItem(own.lesson, own.step));
    if (work.sketchbook.isOpen) {
        const SketchWork* sketch = work.sketchbook.find(work.sketchbook.current);
        place = sketch ? QString("sketch=%1").arg(sketch->id) : "sketches";
        title =
            sketch ? toQString(sketch->title) : QCoreApplication::translate("motionlab::Sidebar", "Sketches");
    }
    script("address").call<void>("show", toJs(place), toJs(title + " – Motion Lab"),
                                 toJs(languageCode(language())));
}

} // namespace

void installAddress(FullWindow& window) {
    window.links().setSite(textOf(script("address").call<Js>("site")));
    // A link may pass through several steps, and only the last belongs in the history.
    auto* soon = new QTimer(&window);
    soon->setSingleShot(true);
    soon->callOnTimeout([&window] { showPlace(window.player()); });
    QObject::connect(&window.player(), &Player::viewChanged, soon, qOverload<>(&QTimer::start));
    QObject::connect(&window.player(), &Player::sketchesChanged, soon, qOverload<>(&QTimer::start));
    onLanguageChange(soon, [soon] { soon->start(); });
    listen("address", [&window, soon](const Js& address) {
        if (const std::optional<Problem> problem = window.links().open(textOf(address)))
            window.tell(describe(*problem), true);
        soon->start();
    });
}

} // namespace motionlab::web
