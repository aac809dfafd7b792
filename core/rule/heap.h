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
    void clear();
    void closeGap();

private:
    [[nodiscard]] int position(int index) const { return index < gapStart_ ? index : index + gapSize_; }
    int moveGap(int index);

    std::vector<Handle> items_;
    int size_ = 0;
    int gapStart_ = 0;
    int gapSize_ = 0;
};

struct RecordList {
    HandleList handles;
    // The numbers in one record.
    int width = 0;
};

// All the lists of a machine. A record stays where it is until tidy(), which runs only between
// frames, so a variable that refers to one is safe even after the record has left its list.
struct Heap {
    // Each record is preceded by one cell that tells whether a list holds it.
    std::vector<double> cells;
    std::vector<RecordList> lists;

    // Negative when memory is used up.
    Handle allocate(int width);
    // The record itself if no list holds it, or else a copy. Negative when memory is used up.
    Handle adopt(Handle record, int width);
    // Adds a record with these numbers, which lie outside this heap. False when memory is used up.
    bool append(RecordList& list, const double* numbers);
    void release(Handle record) { cells[record - 1] = 0; }
    void clear(RecordList& list);
    // Empties the lists from `kept` on, which are local, and reclaims records once enough are unused.
    void tidy(std::size_t kept);
    [[nodiscard]] std::size_t bytes() const;
};

} // namespace motionlab::rule
