#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QTreeWidget>

namespace motionlab {

// The sketch's variables, with objects and lists to open. A number can be graphed, and a vector shown as an
// arrow.
class Inspector : public QTreeWidget {
    Q_OBJECT
public:
    explicit Inspector(SketchPlayer& player);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void fill(QTreeWidgetItem& owner, const std::string& path, int size);
    void describe(QTreeWidgetItem& item, const sketch::Part& part, const std::string& path);
    void use(QTreeWidgetItem& item, bool wantsTool);

    SketchPlayer& player_;
    // How many more of a long list's items have been asked for, by its path.
    std::map<std::string, int> more_;
};

} // namespace motionlab
