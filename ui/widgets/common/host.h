#pragma once

#include <QKeySequence>
#include <QStringList>

#include <functional>

namespace motionlab {

// What the place that the program runs in asks of the widgets. As it starts, it is the desktop.
struct Host {
    // No action has these.
    QList<QKeySequence> ownKeys;
    // The actions of these names are not offered.
    QStringList lacks;
    bool isTablet = false;
    // Whether a file that was opened can be written and read again at its path.
    bool keepsPaths = true;
    // Brings Qt's clipboard up to date, and then pastes.
    std::function<void(const std::function<void()>& paste)> withClipboard = [](const auto& paste) {
        paste();
    };
};

inline Host& host() {
    static Host instance;
    return instance;
}

} // namespace motionlab
