#pragma once

#include "core/lesson/editing.h"
#include "ui/session/player/player.h"

namespace motionlab {

// A lesson's files while they are written in the window. Most of it is about the step that is chosen.
class LessonDraft {
public:
    enum class Task : std::uint8_t { None, Question, Prediction, Place, Goal };

    struct Finding {
        // Empty if it is about no step.
        std::string step;
        // The key of lesson.ini or the part of the words that it is about, if that is known.
        std::string field;
        QString text;
        // Reaching the goal on the stage will mend it.
        bool wantsSolving = false;
    };

    LessonFiles files;
    std::string step;

    [[nodiscard]] std::vector<std::string> stepIds() const;
    // In the user's language, if the lesson has that.
    [[nodiscard]] LessonText words() const;
    void setTitle(const QString& title);
    void setStepTitle(const QString& title);
    // An empty `part` is the step's own text.
    [[nodiscard]] QString passage(const std::string& part) const;
    void setPassage(const std::string& part, const QString& markdown);
    [[nodiscard]] QStringList items(const std::string& part) const;
    void setItems(const std::string& part, const QStringList& items);
    [[nodiscard]] Section section() const { return sectionIn(files, "step", step); }
    [[nodiscard]] std::vector<std::string> values(std::string_view key) const;
    void set(std::string_view key, const std::vector<std::string>& values);

    [[nodiscard]] Task task() const;
    void setTask(Task task);
    // Empty ones are left out. `answer` counts from 0 among all.
    void setChoices(const QStringList& choices, int answer);
    // Empty ones are left out.
    void setGoals(const QStringList& conditions);
    // Returns the Markdown that shows it.
    QString addPicture(const QByteArray& png);

    // These take what the player shows.
    void startAsOnStage(const Player& player);
    void solveAsOnStage(const Player& player);

    [[nodiscard]] Finding findingOf(const Problem& problem) const;

private:
    void definePoints(const Lines& lines);
    [[nodiscard]] std::string wordsFile() const;
    [[nodiscard]] std::string keyOf(const std::string& part) const {
        return part.empty() ? step : step + '/' + part;
    }
    // A name for a file of this step's alone.
    [[nodiscard]] std::string ownFile(std::string_view key, const std::string& ending) const;
};

// Whether the stage has something that the step does not start with.
bool differsFromStart(const Player& player);

} // namespace motionlab
