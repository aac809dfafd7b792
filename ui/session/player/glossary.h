#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace motionlab {

struct Term {
    std::string id;
    // The usual one first.
    QStringList names;
    QString meaning;
};

// In the user's language, and in the order of the course.
const std::vector<Term>& glossary();

struct TermUse {
    const Term* term = nullptr;
    int start = 0;
    int length = 0;
};

// In the text's order. A name that is part of a longer one, as in "unit vector", is no use of its own.
std::vector<TermUse> termsIn(const QString& text);

} // namespace motionlab
