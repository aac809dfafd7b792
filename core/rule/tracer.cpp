#include "core/rule/tracer.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

// Small numbers get more places, so that 0.004 does not read as 0 nor 1.005 as 1.
std::string tracedText(const Value& value) {
    const double* number = std::get_if<double>(&value);
    const double size = number ? std::abs(*number) : 1;
    return displayText(value, size < 0.001 ? 6 : size < 10 ? 3 : 2);
}

std::string resultText(const Note& note, const Cell* result) {
    if (!note.result)
        return {};
    const std::string text = tracedText(readSlots(result, *note.result));
    return note.sign == "of" ? "[" + text + "]" : text;
}

std::string bracketedIfNegative(const std::string& text) {
    return text.starts_with('-') ? "(" + text + ")" : text;
}

} // namespace

Tracer::Tracer(const Code& code, std::optional<int> stopAfter)
    : code_(code), stopAfter_(stopAfter), captured_(code.syntax.tokens.size()),
      tallies_(code.executable.notes.size()) {}

Tracer::Captured& Tracer::capturedAt(const Token* token) {
    return captured_[token - code_.syntax.tokens.data()];
}

void Tracer::capture(int index, const Cell* value) {
    if (!writing())
        return;
    const Capture& capture = code_.executable.captures[index];
    capturedAt(capture.span.first) = {capture.span.last, readSlots(value, capture.type)};
}

bool Tracer::note(int index, const Cell* slots) {
    const Note& note = code_.executable.notes[index];
    Tally& tally = tallies_[index];
    ++tally.timesRun;
    tally.lastStep = steps_;
    if (note.result)
        std::copy_n(slots + note.resultSlot, widthOf(*note.result), tally.result.begin());
    if (writing()) {
        const std::string result = resultText(note, tally.result.data());
        trace_.steps.push_back({note.line, working(note, result), result});
    }
    ++steps_;
    return !stopAfter_ || steps_ < *stopAfter_;
}

// What && or ?: skipped was not captured, and stays as it is written.
std::string Tracer::filledIn(const Span& span) {
    constexpr std::size_t longest = 400;
    std::string text;
    for (const Token* token = span.first; token && token <= span.last; ++token) {
        if (text.size() > longest) {
            text += "…";
            break;
        }
        if (token != span.first && token->afterSpace)
            text += ' ';
        const Captured& captured = capturedAt(token);
        if (!captured.last) {
            text += token->text;
            continue;
        }
        const bool afterSign = token != span.first && (token[-1].is("-") || token[-1].is("+") ||
                                                       token[-1].is("*") || token[-1].is("/"));
        text += afterSign ? bracketedIfNegative(tracedText(captured.value)) : tracedText(captured.value);
        token = captured.last;
    }
    for (const Token* token = span.first; token && token <= span.last; ++token)
        capturedAt(token).last = nullptr;
    return text;
}

std::string Tracer::working(const Note& note, const std::string& result) {
    std::string value = filledIn(note.shown);
    if (note.sign == "of")
        return note.target.text() + " = " + value + result;
    if (!note.sign.empty()) {
        const std::string operand = !note.shown.first ? "1"
                                    : note.bracketed  ? "(" + value + ")"
                                                      : bracketedIfNegative(value);
        value = filledIn(note.target) + " " + note.sign + " " + operand;
    }
    if (value.empty())
        value = result;
    const bool plain = result.empty() || value == result || value == "return " + result;
    return (note.target.first ? note.target.text() + " = " : "") + value + (plain ? "" : " -> " + result);
}

FrameTrace Tracer::finish(std::optional<Problem> problem) {
    trace_.complete = steps_ <= limits::traceSteps;
    trace_.problem = std::move(problem);
    trace_.lines.resize(code_.lineCount);
    std::vector<std::int64_t> latest(code_.lineCount, -1);
    for (std::size_t i = 0; i < tallies_.size(); ++i) {
        const Note& note = code_.executable.notes[i];
        const Tally& tally = tallies_[i];
        LineOutcome outcome = trace_.lines[note.line - 1].value_or(LineOutcome{});
        outcome.timesRun = std::max(outcome.timesRun, tally.timesRun);
        if (tally.timesRun > 0 && note.result && tally.lastStep > latest[note.line - 1]) {
            latest[note.line - 1] = tally.lastStep;
            outcome.result = resultText(note, tally.result.data());
        }
        trace_.lines[note.line - 1] = std::move(outcome);
    }
    return std::move(trace_);
}

} // namespace motionlab::rule
