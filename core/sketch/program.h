#pragma once

#include "core/syntax/dialect.h"
#include "core/text/problem.h"

#include <memory>
#include <optional>

namespace motionlab::sketch {

struct SourceFile {
    // Only a label for messages.
    std::string name;
    std::string text;

    bool operator==(const SourceFile&) const = default;
};

struct Source {
    Dialect dialect = Dialect::P5;
    std::vector<SourceFile> files;
    // Whether the files are in the order in which they are to run. Otherwise that is worked out.
    bool ordered = true;
    // Whether its page asks for p5.js 2. Code that only works there is recognised anyway.
    bool modern = false;

    bool operator==(const Source&) const = default;
};

struct Unit;

// A Processing or p5.js sketch that has been read and checked. It never changes, so runs can share it.
// Inside it, lines count on through all of its files.
struct Program {
    Source source;
    // What is valid but seldom meant.
    std::vector<Problem> notes;
    // What stops the run if it is ever reached.
    std::vector<Problem> stops;
    // Whether what it has drawn can change its values.
    bool readsPixels = false;
    bool readsKeys = false;
    // Whether it runs as p5.js 2.
    bool isModern = false;
    // Its files, as they run.
    std::vector<int> order;
    // Roughly the memory that it takes.
    std::size_t bytes = 0;
    // The line that each file starts on, and one past the last.
    std::vector<int> firstLines;
    std::shared_ptr<const Unit> unit;

    // With its file, and the line in that.
    [[nodiscard]] Problem located(Problem problem) const;
};

using SharedProgram = std::shared_ptr<const Program>;

// The problem that compiling would have with its length.
std::optional<Problem> tooLong(const Source& source);
Result<SharedProgram> compile(Source source);
// Only one that is `watched` can be traced line by line.
Result<SharedProgram> compile(Source source, bool watched);

} // namespace motionlab::sketch
