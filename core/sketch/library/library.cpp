#include "core/sketch/library/library.h"

#include "core/sketch/library/native.h"
#include "core/text/strings.h"

#include <numbers>
#include <set>

namespace motionlab::sketch::library {
namespace {

struct LibraryText {
    std::string_view file;
    std::string_view text;
};

constexpr LibraryText libraryTexts[]{
#include "library_texts.inc"
};

struct Registry {
    std::vector<vm::Native> natives;
    std::map<std::string_view, int> java;
    std::map<std::string_view, int> script;
};

const Registry& registry() {
    static const Registry all = [] {
        Registry made;
        const auto add = [&](std::initializer_list<Entries (*)()> topics, bool java, bool script) {
            for (const auto topic : topics) {
                for (const Entry& entry : topic()) {
                    if (java)
                        made.java[entry.title] = static_cast<int>(made.natives.size());
                    if (script)
                        made.script[entry.title] = static_cast<int>(made.natives.size());
                    made.natives.push_back(entry.run);
                }
            }
        };
        add({shapeNatives, vertexNatives, styleNatives, letteringNatives, imageNatives, filterNatives,
             environmentNatives, mathNatives, randomNatives, stringNatives, listNatives},
            true, true);
        add({javaNatives, javaColourNatives, javaMathNatives, javaVectorNatives}, true, false);
        add({scriptNatives, scriptColourNatives, scriptMathNatives, scriptVectorNatives}, false, true);
        return made;
    }();
    return all;
}

std::string_view textOf(std::string_view file) {
    return std::ranges::find(libraryTexts, file, &LibraryText::file)->text;
}

// Calls `use` with the words of each line that is no comment.
template <typename Use>
void readRows(std::string_view text, const Use& use) {
    for (const std::string_view line : split(text, '\n'))
        if (!line.empty() && line[0] != '#')
            use(split(line, ' '));
}

// The last word before the first bracket, sign or `extends`.
std::string_view declaredName(std::string_view line) {
    if (const std::size_t keyword = line.starts_with("interface") ? 0 : line.substr(0, 15).find("class ");
        keyword != std::string_view::npos) {
        line.remove_prefix(line.find(' ', keyword) + 1);
        return line.substr(0, line.find_first_of(" <"));
    }
    line = trimmed(line.substr(0, line.find_first_of("(=")));
    return line.substr(line.find_last_of(" .") + 1);
}

// A declaration starts at the start of a line, and the lines that continue it do not.
std::multimap<std::string_view, Chunk> chunksOf(std::string_view ending) {
    std::multimap<std::string_view, Chunk> found;
    for (const LibraryText& file : libraryTexts) {
        Chunk* last = nullptr;
        for (const std::string_view line : split(file.file.ends_with(ending) ? file.text : "", '\n')) {
            if (line.empty() || line[0] == '/')
                continue;
            if (line[0] == ' ' || line[0] == '}')
                last->text = {last->text.data(), line.data() + line.size()};
            else
                last = &found.emplace(declaredName(line), Chunk{line, file.file == "drawing.pde"})->second;
        }
    }
    return found;
}

std::map<std::string_view, Constant> constantsOf(Dialect dialect) {
    std::map<std::string_view, Constant> found;
    const bool java = dialect == Dialect::Processing;
    readRows(textOf("constants.txt"), [&](const std::vector<std::string_view>& row) {
        std::string_view value = row[java ? 1 : 2];
        if (value == "-")
            return;
        const std::string_view type = value.ends_with('f') ? "float" : value.ends_with('c') ? "char" : "int";
        if (const auto number = numberInCppForm(value.substr(0, value.size() - (type == "int" ? 0 : 1))))
            found[row[0]] = {type,
                             type == "float" ? static_cast<float>(*number) : *number,
                             {},
                             !java && row.size() > 3 ? row[3] : ""};
        else
            found[row[0]] = {.text = value};
    });
    return found;
}

std::set<std::string_view> wordsOf(std::string_view file) {
    std::set<std::string_view> found;
    readRows(textOf(file),
             [&](const std::vector<std::string_view>& row) { found.insert(row.begin(), row.end()); });
    return found;
}

} // namespace

std::span<const Given> givens() {
    static constexpr std::array<Given, 27> all{
        {{"width", "int", "width", slot::width},
         {"height", "int", "height", slot::height},
         {"pixelWidth", "int", "", slot::width},
         {"pixelHeight", "int", "", slot::height},
         {"mouseX", "int", "mouseX", slot::mouseX},
         {"mouseY", "int", "mouseY", slot::mouseY},
         {"pmouseX", "int", "pmouseX", slot::pmouseX},
         {"pmouseY", "int", "pmouseY", slot::pmouseY},
         {"", "", "winMouseX", slot::mouseX},
         {"", "", "winMouseY", slot::mouseY},
         {"", "", "pwinMouseX", slot::pmouseX},
         {"", "", "pwinMouseY", slot::pmouseY},
         {"", "", "movedX", slot::movedX},
         {"", "", "movedY", slot::movedY},
         {"mousePressed", "boolean", "mouseIsPressed", slot::mousePressed},
         {"mouseButton", "int", "mouseButton", slot::mouseButton},
         {"keyPressed", "boolean", "keyIsPressed", slot::keyPressed},
         {"", "", "isKeyPressed", slot::keyPressed},
         {"key", "char", "key", slot::key},
         {"keyCode", "int", "keyCode", slot::keyCode},
         {"frameCount", "int", "frameCount", slot::frameCount},
         {"frameRate", "float", "$frameRate", slot::frameRate},
         {"", "", "deltaTime", slot::deltaTime},
         {"pixels", "int[]", "pixels", slot::pixels},
         {"", "", "$arrays", vm::slot::arrayPrototype},
         {"", "", "$strings", vm::slot::stringPrototype},
         {"", "", "$vectors", slot::vectorPrototype}}};
    return all;
}

const std::map<std::string_view, Constant>& constants(Dialect dialect) {
    static const std::array all{constantsOf(Dialect::Processing), constantsOf(Dialect::P5)};
    return all[dialect == Dialect::P5];
}

const std::vector<vm::Native>& natives() {
    return registry().natives;
}

const std::map<std::string_view, int>& nativeNames(Dialect dialect) {
    return dialect == Dialect::P5 ? registry().script : registry().java;
}

int findNative(std::string_view title, Dialect dialect) {
    const auto found = nativeNames(dialect).find(title);
    return found == nativeNames(dialect).end() ? -1 : found->second;
}

const std::multimap<std::string_view, Chunk>& chunks(Dialect dialect) {
    if (dialect == Dialect::P5) {
        static const auto scripts = chunksOf(".js");
        return scripts;
    }
    static const auto javas = chunksOf(".pde");
    return javas;
}

bool isBuiltIntoScript(std::string_view title) {
    static const std::vector<std::string> own = words(
        "Object Function Array String Number Boolean Math JSON Date RegExp Map Set WeakMap WeakSet Error TypeError RangeError console "
        "parseInt parseFloat isNaN isFinite setTimeout setInterval clearTimeout clearInterval structuredClone performance "
        "innerWidth innerHeight p5 print");
    return std::ranges::count(own, title) > 0 || title.ends_with("Array");
}

std::vector<std::string> globalNames(Dialect dialect) {
    std::vector<std::string> names;
    for (const Given& given : givens())
        names.emplace_back(dialect == Dialect::P5 ? given.scriptName : given.javaName);
    for (const auto& [title, chunk] : chunks(dialect))
        if (dialect != Dialect::P5 || chunk.text.starts_with("function") || chunk.text.starts_with("c"))
            names.emplace_back(title);
    for (const auto& entry : constants(dialect))
        names.emplace_back(entry.first);
    for (const auto& entry : nativeNames(dialect))
        if (dialect == Dialect::P5)
            names.emplace_back(entry.first);
    std::erase_if(names, [](const std::string& title) {
        return title.empty() || title.find_first_of("$#.") != std::string::npos;
    });
    return names;
}

std::vector<std::string> memberNames() {
    std::vector<std::string> names;
    for (const auto& [title, chunk] : chunks(Dialect::P5))
        if (!chunk.text.starts_with("function") && !chunk.text.starts_with("c"))
            names.emplace_back(title);
    for (const auto& entry : nativeNames(Dialect::P5))
        if (const std::size_t mark = entry.first.find_first_of("#."); mark != std::string_view::npos)
            names.emplace_back(entry.first.substr(mark + 1));
    return names;
}

bool lacks(std::string_view title, Dialect dialect) {
    static const std::array all{wordsOf("lacking-processing.txt"), wordsOf("lacking-p5.txt")};
    return all[dialect == Dialect::P5].contains(title);
}

} // namespace motionlab::sketch::library
