#pragma once

#include "tests/exercises/handed_in.h"
#include "tests/present/classroom.h"
#include "tests/support/files.h"
#include "ui/session/files/document.h"
#include "ui/session/marking/hand_in.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QLabel>
#include <QProgressBar>
#include <QTableView>

namespace motionlab::test {

// A prediction with choices, one with a place, a try and an exercise.
inline Plan fallingHomework(Player::Help help = {}) {
    const SharedLesson gravity = *builtInLesson("gravity");
    return {Wording::typed("Falling"),
            30,
            {lessonItem(gravity, 6), lessonItem(gravity, 3), lessonItem(gravity, 2),
             lessonItem(*builtInLesson("unstick"))},
            help};
}

// It turns the ball, and never puts it back.
inline std::string stickingRule(const std::string& comment = {}) {
    const SharedLesson unstick = *builtInLesson("unstick");
    return comment + "const unused = 1;\n" + unstick->files.at("rule.js");
}

inline std::string unstuckRule() {
    return (*builtInLesson("unstick"))->files.at("answer.js");
}

// Someone who does that homework, with no window.
class Pupil {
public:
    explicit Pupil(const QString& name) { player_.setStudent(name.toStdString()); }

    Pupil& guess(const Guess& guess) {
        player_.open(plan_.items[0].lesson, guess.marker ? 3 : 6);
        player_.changeView([&](StepView& view) { view.guess = guess; });
        player_.runPrediction();
        player_.seek(player_.frames().last);
        return *this;
    }

    Pupil& addLine(const std::string& line) {
        player_.open(plan_.items[0].lesson, 2);
        std::string text = player_.activity().originalText();
        player_.setText(text.insert(text.find("walls();") + 8, line));
        clock_.runFrames(20);
        return *this;
    }

    Pupil& answer(const std::string& rule) {
        player_.open(plan_.items[3].lesson, 1);
        player_.setText(rule);
        return *this;
    }

    [[nodiscard]] Player& player() { return player_; }

    [[nodiscard]] QJsonObject json(int minute = 0) const {
        const PlanWork work = [this](int item, int step) -> const StepState* {
            const auto known = player_.workspace().lessons.find(plan_.items[item].lesson->id);
            return known != player_.workspace().lessons.end() && known->second.steps.contains(step)
                       ? &known->second.steps.at(step)
                       : nullptr;
        };
        return handInJson(plan_, player_.workspace(), work, QDateTime({2030, 4, 8}, {19, minute}));
    }

    [[nodiscard]] QByteArray handIn(int minute = 0) const { return *documentBytes(json(minute)); }

private:
    Plan plan_ = fallingHomework();
    FakeClock clock_;
    Player player_{clock_, *openStep(*builtInLesson("spring"), 1)};
};

// Two all right, three who share their mistakes, one who did nothing, one with two files, and one file cut
// off.
inline void handInAClass(HandedIn& folder) {
    const auto allRight = [](const char* name) {
        return Pupil(name)
            .guess({2})
            .guess({0, Vec2{325, 285}})
            .addLine("vy += gravity;")
            .answer(unstuckRule())
            .handIn(30);
    };
    folder.add("a.motion", allRight("Aiko"));
    for (const char* name : {"Ben", "Chen", "山田 花子"})
        folder.add(name + QString(".motion"), Pupil(name)
                                                  .guess({1})
                                                  .guess({0, Vec2{320, 195}})
                                                  .addLine("vy -= gravity;")
                                                  .answer(stickingRule(std::string("// by ") + name + '\n'))
                                                  .handIn());
    folder.add("dan.motion", Pupil("Dan").handIn());
    folder.add("eve (1).motion", allRight("Eve"));
    folder.add("eve.motion", Pupil("ｅｖｅ").guess({3}).handIn(10));
    folder.add("cut.motion", allRight("Fay").left(300));
}

template <typename T = QWidget>
T* visible(const QWidget& parent, const QString& name, int skipped = 0) {
    for (T* child : parent.findChildren<T*>(name)) {
        if (child->isVisible() && skipped-- == 0)
            return child;
    }
    return nullptr;
}

inline void clickOn(const QWidget& parent, const QString& name, int skipped = 0) {
    auto* button = visible<QAbstractButton>(parent, name, skipped);
    if (!button)
        qFatal("Nothing called %s is on show", qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    settle();
}

inline bool finishMarking(const WindowFixture& app) {
    return QTest::qWaitFor([&] { return !app.find<QProgressBar>("markingProgress")->isVisible(); }, 300'000);
}

// Each student's name and then their cells.
inline QStringList sheetRows(const WindowFixture& app) {
    const QAbstractItemModel* model = app.find<QTableView>("marks")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows += model->headerData(row, Qt::Vertical).toString() + ' ';
        for (int column = 1; column < model->columnCount(); ++column)
            rows.last() += model->index(row, column).data().toString();
    }
    return rows;
}

inline void clickCell(const WindowFixture& app, int row, int column) {
    auto* table = app.find<QTableView>("marks");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, column)).center());
    settle();
}

inline QStringList textsOf(const QWidget& parent, const QString& name) {
    QStringList texts;
    while (const QLabel* label = visible<QLabel>(parent, name, static_cast<int>(texts.size())))
        texts += label->text();
    return texts;
}

} // namespace motionlab::test
