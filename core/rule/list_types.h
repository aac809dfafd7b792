#pragma once

#include "core/rule/code.h"
#include "core/rule/operand.h"

#include <map>

namespace motionlab::rule {

// The type of the lists that a variable holds. Each `let list = [...]` starts one.
struct ListInfo {
    const Node* declaration = nullptr;
    int shape = -1;
    // The top-level names that may hold such a list, and those that may hold its records.
    NameSet names;
    NameSet sharers;
};

// Works out the fields of records and lists. `let list = []` gets its fields from a push that may come
// after their first use. Such a use is guessed at, and the next pass starts from what this one has learnt.
struct ListTypes {
    int shapeOf(const std::vector<Field>& fields);
    int add(const Node& declaration);
    Operand itemOf(const Operand& list, int slot);
    // Checks that a record fits a list. False if it comes from a list that is always empty.
    bool admit(const Node& node, const Operand& list, const Operand& record);

    std::vector<std::vector<Field>> shapes;
    std::vector<ListInfo> lists;
    // The fields that each list turned out to have, by its declaration.
    std::map<const Node*, std::vector<Field>> known;
    bool guessed = false;
    bool learnt = false;
};

} // namespace motionlab::rule
