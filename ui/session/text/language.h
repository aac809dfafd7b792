#pragma once

#include "core/text/problem.h"

#include <QString>

#include <functional>
#include <optional>

class QObject;

namespace motionlab {

enum class Language { English, Japanese };

Language systemLanguage();
Language language();
void setLanguage(Language language);

// "en" or "ja"
QString languageCode(Language language);
std::optional<Language> languageFromCode(const QString& code);

// Calls `retranslate` now, and after each change of language for as long as `owner` lives.
void onLanguageChange(QObject* owner, const std::function<void()>& retranslate);

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// A message from the core in the user's language.
QString translated(const Message& message);

// The same, after "FILE:LINE: " as far as those are known.
QString describe(const Problem& problem);

// The problem as one in that file.
Problem inFile(Problem problem, const QString& file);
// Lets text that is already translated travel in a Result.
Problem problemFromText(const QString& text, Place place = {}, const QString& file = {});

} // namespace motionlab
