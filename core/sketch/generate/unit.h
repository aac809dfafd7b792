#pragma once

#include "core/sketch/parse/parser.h"
#include "core/vm/code.h"

#include <deque>
#include <set>

namespace motionlab::sketch {

// A function that the library calls: a routine in Java, and in JavaScript whatever a variable then holds.
struct Entrance {
    int routine = -1;
    int slot = -1;
    // In Java: the library's function that makes its argument, if it takes one.
    int eventMaker = -1;
};

struct TopName {
    // Anything is for JavaScript, and for Java's objects.
    enum class Holds : std::uint8_t { Anything, Int, Long, Float, Double, Boolean, Char };

    std::string name;
    int slot = 0;
    // Unless it holds nothing, this takes the place of the declaration's value.
    int settingSlot = 0;
    Holds holds = Holds::Anything;
};

// A variable or a field, with its slot or its cell. Only Java's have a type.
struct Member {
    std::string name;
    std::string type;
    int index = 0;
};

// What the b of an Op::Note tells of its origin. The first three after Begin have the value in a.
enum class Noted : std::uint8_t { Begin, Read, Argument, Result, End, True, False };

// A whole sketch, as the passes leave it.
struct Unit {
    Dialect dialect = Dialect::P5;
    // Whether it is written for p5.js 2.
    bool modern = false;
    // Whether it is also to have what only a trace needs.
    bool watched = false;
    // The user's files, and then what was needed of the library.
    std::deque<Syntax> texts;
    std::size_t files = 0;
    // In which they run.
    std::vector<int> order;
    // Each name in the user's files.
    std::set<std::string, std::less<>> mentioned;

    vm::Executable executable;
    vm::Instructions code;
    // Routine 0 is the top level.
    std::map<std::string, Entrance, std::less<>> entrances;
    std::vector<TopName> names;
    std::map<std::string, int, std::less<>> classes;

    // The same code with notes for a trace. It has the same slots.
    vm::Executable tracedExecutable;
    vm::Instructions tracedCode;
    // Those in which the two keep addresses, and so differ.
    std::vector<int> addressSlots;
    std::set<int> statementLines;
    // Java's true and 'a' are plain numbers at run time.
    std::map<const Node*, std::string> typesOfNodes;

    // The library's, and then the sketch's.
    std::vector<Member> globals;
    // By Java's class.
    std::vector<std::vector<Member>> members;
    // By Java's class and JavaScript's routine: what it is likely to be called after an edit, too.
    std::vector<std::string> classKeys;
    std::vector<std::string> routineKeys;

    // What is valid but seldom meant.
    std::vector<Problem> notes;
    // What stops the run if it is ever reached, and the same by number.
    std::vector<Problem> stops;
    std::vector<Message> messages;
};

// The functions of a sketch that Processing or p5.js call.
const std::vector<std::string>& eventNames(Dialect dialect);
// For a top-level function that the sketch itself never calls.
void noteMisspeltEvent(Unit& unit, const Token& title);
void noteHiddenVariable(Unit& unit, const Token& local);
// "Did you mean", or else `otherwise`, which takes the name.
Message unknownName(const std::string& title, const std::vector<std::string>& known,
                    std::string_view otherwise);

// The key, with a number after it that tells it from its like among `keys`.
std::string unusedKey(const std::vector<std::string>& keys, const std::string& key);

} // namespace motionlab::sketch
