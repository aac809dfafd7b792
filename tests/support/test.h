#pragma once

#include <QTest>

#include <memory>

namespace motionlab::test {

using Factory = std::unique_ptr<QObject> (*)();
bool registerTest(const char* file, Factory factory);

// The path of a file in the source tree.
QString sourcePath(const QString& relative);

struct ProgramRun {
    int status = -1;
    QString output;
    QString errors;
};

// Runs the built program, with no display and in English.
ProgramRun runProgram(const QStringList& arguments, const QByteArray& input = {});

} // namespace motionlab::test

// Makes a Qt Test class the test of its file: `test_FOLDER NAME_test [FUNCTION...]` runs it.
#define MOTIONLAB_TEST(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class = ::motionlab::test::registerTest(                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
