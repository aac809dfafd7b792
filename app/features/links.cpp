#include "app/features/links.h"

#include "app/features/work_files.h"
#include "app/window/main_window.h"
#include "core/text/strings.h"
#include "ui/session/authoring/lesson_draft.h"
#include "ui/session/files/link_placing.h"
#include "ui/session/files/saved_sketches.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/present/qr_screen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QJsonDocument>
#include <QMenu>
#include <QSettings>
#include <QUrl>

namespace motionlab {

Links::Links(MainWindow& window, WorkFiles& files)
    : QObject(&window), window_(window), files_(files),
      chooseSite_(makeAction(
          &window, "chooseSite", [] { return tr("A&ddress for links…"); },
          [this] { askSite(window_, [](const QString&) {}); })) {
    QMenu* file = window.menu(MainWindow::Menu::File);
    file->addAction(makeAction(
        &window, "copyLink", [] { return tr("Copy lin&k"); }, [this] { copy(toStage()); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_L));
    file->addAction(chooseSite_);
    file->addSeparator();
}

void Links::setSite(const QString& address) {
    site_ = address;
    chooseSite_->setVisible(false);
}

Result<QString> Links::toStage() const {
    const Player& player = window_.player();
    const Sketchbook& book = player.workspace().sketchbook;
    if (book.isOpen && (!showsStepSketch(book, player.activity()) || differsFromStart(player)))
        return book.current == 0 ? QString("sketches") : sketchLink(*book.find(book.current));
    if (player.showsGuest())
        return problemFromText(tr("The stage shows a student's answer, which cannot go into a link."));
    return stepLink(player.state());
}

void Links::withSite(QWidget& parent, const std::function<void(const QString&)>& use) {
    const QString site = site_.isEmpty() ? QSettings().value("site").toString() : site_;
    site.isEmpty() ? askSite(parent, use) : use(site);
}

void Links::askSite(QWidget& parent, const std::function<void(const QString&)>& use) {
    auto* dialog = new QInputDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Address for links"));
    dialog->setLabelText(tr("A link opens Motion Lab in a browser.") + '\n' +
                         tr("What is the address of your Motion Lab site?"));
    dialog->setTextValue(QSettings().value("site").toString());
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this, use](const QString& typed) {
            const QUrl site = QUrl::fromUserInput(toQString(foldWidth(typed.toStdString())));
            if (!site.scheme().startsWith("http") || site.host().isEmpty()) {
                window_.tell(
                    tr("“%1” is not the address of a site. One looks like https://example.org/motionlab/.")
                        .arg(typed.left(80)),
                    true);
                return;
            }
            const QString address = site.toString(QUrl::FullyEncoded | QUrl::RemoveFragment);
            QSettings().setValue("site", address);
            use(address);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void Links::copy(const Result<QString>& link) {
    copy(link, window_, std::bind_front(&MainWindow::tell, &window_));
}

void Links::copy(const Result<QString>& link, QWidget& parent, const Tell& tell) {
    if (!link)
        return tell(describe(link.problem()), true);
    withSite(parent, [tell, link = *link](const QString& site) {
        QGuiApplication::clipboard()->setText(addressOf(site, link));
        tell(tr("The link is copied, ready to paste. It holds all that it opens, so nothing was uploaded."),
             false);
    });
}

std::optional<Problem> Links::showCode(const Result<QString>& link, QWidget& screen) {
    if (!link)
        return link.problem();
    if (link->size() > longestScannedLink)
        return problemFromText(
            tr("This is too much for a QR code that a class could scan. Copy the link instead."));
    withSite(screen,
             [&screen, link = *link](const QString& site) { showQrCode(screen, addressOf(site, link)); });
    return std::nullopt;
}

std::optional<Problem> Links::open(const QString& address) {
    Damage damage;
    const Result<Link> link = readLink(address, damage);
    if (!link)
        return link.problem();
    setLanguage(link->language.value_or(language()));
    const std::optional<Problem> problem = link->document.isEmpty() ? openPlace(*link)
                                           : isOf(planFormat, link->document)
                                               ? openPlan(link->document, damage)
                                               : openWork(link->document, damage);
    if (!problem && damage.count > 0)
        window_.tell(damage.text(), true);
    return problem;
}

std::optional<Problem> Links::openPlace(const Link& link) {
    Player& player = window_.player();
    if (link.sketch)
        showSketch(player, *link.sketch);
    if (link.lesson.isEmpty())
        return std::nullopt;
    const Workspace& own = player.workspace();
    const auto known = own.lessons.find(link.lesson.toStdString());
    const Result<SharedLesson> found = link.lesson == boardsId      ? lastBoard(own)
                                       : known != own.lessons.end() ? known->second.lesson
                                                                    : builtInLesson(link.lesson.left(80));
    if (!found)
        return problemFromText(tr("The link leads to a lesson “%1”, which this Motion Lab does not have.")
                                   .arg(link.lesson.left(80)));
    const Lesson& lesson = **found;
    int step = link.step.isEmpty() ? 0 : -1;
    for (int number = 1; number <= lesson.stepCount(); ++number) {
        if (link.step.toInt() == number || link.step == toQString(lesson.steps[number].id))
            step = number;
    }
    if (step < 0)
        return problemFromText(
            tr("The link leads to step “%1” of “%2”, which has steps 1 to %3.")
                .arg(link.step.left(80), titleOf(lesson), QString::number(lesson.stepCount())));
    const bool isOpen = !own.sketchbook.isOpen && lesson.id == player.lesson().id &&
                        (step == 0 || step == player.activity().stepNumber());
    return isOpen ? std::nullopt : player.open(*found, step);
}

std::optional<Problem> Links::openWork(const QJsonObject& json, Damage& damage) {
    const Result<Workspace> brought = workFromJson(json, damage);
    if (!brought)
        return brought.problem();
    const std::optional<Problem> problem = json.contains("lessons") ? openLessons(*brought) : std::nullopt;
    return problem ? problem : openSketches(brought->sketchbook);
}

// The same link leads back to the work on its sketch.
std::optional<Problem> Links::openSketches(const Sketchbook& brought) {
    Player& player = window_.player();
    int shown = 0;
    for (SketchWork work : brought.sketches) {
        if (auto problem = lackOfRoom(player.workspace(), work))
            return problem;
        QJsonObject json;
        addSketchesJson(json, {{work}});
        const bool isShown = work.id == brought.current;
        work.origin = "link:" + fingerprint({QString(QJsonDocument(json).toJson())}).toStdString();
        const int id = placeSketch(player, std::move(work));
        shown = isShown ? id : shown;
    }
    if (brought.isOpen)
        showSketch(player, shown);
    return std::nullopt;
}

std::optional<Problem> Links::openLessons(const Workspace& brought) {
    Player& player = window_.player();
    Workspace placed = placedBeside(player.workspace(), brought);
    const LessonState& current = placed.lessons.at(placed.current);
    const bool isNewCopy = placed.current != brought.current && !current.lesson->isBoard &&
                           !player.workspace().lessons.contains(placed.current);
    for (auto& [id, lesson] : placed.lessons) {
        for (auto& [number, step] : lesson.steps) {
            if (step.isTouched() && !workOn(player.workspace(), id, number))
                player.open(std::move(step));
        }
    }
    const std::optional<Problem> problem = player.open(current.lesson, current.step);
    if (!problem && isNewCopy)
        window_.tell(tr(
            "Your own work here is kept as it was. The link has opened as a copy, at the end of the list of lessons."));
    return problem;
}

std::optional<Problem> Links::openPlan(const QJsonObject& json, Damage& damage) {
    const Result<Plan> plan = planFromJson(json, damage);
    if (!plan)
        return plan.problem();
    files_.plans().open(placedBeside(window_.player().workspace(), *plan), {},
                        fingerprint({QString(QJsonDocument(json).toJson())}));
    return std::nullopt;
}

} // namespace motionlab
