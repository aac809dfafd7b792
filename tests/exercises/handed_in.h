#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace motionlab::test {

// The body of a right answer to `slow-down`, and of one that slows only one axis.
inline const QByteArray rightFriction = "vx *= friction; vy *= friction;\nx += vx; y += vy;\n";
inline const QByteArray halfFriction = "vx *= friction;\nx += vx; y += vy;\n";

// A scratch folder of answers.
class HandedIn : public QTemporaryDir {
public:
    QString add(const QString& name, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        QFile file(filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                    : QString();
    }
};

} // namespace motionlab::test
