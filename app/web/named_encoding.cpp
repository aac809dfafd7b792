#include "ui/session/text/named_encoding.h"

#include "app/web/bridge.h"

namespace motionlab {

// Qt has Shift_JIS only with ICU, and the browser has it already.
std::optional<QString> decodeAs(const QString& encoding, const QByteArray& bytes) {
    const auto text = web::script("files").call<web::Js>("decode", web::toJs(encoding), web::toJs(bytes));
    return text.isString() ? std::optional(web::textOf(text)) : std::nullopt;
}

} // namespace motionlab
