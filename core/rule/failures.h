#pragma once

#include "core/rule/code.h"

// The words for what stops a running rule. `origin` is the text that the instruction came from.
namespace motionlab::rule::failures {

Message notFinite(const Instruction& instruction, const Span& origin, const Executable& executable,
                  const Cell* slots);
Message noItem(const Span& origin, double index, std::size_t size);
Message noMemory();
Message noWork(const Instruction& cause);

} // namespace motionlab::rule::failures
