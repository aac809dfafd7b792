#include "ui/widgets/sketch/console.h"

#include "ui/session/text/language.h"

#include <QScrollBar>

namespace motionlab {
namespace {

constexpr qsizetype longestPrintedLine = 500;

std::vector<sketch::Printed> lastPrinted(const SketchPlayer& player, std::ptrdiff_t most) {
    const sketch::Run& run = player.run();
    const bool isPartway = player.instant().has_value();
    const int lastWhole = run.frame() - (isPartway && !player.fault() ? 1 : 0);
    const auto end = std::ranges::upper_bound(run.printed(), lastWhole, {}, &sketch::Printed::frame);
    std::vector<sketch::Printed> last(end - std::min(most, end - run.printed().begin()), end);
    if (isPartway || player.fault())
        last.push_back({lastWhole + 1, isPartway ? player.machine().printed() : run.printedInVain()});
    return last;
}

} // namespace

Console::Console(SketchPlayer& player) : player_(player) {
    setObjectName("console");
    setReadOnly(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(1, 1);
    connect(&player, &SketchPlayer::valuesChanged, this, &Console::follow);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Console"));
        setPlaceholderText(tr("What the sketch prints appears here."));
    });
}

void Console::showEvent(QShowEvent* /*event*/) {
    follow();
}

void Console::follow() {
    if (!isVisible())
        return;
    // While it plays, nobody can read back.
    const qsizetype most = player_.isPlaying() && !player_.machine().isStill() ? 40 : 1000;
    QStringList lines;
    bool isLineOpen = false;
    for (const auto& [frame, text, note] : lastPrinted(player_, most)) {
        const QStringList pieces = (note ? describe(*note) + '\n' : toQString(text)).split('\n');
        for (qsizetype i = 0; i < pieces.size() - (pieces.last().isEmpty() ? 1 : 0); ++i) {
            if (i > 0 || !isLineOpen || note)
                lines += QString("%1 │ ").arg(frame, 4);
            lines.last() = (lines.last() + pieces[i]).left(longestPrintedLine);
        }
        isLineOpen = text.empty() && !note ? isLineOpen : !pieces.last().isEmpty();
    }
    const QString text = lines.mid(std::max<qsizetype>(0, lines.size() - most)).join('\n');
    if (std::exchange(shown_, text) == text)
        return;
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

} // namespace motionlab
