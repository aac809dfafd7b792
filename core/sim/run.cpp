#include "core/sim/change.h"
