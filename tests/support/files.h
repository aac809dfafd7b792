#pragma once

#include "tests/support/window_fixture.h"
#include "ui/session/files/plan.h"

namespace motionlab::test {

// Empty if it cannot be read.
QByteArray contentsOf(const QString& path);

// Types the path into the file dialog that is open, and presses Enter.
void chooseFile(const QString& path);
// Chooses the window's action with that name, and then the path in its dialog.
void chooseFile(const WindowFixture& app, const QString& action, const QString& path);
void dropFile(QWidget& target, const QString& path);
void dropFiles(QWidget& target, const QStringList& paths);

// What the banner above the stage says. Empty if it is hidden.
QString told(const WindowFixture& app);

QByteArray fileOf(const Workspace& work);
QByteArray fileOf(const Plan& plan);
// Any damage counts as a failure.
Result<Workspace> wholeWorkIn(const QByteArray& file);
Result<Plan> wholePlanIn(const QByteArray& file);

} // namespace motionlab::test
