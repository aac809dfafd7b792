#pragma once

#include <QString>

#include <vector>

class QMenuBar;

// What the help pages say, as plain text in the user's language.
namespace motionlab {

struct HelpRow {
    QString term;
    QString meaning;
};

struct HelpSection {
    QString title;
    std::vector<HelpRow> rows;
};

struct HelpTopic {
    QString title;
    std::vector<HelpSection> sections;
    bool termsAreCode = false;
};

// The shortcuts in the menus, and the keys that the stage, the editors and a presentation take themselves.
HelpTopic keysTopic(const QMenuBar& menus);
HelpTopic ruleWordsTopic();
HelpTopic glossaryTopic();

} // namespace motionlab
