#include "ui/widgets/lines/line_pair_forms.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/lines/line_form.h"
#include "ui/widgets/lines/line_tools.h"

#include <QAbstractListModel>

namespace motionlab {
namespace {

// A row for each line, made only when it is looked at.
class LineNames : public QAbstractListModel {
public:
    LineNames(const LineTools& tools, QObject* parent) : QAbstractListModel(parent), tools_(tools) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : rows_;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || !index.isValid() || index.row() >= std::ssize(tools_.lines()))
            return {};
        return LineWords::name(tools_.lines(), index.row());
    }

    void refresh() {
        if (rows_ == std::ssize(tools_.lines()))
            return;
        beginResetModel();
        rows_ = static_cast<int>(tools_.lines().size());
        endResetModel();
    }

private:
    const LineTools& tools_;
    int rows_ = 0;
};

} // namespace

LinePairForms::LinePairForms(LineTools& tools) {
    auto* names = new LineNames(tools, this);
    const std::array forms{new LineForm(tools, 0, *names), new LineForm(tools, 1, *names),
                           boardForm_ = new LineForm(tools, LineForm::ofBoard, *names)};
    auto* all = new FlowLayout(this);
    for (LineForm* form : forms)
        all->addWidget(form);
    const auto refresh = [this, &tools, names, forms] {
        if (!tools.isEditor())
            return;
        names->refresh();
        boardForm_->setVisible(tools.isBoard());
        for (LineForm* form : forms)
            (form == boardForm_) == tools.isBoard() ? form->refresh() : form->hide();
    };
    connect(&tools, &LineTools::changed, this, refresh);
    onLanguageChange(this, refresh);
}

void LinePairForms::prepareFor(int width) {
    boardForm_->setInOneRow(width >= 42 * textFont().pixelSize());
}

} // namespace motionlab
