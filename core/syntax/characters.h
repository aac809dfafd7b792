#pragma once

#include "core/text/strings.h"

namespace motionlab::syntax {

constexpr char32_t longVowel = 0x30FC;

// What a Japanese input method makes of the keys , . / [ ] and -.
inline char32_t plainForm(char32_t c) {
    switch (c) {
    case 0x3001: return ',';
    case 0x3002: return '.';
    case 0x30FB: return '/';
    case 0x300C: return '[';
    case 0x300D: return ']';
    case 0x2010:
    case 0x2013: // a word processor's minus
    case 0x2212:
    case longVowel: return '-';
    case 0xA0: return ' ';
    default: return foldWidth(c);
    }
}

inline bool within(char32_t c, char32_t low, char32_t high) {
    return c >= low && c <= high;
}

inline bool isDigit(char32_t c) {
    return within(c, '0', '9');
}

inline bool isKana(char32_t c) {
    return within(c, 0x3041, 0x3096) || within(c, 0x30A1, 0x30FA);
}

inline bool isLetter(char32_t c) {
    return within(c, 'a', 'z') || within(c, 'A', 'Z') || c == '_' || c == '$' ||
           (within(c, 0xC0, 0x24F) && c != 0xD7 && c != 0xF7) || within(c, 0x391, 0x52F) || isKana(c) ||
           c == 0x3005 || within(c, 0x3400, 0x9FFF) || within(c, 0xAC00, 0xD7A3) || within(c, 0xFF66, 0xFF9F);
}

// An accent or voicing mark stored apart from its letter, as some macOS programs do.
inline bool isCombining(char32_t c) {
    return within(c, 0x300, 0x36F) || within(c, 0x3099, 0x309A);
}

inline bool isInvisible(char32_t c) {
    return c < ' ' || within(c, 0x7F, 0x9F) || c == 0xAD || within(c, 0x2000, 0x200F) ||
           within(c, 0x2028, 0x202F) || within(c, 0x205F, 0x206F) || c == 0x3164 ||
           within(c, 0xFE00, 0xFE0F) || c == 0xFEFF;
}

} // namespace motionlab::syntax
