#include "ui/widgets/help/help_topics.h"

#include "core/rule/vocabulary.h"
#include "ui/session/player/glossary.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>

#include <algorithm>

namespace motionlab {
namespace {

// "Ctrl+A" as this system writes it.
QString keyName(const char* portable) {
    return QKeySequence(portable, QKeySequence::PortableText).toString(QKeySequence::NativeText);
}

// Hidden ones too, because the Edit menu changes with the lesson.
void addShortcutsOf(const QMenu& menu, std::vector<HelpRow>& rows) {
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu())
            addShortcutsOf(*submenu, rows);
        const HelpRow row{action->shortcut().toString(QKeySequence::NativeText),
                          withoutMnemonic(action->text())};
        const auto same = [&](const HelpRow& other) {
            return other.term == row.term && other.meaning == row.meaning;
        };
        if (!row.term.isEmpty() && std::ranges::none_of(rows, same))
            rows.push_back(row);
    }
}

class HelpTopics {
    Q_DECLARE_TR_FUNCTIONS(HelpTopics)

public:
    static HelpTopic keys(const QMenuBar& menus) {
        HelpTopic topic{tr("Keys"), {gettingAbout(), stage()}};
        for (const QAction* entry : menus.actions()) {
            HelpSection section{tr("%1 menu").arg(withoutMnemonic(entry->text()))};
            if (entry->menu())
                addShortcutsOf(*entry->menu(), section.rows);
            // The lessons and the sketchbook each have an Edit and a Run menu.
            if (entry->isVisible())
                topic.sections.push_back(std::move(section));
        }
        topic.sections.insert(topic.sections.end(), {ruleEditor(), lineEditor(), presenting()});
        return topic;
    }

    static HelpTopic words() {
        // In the order of WordKind.
        HelpTopic topic{
            tr("Words of the rule language"),
            {{tr("Keywords")}, {tr("Values that every rule is given")}, {tr("Built-in functions")}},
            true};
        for (const rule::Word& word : rule::vocabulary()) {
            topic.sections[static_cast<std::size_t>(word.kind)].rows.push_back(
                {toQString(word.usage.empty() ? word.name : word.usage), translated(word.help)});
        }
        return topic;
    }

    static HelpTopic terms() {
        HelpSection section{tr("In the order of the course")};
        for (const Term& term : glossary())
            section.rows.push_back({term.names.constFirst(), QString(term.meaning).remove('`')});
        return {tr("Glossary"), {section}};
    }

private:
    static HelpSection gettingAbout() {
        return {tr("Getting about"),
                {{"Tab, Shift+Tab", tr("Go to the next or previous control")},
                 {"Space", tr("Press the button, or choose the answer, that has the focus")},
                 {tr("Arrow keys"), tr("Move a slider, the timeline, or the graph's cursor")},
                 {"↑ ↓, Enter", tr("In the lesson list, choose a lesson and open it")},
                 {tr("Alt + a letter"), tr("Open the menu that has that letter underlined")}}};
    }

    static HelpSection stage() {
        return {tr("On the stage"),
                {{"Tab, Shift+Tab", tr("Go to the pointer, or the next or previous handle")},
                 {tr("Arrow keys"), tr("Move the handle, the pointer or your guess, or steer")},
                 {tr("Shift + arrow keys"), tr("Move it finely. While you hold the ball, aim a throw")},
                 {"Enter", tr("Take hold of the ball, let it go, or start the run")},
                 {"Esc", tr("Drop the ball")}}};
    }

    static HelpSection ruleEditor() {
        return {tr("In the rule"),
                {{"Enter, Tab", tr("Take the chosen name from the list of names")},
                 {"Esc, Tab", tr("Leave the rule")}}};
    }

    static HelpSection lineEditor() {
        return {tr("With lines and walls, on the stage"),
                {{"N", tr("Add a line")},
                 {"Tab, Shift+Tab", tr("Go to a line's start, its end or the whole line")},
                 {tr("Arrow keys"), tr("Move it; with Shift, finely")},
                 {"[  ]", tr("Go to the previous or next line")},
                 {"K", tr("Change between segment, ray and line")},
                 {"J, L", tr("On a line board, open the Tie menu or the Label menu")},
                 {"+  -  0", tr("Zoom in, zoom out, or show all the lines")},
                 {keyName("Ctrl+Left") + " …", tr("Move the view, with any arrow key")},
                 {"Esc", tr("Give up a drag, put down the pen, or select nothing")}}};
    }

    static HelpSection presenting() {
        return {tr("While presenting"),
                {{"PgDown, PgUp", tr("Go to the next or previous step")},
                 {tr("Arrow keys"),
                  tr("The same, unless they steer, or you have used Tab or Enter or picked up the pen")},
                 {"F6", tr("Give the keys back to the clicker")},
                 {"Space, F5", tr("Play or pause")},
                 {"<  >", tr("One frame back or forward")},
                 {"A", tr("Reveal the answer to a prediction, or show or hide a board's answers")},
                 {"H", tr("Show the next hint, or count a show of hands")},
                 {"P, S",
                  tr("Pick up the pen or the spot. Arrow keys move it, and Enter lowers or lifts the pen")},
                 {"U, C", tr("Undo the last stroke, or clear the drawing")},
                 {"T, R, V, G", tr("Show or hide the text, the rule, the values or the graph")},
                 {"B  .", tr("Blank the screen, or bring it back")},
                 {"Esc", tr("Stop presenting")}}};
    }
};

} // namespace

HelpTopic keysTopic(const QMenuBar& menus) {
    return HelpTopics::keys(menus);
}

HelpTopic ruleWordsTopic() {
    return HelpTopics::words();
}

HelpTopic glossaryTopic() {
    return HelpTopics::terms();
}

} // namespace motionlab
