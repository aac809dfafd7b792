#pragma once

#include <QStringList>

#include <optional>
#include <set>
#include <vector>

// Comparing two versions of a rule's text.
namespace motionlab {

// The one stretch to replace. Positions are a QString's.
struct TextEdit {
    int start = 0;
    int removed = 0;
    QString inserted;
};

TextEdit smallestEdit(const QString& before, const QString& after);

// For each line of `after`, the index of the same line in `before`, if it has one. Indentation doesn't count.
std::vector<std::optional<int>> matchLines(const QString& before, const QString& after);

// Where those lines (from 1) are after an edit. A deleted line is left out.
std::set<int> movedLines(const std::set<int>& lines, const QString& before, const QString& after);

} // namespace motionlab
