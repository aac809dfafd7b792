#include "core/sim/run.h"
