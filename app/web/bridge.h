#pragma once

#include <QByteArray>
#include <QRect>
#include <QString>

#include <emscripten/val.h>

#include <functional>

// The way between the program and the scripts in page/.
namespace motionlab::web {

using Js = emscripten::val;

// What that script exports: script("files").call<void>("download", ...).
Js script(const char* name);
// For a script's tell(message, detail). A later listener takes the place of an earlier one.
void answer(const std::string& message, std::function<bool(const Js& detail)> listener);
void listen(const std::string& message, const std::function<void(const Js& detail)>& listener);

inline Js toJs(const QString& text) {
    return text.toEcmaString();
}
inline Js toJs(QByteArray bytes) {
    return bytes.toEcmaUint8Array();
}
inline Js toJs(const QRect& rect) {
    return QRectF(rect).toDOMRect();
}
inline QString textOf(const Js& text) {
    return text.isString() ? QString::fromEcmaString(text) : QString();
}

} // namespace motionlab::web
