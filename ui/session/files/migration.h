#pragma once

#include <QJsonObject>

namespace motionlab {

// Saved work of any version as the present version has it.
QJsonObject migratedWork(QJsonObject work);

} // namespace motionlab
