#pragma once

#include "core/lesson/lesson_text.h"
#include "core/lesson/script.h"
#include "core/lesson/tint.h"
#include "core/rule/expression.h"

#include <set>

// A lesson's folder, once read. docs/writing-lessons.md describes the files.
// An Entry here holds a formula, with its line in lesson.ini for messages.
namespace motionlab {

enum class SceneKind : std::uint8_t {
    Stage, // shapes and handles
    Walls, // the same, with lines that the learner draws and drags
    Lines, // the line editor
};

enum class Overlay : std::uint8_t { Velocity, Acceleration, Components, Trail, Strobe, Grid, Path };
inline constexpr std::array<std::string_view, 7> overlayNames{
    "velocity", "acceleration", "components", "trail", "strobe", "grid", "path"};

// How far the line editor's working goes. Each has all that is before it.
enum class Taught : std::uint8_t { Direction, Area, Parameters, All };

struct Box {
    Vec2 corner;
    Vec2 size;
};

struct SliderRange {
    double low = 0;
    double high = 1;
    double step = 0.1;
};

// How one of the rule's names is shown.
struct Quantity {
    std::string name;
    Tint tint = Tint::Ink;
    std::string unit;
    // A name with no range is a tick box, if it is a control at all.
    std::optional<SliderRange> slider;
    // Whether its graph grows downward, as y does on the stage.
    bool downward = false;
};

// The thing that overlays follow and whose bounces the timeline marks.
struct Body {
    Entry at;
    Entry velocity;
    Entry radius;
    // How many frames' worth of each its arrows show.
    double velocityScale = 5;
    double accelerationScale = 40;
    int strobeInterval = 5;
};

struct Handle {
    std::string id;
    Entry at;
    Entry when;
    // Each key is a name, and each value a formula that may use `pointer`.
    std::vector<Entry> sets;
    // The pointer is rounded to a multiple of this.
    double snap = 1;
    Tint tint = Tint::Position;
};

struct Button {
    std::string id;
    Script script;
};

// A formula that is to hold after a script.
struct Fact {
    Script trial;
    Entry condition;
};

// A way of being wrong that has a sentence of its own, under "### wrong".
struct Slip {
    std::string id;
    Fact sign;
};

struct Goal {
    // Each must come true after the one before, and the last stay true for `hold` frames.
    std::vector<Entry> conditions;
    int hold = 0;
    Script solution;
    // These must hold too, each on a fresh start of the learner's rule.
    std::vector<Fact> probes;
    // Attempts that must not meet it.
    std::vector<Script> misses;
    // A sign with a script is a probe. One without is looked for in the run.
    std::vector<Slip> nearMisses;
    int line = 0;
};

struct Prediction {
    Script trial;
    // Either one condition for each choice, of which only `answer` (from 1) holds after the trial, unless all
    // are empty...
    std::vector<Entry> choices;
    int answer = 0;
    // ...or the place that the learner marks.
    Entry marker;
    double tolerance = 30;
    // The choices' numbers as they are shown. A guess is saved by number, so the order is free to change.
    std::vector<int> order;
    // 0 for an axis that the question does not ask about.
    Vec2 axes{1, 1};
    // The places where the usual wrong ideas lead.
    std::vector<Slip> decoys;

    // From 0.
    [[nodiscard]] int placeOf(int choice) const;
    [[nodiscard]] bool isNear(Vec2 marked, Vec2 place) const;
    // Plain multiple choice, with nothing to run and nothing to check.
    [[nodiscard]] bool isQuestion() const;
};

struct Mistake {
    Script trial;
    // True after the trial with the step's rule, and false with the fixed one. "fault" is a failed frame.
    Entry symptom;
    std::string fixedRule;
};

// Variables against frames, or against another variable.
struct Plot {
    // As many as there are styles of line.
    static constexpr std::size_t mostNames = 4;

    std::vector<std::string> names;
    std::string against;

