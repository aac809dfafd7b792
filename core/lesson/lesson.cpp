#include "core/lesson/lesson.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

template <typename Item>
const Item* findBy(const std::vector<Item>& items, std::string Item::*key, std::string_view wanted) {
    const auto found = std::ranges::find(items, wanted, key);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

bool holdsBytes(std::string_view fileName) {
    std::string ending(fileName.substr(fileName.rfind('.') + 1));
    for (char& letter : ending)
        letter = static_cast<char>(letter | 0x20);
    return std::ranges::count(words("png jpg jpeg gif webp bmp ttf otf"), ending) > 0;
}

int Prediction::placeOf(int choice) const {
    return static_cast<int>(std::ranges::find(order, choice) - order.begin());
}

bool Prediction::isNear(Vec2 marked, Vec2 place) const {
    const Vec2 apart = marked - place;
    return length(Vec2{apart.x * axes.x, apart.y * axes.y}) <= tolerance;
}

bool Prediction::isQuestion() const {
    return trial.empty() && !choices.empty() && choices.front().value.empty();
}

std::vector<std::string> Lesson::stepIds() const {
    std::vector<std::string> ids;
    for (int step = 1; step <= stepCount(); ++step)
        ids.push_back(steps[step].id);
    return ids;
}

const LessonText& Lesson::text(std::string_view languageCode) const {
    const auto found = texts.find(languageCode);
    return found == texts.end() ? texts.begin()->second : found->second;
}

const Quantity* Lesson::quantity(std::string_view name) const {
    const Quantity* exact = findBy(quantities, &Quantity::name, name);
    return exact ? exact : findBy(quantities, &Quantity::name, name.substr(0, name.find('.')));
}

const Handle* Lesson::handle(std::string_view handleId) const {
    return findBy(handles, &Handle::id, handleId);
}

const Button* Lesson::button(std::string_view buttonId) const {
    return findBy(buttons, &Button::id, buttonId);
}

bool Lesson::hasSwitch(std::string_view switchId) const {
    return std::ranges::find(switches, switchId) != switches.end();
}

int Lesson::lineOf(std::string_view word, int first, std::string_view file) const {
    const std::vector<std::string_view> lines = split(files.find(file)->second, '\n');
    for (int line = std::max(first, 1); line <= std::ssize(lines); ++line) {
        const std::string_view text = lines[line - 1];
        if (hasWord(file == descriptionFile ? text.substr(0, text.find('#')) : text, word))
            return line;
    }
    return first;
}

Problem Lesson::locate(Problem problem, std::string_view file) const {
    problem.file = folder + "/" + std::string(file);
    return problem;
}

std::vector<std::string> Plot::columns() const {
    std::vector<std::string> all = names;
    if (!against.empty() && std::ranges::count(all, against) == 0)
        all.insert(all.begin(), against);
    return all;
}

} // namespace motionlab
