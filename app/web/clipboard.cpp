#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/session/text/decoding.h"
#include "ui/widgets/common/host.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>

namespace motionlab::web {
namespace {

bool isPasting = false;

void copyToBrowser() {
    const QClipboard* clipboard = QGuiApplication::clipboard();
    if (isPasting)
        return;
    QBuffer png;
    if (clipboard->image().save(&png, "PNG"))
        script("clipboard").call<void>("copyPicture", toJs(png.data()));
    else
        script("clipboard").call<void>("copyText", toJs(clipboard->text()));
}

void pasteWith(const Js& text, const std::function<void()>& paste) {
    const QScopedValueRollback pasting(isPasting, true);
    // What was copied here may hold more than its text, such as a figure's ties.
    if (text.isString() &&
        withPlainLineEnds(textOf(text)) != withPlainLineEnds(QGuiApplication::clipboard()->text()))
        QGuiApplication::clipboard()->setText(textOf(text));
    paste();
}

} // namespace

void installClipboard() {
    if (!script("clipboard").call<bool>("takesPictures"))
        host().lacks << "copyStage"
                     << "copyGraphPicture";
    QObject::connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, qApp, copyToBrowser);
    listen("pasteKey", [](const Js& text) {
        pasteWith(text, [] { script("keyboard").call<void>("tap", toJs(QString("v")), true); });
    });
    host().withClipboard = [](const std::function<void()>& paste) {
        if (isPasting)
            return paste();
        listen("clipboardRead", [paste](const Js& text) { pasteWith(text, paste); });
        script("clipboard").call<void>("read");
    };
}

} // namespace motionlab::web
