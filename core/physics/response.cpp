#include "core/physics/response.h"
