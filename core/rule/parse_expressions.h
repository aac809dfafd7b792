#pragma once

#include "core/rule/cursor.h"

namespace motionlab::rule::parser {

NodePtr expression(Cursor& in);

} // namespace motionlab::rule::parser
