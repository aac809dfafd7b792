#include "app/web/bridge.h"
#include "app/web/parts.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTextDocument>
#include <QTextEdit>

#include <private/qfont_p.h>

#include <unordered_set>

namespace {
bool isEndingPicture = false;
} // namespace

// QPainter::end(). At the end of a PDF, Qt asks for every character that there is, to list those it has used.
extern "C" bool __real__ZN8QPainter3endEv(void* painter);

extern "C" bool __wrap__ZN8QPainter3endEv(void* painter) {
    const QScopedValueRollback ending(isEndingPicture, true);
    return __real__ZN8QPainter3endEv(painter);
}

// The linker sends Qt's every question for a glyph through here. So a character is noticed however it came:
// typed, pasted, in a file or in a link.

extern "C" unsigned __real_FT_Get_Char_Index(void* face, unsigned long character);

extern "C" unsigned __wrap_FT_Get_Char_Index(void* face, unsigned long character) {
    const unsigned glyph = __real_FT_Get_Char_Index(face, character);
    static std::unordered_set<unsigned long> asked;
    if (glyph == 0 && !isEndingPicture && asked.insert(character).second)
        motionlab::web::script("fonts").call<void>("need", static_cast<unsigned>(character));
    return glyph;
}

// FreeType's own hinter would ask for characters of every script, and so fetch the whole font.
extern "C" int __real_FT_Load_Glyph(void* face, unsigned glyph, int flags);

extern "C" int __wrap_FT_Load_Glyph(void* face, unsigned glyph, int flags) {
    constexpr int noAutohint = 1 << 15;
    return __real_FT_Load_Glyph(face, glyph, flags | noAutohint);
}

// In place of Qt's own, which would add half a megabyte of fonts to the download.
int qInitResources_wasmfonts() {
    return 1;
}
int qCleanupResources_wasmfonts() {
    return 1;
}

namespace motionlab::web {
namespace {

void addFonts(const Js& files) {
    for (const Js& file : emscripten::vecFromJSArray<Js>(files))
        QFontDatabase::addApplicationFontFromData(QByteArray::fromEcmaUint8Array(file));
}

// Text that was laid out with a glyph missing keeps its empty box until then.
void layOutTextAgain() {
    // Qt only empties its cache, which a font in use notices the first time and never again.
    QFontCache::cleanup();
    for (QWidget* widget : QApplication::allWidgets()) {
        QEvent change(QEvent::FontChange);
        QCoreApplication::sendEvent(widget, &change);
        const auto* rich = qobject_cast<QTextEdit*>(widget);
        const auto* plain = qobject_cast<QPlainTextEdit*>(widget);
        if (QTextDocument* text = rich ? rich->document() : plain ? plain->document() : nullptr)
            text->markContentsDirty(0, text->characterCount());
    }
}

} // namespace

void installFonts() {
    addFonts(script("fonts").call<Js>("takeFirst"));
    listen("fonts", [](const Js& files) {
        addFonts(files);
        layOutTextAgain();
    });
}

} // namespace motionlab::web
