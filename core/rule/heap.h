#pragma once

#include <cstdint>
#include <vector>

namespace motionlab::rule {

// Where a record's first number is among the heap's cells.
using Handle = std::int32_t;

// A list's records in order. Removal leaves a gap that follows the removals along, so a loop that
// removes thousands costs one pass in all.
class HandleList {
public:
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Handle operator[](int index) const { return items_[position(index)]; }
    Handle& operator[](int index) { return items_[position(index)]; }
    void push(Handle handle);
    // Returns how many handles had to move.
    int erase(int index);
    void closeGap();

private:
    [[nodiscard]] int position(int index) const { return index < gapStart_ ? index : index + gapSize_; }
    int moveGap(int index);

    std::vector<Handle> items_;
    int size_ = 0;
    int gapStart_ = 0;
    int gapSize_ = 0;
};

// All the lists and records of a machine. A variable holds a list's number or a record's handle, so
// that several can share one, as in JavaScript. Neither changes until tidy(), which runs only between
// frames, when no variable is left but those of the top level.
struct Heap {
    // Each record is preceded by its width.
    std::vector<double> cells;
    std::vector<HandleList> lists;
    // The cells that all lists would fill if they shared no record.
    int listed = 0;

    [[nodiscard]] int widthOf(Handle record) const { return static_cast<int>(cells[record - 1]); }
    [[nodiscard]] const HandleList& list(double number) const { return lists[static_cast<int>(number)]; }
    HandleList& list(double number) { return lists[static_cast<int>(number)]; }

    int newList();
    // Negative when memory is used up.
    Handle allocate(int width);
    // False when memory is used up.
    bool push(HandleList& list, Handle record);
    // Returns how many handles had to move.
    int erase(HandleList& list, int index);
    // Keeps only the lists that the slots in `roots` hold, and reclaims records once enough are unused.
    void tidy(std::vector<double>& slots, const std::vector<int>& roots);
    [[nodiscard]] std::size_t bytes() const;
};

} // namespace motionlab::rule
