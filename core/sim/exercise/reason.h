#pragma once

// Reasons are declared with the lesson's words. Released programs find them here.
#include "core/lesson/reason.h"
