#include "ui/session/lines/typed_formula.h"

#include "ui/session/lines/maths_text.h"

#include <QRegularExpression>

namespace motionlab::maths {
namespace {

class FormulaReader {
public:
    explicit FormulaReader(const QString& typed) {
        static const QRegularExpression token(R"([0-9]+(?:\.[0-9]+)?|[A-Za-z]+|[<>!~]=|\+-|->| +|.)");
        for (const QRegularExpressionMatch& match : token.globalMatch(literal(typed)))
            tokens_ += match.captured();
    }

    QString row(bool endsAtBracket = false) {
        QString text;
        while (!tokens_.isEmpty() && !(endsAtBracket && take(")"))) {
            Part part = term();
            while (takeSlash()) {
                const QString stacked = fraction(part.bare, term().bare);
                part = {stacked, stacked};
            }
            text += part.whole;
        }
        return text;
    }

private:
    // A fraction's bar, a root and a power do the work of brackets.
    struct Part {
        QString whole;
        QString bare;
    };

    bool take(const QString& token) {
        const bool isNext = tokens_.value(0) == token;
        if (isNext)
            tokens_.removeFirst();
        return isNext;
    }

    bool takeSlash() {
        if (tokens_.value(0) == " " && tokens_.value(1) == "/")
            tokens_.removeFirst();
        const bool found = take("/");
        if (found)
            take(" ");
        return found;
    }

    [[nodiscard]] bool startsFactor() const {
        return !tokens_.isEmpty() && (tokens_.first().front().isLetter() || tokens_.first() == "(");
    }

    // What is written without a space between holds together, as the 2a of b/2a does.
    Part term() {
        const bool isFactor = startsFactor() || (!tokens_.isEmpty() && tokens_.first().front().isDigit());
        Part part = power();
        while (isFactor && startsFactor())
            part.bare = part.whole += power().whole;
        return part;
    }

    Part power() {
        Part part = atom();
        while (tokens_.value(0) == "^" || tokens_.value(0) == "_") {
            const QChar level(tokens_.takeFirst() == "^" ? OpenRaised : OpenLowered);
            const QString sign = take("-") ? "−" : "";
            part.bare = part.whole += level + sign + atom().bare + QChar(Close);
        }
        return part;
    }

    Part atom() {
        constexpr int deepest = 12;
        if (tokens_.isEmpty())
            return {};
        const QString token = tokens_.takeFirst();
        Part part;
        if (++depth_ < deepest && token == "(") {
            part.bare = row(true);
            part.whole = '(' + part.bare + ')';
        } else if (depth_ < deepest && (token == "sqrt" || token == "√")) {
            part.bare = part.whole = QChar(OpenRoot) + atom().bare + QChar(Close);
        } else {
            part.bare = part.whole = spelt(token);
        }
        --depth_;
        return part;
    }

    static QString spelt(const QString& token) {
        static const QStringList typed =
            QString("- * <= >= != ~= +- -> pi theta alpha beta omega phi lambda mu Delta deg").split(' ');
        constexpr QStringView signs = u"−×≤≥≠≈±→πθαβωφλμΔ°";
        const qsizetype known = typed.indexOf(token);
        return known >= 0                                     ? QString(signs[known])
               : token.size() == 1 && token.front().isLower() ? variable(token)
                                                              : token;
    }

    QStringList tokens_;
    int depth_ = 0;
};

} // namespace

QString typedFormula(const QString& typed) {
    // Each fraction of a fraction is set smaller, and nests deeper.
    constexpr qsizetype longest = 200;
    return FormulaReader(typed.normalized(QString::NormalizationForm_C).simplified().left(longest)).row();
}

} // namespace motionlab::maths