    // All that it needs, each once.
    [[nodiscard]] std::vector<std::string> columns() const;
    bool operator==(const Plot&) const = default;
};

struct Step {
    std::string id;
    int line = 0;
    std::string ruleFile;
    // Written into the rule's text, so that what is shown is what runs.
    std::vector<rule::NamedValue> values;
    std::uint64_t seed = 1;
    SharedLines lines;
    // The part of the plane that is shown, if not the whole stage.
    std::optional<Box> view;
    // The ids of the shapes and handles that it shows.
    std::set<std::string, std::less<>> shown;
    // Names, switches and buttons, in the panel's order.
    std::vector<std::string> controls;
    std::set<Overlay> overlays;
    Plot plot;
    bool showsRule = true;
    // Whether the rule is shown as a whole Processing sketch.
    bool showsSketch = false;
    bool startsPaused = false;
    // Done on opening and after a reset, such as running to the frame that the text is about.
    Script opening;
    std::optional<Goal> goal;
    std::optional<Prediction> prediction;
    std::optional<Mistake> mistake;
    std::vector<Fact> facts;
    // The lines of its rule that it talks about, from 1.
    std::set<int> focus;
    // In the line editor, the pair's coordinates and working.
    bool showsWorking = true;
    Taught taught = Taught::All;
    // Whether the learner can add lines or walls, besides moving the given ones.
    bool drawsLines = true;
    // The Processing or p5.js file that runs in place of the stage and the rule.
    std::string sketchFile;
    // The table that has its lines, with their names and ties. The core does not read it.
    std::string figureFile;
};

// A folder's files by name, as UTF-8 with '\n' line ends. Pictures and fonts are in Base64.
using LessonFiles = std::map<std::string, std::string, std::less<>>;

bool holdsBytes(std::string_view fileName);
inline constexpr std::string_view descriptionFile = "lesson.ini";
inline constexpr std::string_view mainRuleFile = "rule.js";

struct Lesson {
    std::string id;
    // Where it was read from, for messages.
    std::string folder;
    LessonFiles files;
    std::string chapter;
    int order = 0;
    // For an exercise, the lesson that it practises.
    std::string practises;
    int minutes = 10;

    SceneKind scene = SceneKind::Stage;
    // One of the user's line boards, with nothing to teach.
    bool isBoard = false;
    Vec2 size{640, 480};
    int framesPerSecond = 30;
    std::vector<Quantity> quantities;
    std::vector<rule::Definition> definitions;
    std::optional<Body> body;
    // In painting order. What the kinds and keys mean is up to the scenes.
    std::vector<Section> shapes;
    std::vector<Handle> handles;
    std::vector<std::string> switches;
    std::vector<Button> buttons;
    // The [exercise] and [check] sections.
    std::vector<Section> exercise;

    // Step 0 is the main rule with its defaults; the learner's steps count from 1.
    std::vector<Step> steps;
    std::map<std::string, LessonText, std::less<>> texts;
    // Whether its lines are a construction, shown and worked on as a board's are, and then which way y
    // points.
    bool constructs = false;
    bool hasScreenAxes = false;

    [[nodiscard]] int stepCount() const { return static_cast<int>(steps.size()) - 1; }
    [[nodiscard]] std::vector<std::string> stepIds() const;
    [[nodiscard]] bool isExercise() const { return !practises.empty(); }
    // In another language if the lesson lacks this one.
    [[nodiscard]] const LessonText& text(std::string_view languageCode) const;
    // Also finds "pos" for "pos.x".
    [[nodiscard]] const Quantity* quantity(std::string_view name) const;
    [[nodiscard]] const Handle* handle(std::string_view handleId) const;
    [[nodiscard]] const Button* button(std::string_view buttonId) const;
    [[nodiscard]] bool hasSwitch(std::string_view switchId) const;
    // The first line of a file, from `first` on, in which a word stands whole; `first` if there is none.
    [[nodiscard]] int lineOf(std::string_view word, int first, std::string_view file = descriptionFile) const;
    // The problem with one of this lesson's files named in it.
    [[nodiscard]] Problem locate(Problem problem, std::string_view file = descriptionFile) const;
};

using SharedLesson = std::shared_ptr<const Lesson>;

Result<SharedLesson> readLesson(std::string id, std::string folder, LessonFiles files);

} // namespace motionlab
