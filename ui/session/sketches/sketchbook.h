#pragma once

#include "ui/session/player/player.h"

// Making, finding and changing the user's sketches.
namespace motionlab {

// With an id and a title that no other has. Returns the id.
int addSketch(Player& player, SketchWork work);
// 0 shows them all.
void showSketch(Player& player, int id);
// Adds it, unless there is one from the same path or of the same origin. Returns the id.
int placeSketch(Player& player, SketchWork work);
// The same, and shows it.
void openSketch(Player& player, SketchWork work);
void changeSketch(Player& player, int id, const std::function<void(SketchWork&)>& change);

// It belongs to no files, and stands for no project or link.
SketchWork copyOf(SketchWork work);
// In the dialect that the code is recognised as.
Result<SketchWork> pastedSketch(const QString& code);
// Whether a whole sketch has been put in the rule's place.
bool holdsSketch(const Activity& activity);
// The open step's rule as it now stands, or else that sketch.
Result<SketchWork> sketchFromStep(const Activity& activity, Dialect dialect);
// Adds that, and shows it.
std::optional<Problem> continueAsSketch(Player& player, Dialect dialect);

// With its files' endings to match.
sketch::Source inDialect(sketch::Source source, Dialect dialect);
QString dialectName(Dialect dialect);

} // namespace motionlab
