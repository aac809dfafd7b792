#pragma once

#include "ui/session/files/saved_work.h"
#include "ui/session/storage/storage.h"

#include <QDateTime>

namespace motionlab {

// A hand-in or other saved work, as far as marking reads it. No step is opened, so that marking neither runs
// nor depends on the rest of a student's work.
class HandedWork {
public:
    static Result<HandedWork> read(const File& file);
    explicit HandedWork(const QJsonObject& document);

    [[nodiscard]] QString student() const { return json_["student"].toString().simplified(); }
    // These two are empty unless it is a hand-in.
    [[nodiscard]] QDateTime handedIn() const;
    [[nodiscard]] QJsonObject plan() const { return json_["handIn"]["plan"].toObject(); }

    // Empty if it holds no work there. Of several, that on the plan's `item`, counted from 0.
    [[nodiscard]] QJsonObject step(const Lesson& lesson, int step, int item) const;
    // Null unless it holds a sketch for that step.
    [[nodiscard]] const SketchWork* sketch(const Lesson& lesson, int step) const;
    // The rules that were written for a lesson's steps up to `lastStep`, that of the step where it was left
    // first, and then the sketches that were made from it.
    [[nodiscard]] Result<std::vector<std::string>> rules(const Lesson& lesson, int lastStep) const;
    [[nodiscard]] bool isDone(const std::string& key) const;
    [[nodiscard]] Effort effort(const std::string& key) const;
    // Version 1 did not say whether a run was changed by hand.
    [[nodiscard]] bool tellsOfMoves() const { return json_["version"].toInt() > 1; }

private:
    const QJsonObject json_;
    QList<QJsonObject> lessons_;
    Sketchbook sketches_;
};

// All of its tabs.
std::string codeOf(const SketchWork& work);

} // namespace motionlab
