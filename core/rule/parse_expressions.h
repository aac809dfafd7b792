#pragma once

#include "core/rule/parser.h"
#include "core/syntax/cursor.h"

namespace motionlab::rule::parser {

NodePtr expression(Cursor& in);

} // namespace motionlab::rule::parser
