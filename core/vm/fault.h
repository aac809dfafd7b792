#pragma once

#include "core/text/problem.h"
#include "core/vm/value.h"

namespace motionlab::vm {

struct Instruction;

enum class Cause : std::uint8_t {
    // A sketch's `catch` can take these.
    NoItem,
    NoObject,
    NoFunction,
    WrongType,
    DividedByZero,
    Thrown,
    Slip,
    // These always end the run.
    NotFinite,
    Stopped,
    Work,
    Memory,
    Recursion,
};

// Why a run ended early. Each dialect has its own words for it. The heap and the libraries throw one.
struct Fault {
    Cause cause = Cause::Slip;
    // For Slip and Stopped.
    Message message;
    // What was indexed, read, called or thrown.
    Value subject;
    double index = 0;
    std::uint32_t size = 0;
    // Java's name for it, where the cause does not tell.
    std::string_view exception;
    const Instruction* instruction = nullptr;
    // The same, or for one in a library, the user's call that led there.
    const Instruction* site = nullptr;
};

[[noreturn]] inline void slip(std::string_view pattern, std::vector<std::string> arguments = {}) {
    throw Fault{Cause::Slip, {pattern, std::move(arguments)}};
}

} // namespace motionlab::vm
