#pragma once

#include <QByteArrayList>

#include <string_view>

namespace motionlab::fuzz {

struct Target {
    std::string_view name;
    // Good inputs for the fuzzer to start from.
    QByteArrayList (*seeds)();
    void (*run)(const QByteArray& input);
};

Target ruleTarget();
Target sketchTarget();
Target tableTarget();
Target savedTarget();
Target lessonTarget();

// Ends the program if a promise is broken, so that the fuzzer keeps the input.
void require(bool holds, const char* promise);

// A file in tests/data.
QByteArray sample(const char* name);

// A frame that costs more than this is the last one run, so that the fuzzer stays quick.
inline constexpr int heavyFrame = 20'000;

} // namespace motionlab::fuzz
