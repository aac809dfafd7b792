#pragma once

#include "ui/paint/theme/theme.h"

namespace motionlab {

// While one lives, textFont() and codeFont() give each character its own usual glyph. A ligature, or the
// variant digits that Noto CJK puts beside Latin letters, could not be found by a search of a PDF.
class SearchableType {
public:
    SearchableType();
    ~SearchableType();
    SearchableType(const SearchableType&) = delete;
    SearchableType& operator=(const SearchableType&) = delete;

private:
    bool before_;
};

// While one lives, fonts and colours are the light theme's at the ordinary text size, because paper does not
// depend on the screen's settings. No widget is told, so no events may be handled meanwhile.
class PrintTheme {
public:
    PrintTheme();
    ~PrintTheme();
    PrintTheme(const PrintTheme&) = delete;
    PrintTheme& operator=(const PrintTheme&) = delete;

private:
    SearchableType type_;
    Theme onScreen_;
};

} // namespace motionlab
