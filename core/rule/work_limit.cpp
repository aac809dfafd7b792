#include "core/rule/work_limit.h"

#include <algorithm>
#include <limits>

namespace motionlab::rule {
namespace {

thread_local std::int64_t workSoFar = 0;
thread_local std::int64_t endOfWork = std::numeric_limits<std::int64_t>::max();

} // namespace

WorkLimit::WorkLimit(std::int64_t units) : outerEnd_(endOfWork) {
    endOfWork = std::min(endOfWork, workSoFar + units);
}

WorkLimit::~WorkLimit() {
    endOfWork = outerEnd_;
}

void WorkLimit::charge(std::int64_t units) {
    workSoFar += units;
}

bool WorkLimit::passed() {
    return workSoFar > endOfWork;
}

Problem WorkLimit::refusal(int line) {
    return {
        {TRANSLATABLE(
             "core",
             "By here, the lesson's scripts and checks have done more than %1 million units of work, which is their limit. Run fewer frames, or give the rule less to do."),
         {std::to_string(limits::scriptWork / 1'000'000)}},
        {line}};
}

} // namespace motionlab::rule
