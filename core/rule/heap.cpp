#include "core/rule/heap.h"

#include "core/rule/limits.h"

#include <algorithm>
#include <cstdlib>

namespace motionlab::rule {
namespace {

void keepOnlyRoots(std::vector<HandleList>& lists, std::vector<double>& slots,
                   const std::vector<int>& roots) {
    int kept = 0;
    for (const int root : roots) {
        const auto number = static_cast<int>(slots[root]);
        if (number > kept) {
            std::swap(lists[number], lists[kept]);
            for (const int other : roots)
                slots[other] = slots[other] == number ? kept : slots[other] == kept ? number : slots[other];
        }
        kept += number >= kept ? 1 : 0;
    }
    lists.resize(kept);
}

void packRecords(Heap& heap) {
    thread_local std::vector<double> packed;
    packed.resize(heap.listed);
    Handle next = 0;
    for (HandleList& list : heap.lists) {
        for (int i = 0; i < list.size(); ++i) {
            // A record that has moved leaves minus its new handle in place of its width.
            double& header = heap.cells[list[i] - 1];
            if (const auto width = static_cast<int>(header); width > 0) {
                std::copy_n(&header, width + 1, packed.data() + next);
                header = -(next + 1);
                next += width + 1;
            }
            list[i] = static_cast<Handle>(-header);
        }
    }
    heap.cells.assign(packed.begin(), packed.begin() + next);
}

} // namespace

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

void HandleList::closeGap() {
    moveGap(size_);
    items_.resize(size_);
    gapSize_ = 0;
}

int Heap::newList() {
    lists.emplace_back();
    return static_cast<int>(lists.size()) - 1;
}

Handle Heap::allocate(int width) {
    const std::size_t start = cells.size() + 1;
    if (start + width > limits::recordNumbers)
        return -1;
    cells.resize(start + width);
    cells[start - 1] = width;
    return static_cast<Handle>(start);
}

bool Heap::push(HandleList& list, Handle record) {
    list.push(record);
    return (listed += widthOf(record) + 1) <= limits::recordNumbers;
}

int Heap::erase(HandleList& list, int index) {
    listed -= widthOf(list[index]) + 1;
    return list.erase(index);
}

void Heap::tidy(std::vector<double>& slots, const std::vector<int>& roots) {
    keepOnlyRoots(lists, slots, roots);
    listed = 0;
    for (HandleList& list : lists) {
        list.closeGap();
        listed += list.size() == 0 ? 0 : list.size() * (widthOf(list[0]) + 1);
    }
    // Near the limit, waste would make a run differ from its restored snapshot, which has none.
    const bool roomy = cells.size() < limits::recordNumbers / 4;
    if (roomy ? std::ssize(cells) > listed + listed / 4 : std::ssize(cells) != listed)
        packRecords(*this);
}

std::size_t Heap::bytes() const {
    std::size_t total = cells.size() * sizeof(double);
    for (const HandleList& list : lists)
        total += sizeof(list) + list.size() * sizeof(Handle);
    return total;
}

} // namespace motionlab::rule
