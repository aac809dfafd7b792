#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace motionlab {
namespace {

class Translations : public QObject {
    Q_OBJECT
public:
    Language current = Language::English;
    QTranslator ours;
    QTranslator qts;

signals:
    void changed();
};

Translations& translations() {
    static Translations instance;
    return instance;
}

} // namespace

Language systemLanguage() {
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        if (const auto known = languageFromCode(preferred.left(2)))
            return *known;
    }
    return Language::English;
}

Language language() {
    return translations().current;
}

void setLanguage(Language language) {
    Translations& state = translations();
    if (language == state.current)
        return;
    state.current = language;
    QCoreApplication::removeTranslator(&state.ours);
    QCoreApplication::removeTranslator(&state.qts);
    if (language != Language::English) {
        const QString code = languageCode(language);
        if (state.qts.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&state.qts);
        if (state.ours.load(":/translations/motionlab_" + code))
            QCoreApplication::installTranslator(&state.ours);
    }
    emit state.changed();
}

QString languageCode(Language language) {
    return language == Language::Japanese ? "ja" : "en";
}

std::optional<Language> languageFromCode(const QString& code) {
    for (const Language known : {Language::English, Language::Japanese}) {
        if (code.compare(languageCode(known), Qt::CaseInsensitive) == 0)
            return known;
    }
    return std::nullopt;
}

void onLanguageChange(QObject* owner, const std::function<void()>& retranslate) {
    QObject::connect(&translations(), &Translations::changed, owner, retranslate);
    retranslate();
}

QString translated(const Message& message) {
    const QString pattern = QCoreApplication::translate("core", std::string(message.pattern).c_str());
    return toQString(fillIn(pattern.toStdString(), message.arguments));
}

QString describe(const Problem& problem) {
    const QString text = translated(problem.message);
    const QString line = QString::number(problem.place.line);
    if (!problem.file.empty())
        return toQString(problem.file) + (problem.place.line > 0 ? ':' + line : QString()) + ": " + text;
    if (problem.place.line > 0)
        return QCoreApplication::translate("Problem", "Line %1: %2").arg(line, text);
    return text;
}

Problem inFile(Problem problem, const QString& file) {
    problem.file = file.toStdString();
    return problem;
}

Problem problemFromText(const QString& text, Place place, const QString& file) {
    return {{"%1", {text.toStdString()}}, place, file.toStdString()};
}

} // namespace motionlab

#include "language.moc"
