#include "core/rule/heap.h"

#include "core/rule/limits.h"

#include <algorithm>
#include <cstdlib>

namespace motionlab::rule {

void HandleList::push(Handle handle) {
    items_.push_back(handle);
    ++size_;
}

int HandleList::moveGap(int index) {
    const int moved = gapSize_ == 0 ? 0 : std::abs(index - gapStart_);
    Handle* items = items_.data();
    if (moved > 0 && index < gapStart_)
        std::copy_backward(items + index, items + gapStart_, items + gapStart_ + gapSize_);
    else if (moved > 0)
        std::copy_n(items + gapStart_ + gapSize_, moved, items + gapStart_);
    gapStart_ = index;
    return moved;
}

int HandleList::erase(int index) {
    const int moved = moveGap(index);
    ++gapSize_;
    --size_;
    return moved;
}

void HandleList::clear() {
    items_.clear();
    size_ = gapStart_ = gapSize_ = 0;
}

void HandleList::closeGap() {
    moveGap(size_);
    items_.resize(size_);
    gapSize_ = 0;
}

Handle Heap::allocate(int width) {
    const std::size_t start = cells.size() + 1;
    if (start + width > limits::recordNumbers)
        return -1;
    cells.resize(start + width);
    return static_cast<Handle>(start);
}

Handle Heap::adopt(Handle record, int width) {
    if (cells[record - 1] != 0) {
        const Handle copy = allocate(width);
        if (copy < 0)
            return copy;
        std::copy_n(cells.data() + record, width, cells.data() + copy);
        record = copy;
    }
    cells[record - 1] = 1;
    return record;
}

bool Heap::append(RecordList& list, const double* numbers) {
    const Handle record = allocate(list.width);
    if (record < 0)
        return false;
    std::copy_n(numbers, list.width, cells.data() + record);
    list.handles.push(adopt(record, list.width));
    return true;
}

void Heap::clear(RecordList& list) {
    for (int i = 0; i < list.handles.size(); ++i)
        release(list.handles[i]);
    list.handles.clear();
}

void Heap::tidy(std::size_t kept) {
    std::size_t used = 0;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        if (i >= kept)
            lists[i].handles.clear();
        lists[i].handles.closeGap();
        used += static_cast<std::size_t>(lists[i].handles.size()) * (lists[i].width + 1);
    }
    // Near the limit, waste would make a run differ from its restored snapshot, which has none.
    const bool roomy = cells.size() < limits::recordNumbers / 4;
    if (cells.size() <= used + (roomy ? used / 4 : 0))
        return;
    thread_local std::vector<double> packed;
    packed.resize(used);
    Handle next = 0;
    for (RecordList& list : lists) {
        for (int i = 0; i < list.handles.size(); ++i) {
            std::copy_n(cells.data() + list.handles[i] - 1, list.width + 1, packed.data() + next);
            list.handles[i] = next + 1;
            next += list.width + 1;
        }
    }
    cells = packed;
}

std::size_t Heap::bytes() const {
    std::size_t total = cells.size() * sizeof(double);
    for (const RecordList& list : lists)
        total += sizeof(list) + list.handles.size() * sizeof(Handle);
    return total;
}

} // namespace motionlab::rule
