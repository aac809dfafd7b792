#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace motionlab::vm {

// The layouts of JavaScript's objects. Those that got the same properties in the same order have one shape,
// which tells where each property is. A name is its number among the program's names.
class Shapes {
public:
    // An object's cells: its prototype, the cells for what does not fit, and then its first properties.
    static constexpr int prototypeCell = 0;
    static constexpr int overflowCell = 1;
    static constexpr int firstProperty = 2;

    // Shape n has no properties yet, and room for n in the object itself.
    static constexpr int mostRoom = 32;
    // Keeps its properties in a table, in the overflow's place.
    static constexpr int dictionary = mostRoom + 1;
    // Like shape 3. All that grow from these are p5's vectors; those of the second follow angleMode().
    static constexpr int plainVector = dictionary + 1;
    static constexpr int sketchVector = plainVector + 1;

    struct Entry {
        std::uint32_t key = ~0U;
        // Above 0, the cell in the object. Below 0, its complement is the cell in the overflow. 0 is none.
        std::int16_t place = 0;
        // For a name that is not there: the shape with it added, or 0 if that has not been asked for.
        std::uint16_t next = 0;
    };

    Shapes();

    // What find() has lately given, if its key is this one.
    [[nodiscard]] const Entry& recent(std::uint32_t key) const { return recent_[key * 0x9E37'79B1U >> 22]; }
    static constexpr std::uint32_t keyOf(std::uint32_t shape, int name) { return shape << 16 | name; }

    Entry find(int shape, int name);
    // `dictionary` when there are too many properties or shapes.
    int with(int shape, int name);
    // Each property's name and place, in the order in which they were added.
    [[nodiscard]] std::vector<std::pair<int, int>> placesOf(int shape) const;
    [[nodiscard]] int rootOf(int shape) const { return shapes_[shape].root; }
    // Of the property that was added last.
    [[nodiscard]] int lastPlace(int shape) const { return shapes_[shape].place; }

private:
    struct Shape {
        int root = 0;
        int parent = -1;
        int name = -1;
        int count = 0;
        int place = 0;
    };

    std::vector<Shape> shapes_;
    std::map<std::uint32_t, int> children_;
    std::vector<Entry> recent_;
};

} // namespace motionlab::vm
