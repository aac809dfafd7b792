#include "ui/widgets/help/about.h"

#include "ui/paint/theme/icons.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace motionlab {
namespace {

class About {
    Q_DECLARE_TR_FUNCTIONS(About)

public:
    static void show(QWidget* parent) {
        const QStringList paragraphs{
            tr("Lessons in the maths and physics of 2D animation, in which the code beside the picture is the code that moves it."),
            tr("Motion Lab is free software under the MIT licence. You may use, copy, change and share it, lessons and worksheets included. It comes with no warranty."),
            tr("It uses Qt %1, under the GNU Lesser General Public License, version 3, and Boost, under the Boost Software License.")
                .arg(qVersion())};
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Motion Lab"),
                                    "Motion Lab " + QCoreApplication::applicationVersion(),
                                    QMessageBox::Close, parent);
        box->setObjectName("aboutBox");
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setIconPixmap(icon("motionlab").pixmap(64));
        box->setInformativeText(paragraphs.join("\n\n"));
        box->open();
    }
};

} // namespace

void showAbout(QWidget* parent) {
    About::show(parent);
}

} // namespace motionlab
