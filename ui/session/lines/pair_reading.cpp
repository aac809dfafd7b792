#include "ui/session/lines/pair_reading.h"

namespace motionlab {

Manner mannerOf(const Activity& activity, const StepView& view) {
    if (activity.lesson().isBoard)
        return {true, view.board.algebra, view.board.showsAnswers};
    const Step& step = activity.step();
    // The range tests would give the answer away.
    const bool awaitsGuess = step.prediction && !view.guess.revealed;
    if (activity.lesson().constructs)
        return {true, !activity.lesson().hasScreenAxes, !awaitsGuess};
    return {.taught = std::min(step.taught, awaitsGuess ? Taught::Parameters : Taught::All)};
}

std::vector<Concurrence> concurrencesOn(const Lines& lines, std::span<const Crossing> crossings,
                                        std::span<const int> selected, const Box& window) {
    constexpr std::size_t mostLines = 60;
    const double near = std::min(window.size.x, window.size.y) / 120;
    if (selected.size() == 3) {
        // The sides of a triangle are selected to be moved, and nobody expects them to meet.
        const std::optional<Concurrence> own = concurrenceOf(lines, {selected[0], selected[1], selected[2]});
        if (own && own->gap.value() <= 10 * near)
            return {*own};
    }
    return lines.size() <= mostLines ? findConcurrences(lines, crossings, near) : std::vector<Concurrence>();
}

} // namespace motionlab
