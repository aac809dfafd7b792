#pragma once

#include "core/rule/builtin.h"

// A rule's list as balls. Each record has pos and vel (or x, y, vx and vy) and r, and may have a mass.
namespace motionlab::rule {

void moveRecords(World& world, const Records& records, double bounce);

// Gives the number of bounces.
double collideRecords(World& world, const Records& records, double bounce);

} // namespace motionlab::rule
