#include "ui/widgets/stage/tie_offer.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/lines/tie_choices.h"
#include "ui/widgets/common/actions.h"

namespace motionlab {

TieOffer::TieOffer(LineTools& tools, QWidget* stage) : QPushButton(stage), tools_(tools) {
    setObjectName("tieOffer");
    // The keyboard has the same in the Tie menu.
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(this, &QPushButton::clicked, this, [this] { tools_.edit(std::function(apply_)); });
}

void TieOffer::refresh(bool isJustJoined) {
    const std::optional<LinePart>& part = tools_.current();
    const bool isAPoint = tools_.isBoard() && part &&
                          (part->which != LinePart::Which::Whole || isPoint(tools_.lines()[part->line]));
    const std::vector<TieChoice> choices = isAPoint && tools_.pen() == LinePen::Move
                                               ? tieChoices(tools_.lines(), *part)
                                               : std::vector<TieChoice>();
    const bool hasOffer = !choices.empty() && (isJustJoined || choices.front().isAtHand);
    if (hasOffer) {
        const TieChoice& choice = isJustJoined ? choices.back() : choices.front();
        apply_ = choice.apply;
        setText(withoutShortcutSigns(choice.text));
        setGeometry(QRect({spacing::normal, spacing::normal}, sizeHint().expandedTo({0, 44})));
    }
    setVisible(hasOffer);
}

} // namespace motionlab
