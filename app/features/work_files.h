#pragma once

#include "app/features/own_lessons.h"
#include "ui/session/files/autosave.h"
#include "ui/session/files/plan.h"

class QAction;
class QMenu;

namespace motionlab {

class MainWindow;

// The File menu's opening and saving, and files dropped on the window.
class WorkFiles : public QObject {
    Q_OBJECT

public:
    // The feature that plans are handed to. What it has open is kept by the autosave.
    class Plans {
    public:
        virtual ~Plans() = default;
        // `link` tells one link from another, if it came in one.
        virtual void open(const Plan& plan, const QString& path, const QString& link) = 0;
        [[nodiscard]] virtual QJsonObject toJson() const = 0;
        // Whether saved work needs the plan that is followed: it is homework, or has work that is not on
        // show.
        [[nodiscard]] virtual bool belongsWithWork() const = 0;
        virtual void restore(JsonFields fields) = 0;
        virtual void edit(const Plan& plan, const QString& path) = 0;
        // The one that is followed, and the one in the editor.
        [[nodiscard]] virtual std::vector<Plan> openPlans() const = 0;
    };

    explicit WorkFiles(MainWindow& window);

    void setPlans(Plans& plans) { plans_ = &plans; }
    [[nodiscard]] Plans& plans() { return *plans_; }
    [[nodiscard]] LessonFolders& lessonFolders() { return lessons_.folders(); }

    // Brings back the work of the last run unless `afresh`, and from then on saves it by itself.
    void startAutosave(std::unique_ptr<Shelf> shelf, bool afresh = false);
    void startAutosave(const QString& folder, bool afresh = false);
    // Goes on from the latest work on the shelf, which another window may have written.
    void resume(bool afresh = false);
    void saveSoon();
    void saveIfDue();
    // Keeps the present work for File > Recover earlier work.
    void setAside();
    // Saves what is due, while all that it saves is still there.
    void stopAutosave() { autosave_.reset(); }

    // Saved work, a plan, a lesson's folder, a sketch or a table of lines. If it fails, nothing changes.
    std::optional<Problem> open(const QString& path);
    void openAndTell(const Result<File>& file);
    void askOpening(bool isFolder);

signals:
    // The user chose to erase everything. The window, with its undo histories, should make way for a new one.
    void erased(bool whole);
    // Hand-ins, or a folder or ZIP of them, were opened or dropped.
    void classFilesGiven(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Source : std::uint8_t { File, Recovered, LastRun };

    void addActions();
    void tell(const std::optional<Problem>& problem);
    std::optional<Problem> open(const File& file);
    std::optional<Problem> openWork(const File& file, const QJsonObject& json, Damage& damage, Source source);
    std::optional<Problem> bringBack(const Result<File>& file, Damage& damage, Source source);
    std::optional<Problem> openSketchAt(const QString& path);
    [[nodiscard]] QJsonObject plansJson(bool withEdited = true, bool withFollowed = true) const;
    void save(bool choosesPath, bool thenErase = false);
    void askErase();
    void erase();
    void fillRecent(QMenu& menu);
    void fillRecovered(QMenu& menu);
    void setPath(const QString& path);

    MainWindow& window_;
    QAction* save_ = nullptr;
    Plans* plans_ = nullptr;
    OwnLessons lessons_;
    std::unique_ptr<Autosave> autosave_;
    QString path_;
    // Whether that file is where the plan being edited is kept.
    bool fileHoldsPlan_ = false;
    // The user's changes as they were in what was last opened, if the work came from there.
    std::optional<QJsonArray> opened_;
};

} // namespace motionlab
