#include "ui/widgets/present/qr_screen.h"

#include "ui/paint/theme/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QPainter>

#include <array>

#if __has_include(<qrcodegen.h>)
#include <qrcodegen.h>
#endif

namespace motionlab {
namespace {

// A pixel for each square, with the white margin that scanners need. Null if there can be none.
QImage qrCodeOf([[maybe_unused]] const QString& text) {
    QImage picture;
#if __has_include(<qrcodegen.h>)
    constexpr int margin = 4;
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
    if (!qrcodegen_encodeText(qUtf8Printable(text), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
        return picture;
    const int side = qrcodegen_getSize(code.data()) + 2 * margin;
    picture = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            picture.setPixelColor(
                x, y, qrcodegen_getModule(code.data(), x - margin, y - margin) ? Qt::black : Qt::white);
    }
#endif
    return picture;
}

class QrScreen : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(QrScreen)

public:
    QrScreen(QWidget& window, const QString& address)
        : QDialog(&window, Qt::FramelessWindowHint), code_(qrCodeOf(address)),
          caption_(address.size() <= 90 ? address : tr("Scan this to open the same on your own screen.")) {
        setObjectName("qrCode");
        setAccessibleName(tr("QR code"));
        setAttribute(Qt::WA_DeleteOnClose);
        setGeometry(window.geometry());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        const int captionHeight = height() / 10;
        // Each square has the same whole number of the screen's pixels.
        const double squares = std::max(code_.width(), 1) / devicePixelRatio();
        const double side = std::floor(std::min(width(), height() - captionHeight) / squares) * squares;
        const QRectF place(std::round((width() - side) / 2),
                           std::round((height() - captionHeight - side) / 2), side, side);
        painter.drawImage(place, code_);
        QFont font = textFont();
        font.setPixelSize(std::max(12, std::min(captionHeight * 2 / 5, width() / 50)));
        painter.setFont(font);
        painter.setPen(Qt::black);
        painter.drawText(QRectF(0, place.bottom(), width(), captionHeight), Qt::AlignHCenter | Qt::AlignTop,
                         caption_);
    }
    void keyPressEvent(QKeyEvent* /*event*/) override { close(); }
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { close(); }

private:
    QImage code_;
    QString caption_;
};

} // namespace

bool canShowQrCodes() {
    static const bool can = !qrCodeOf({}).isNull();
    return can;
}

void showQrCode(QWidget& window, const QString& address) {
    (new QrScreen(window, address))->open();
}

} // namespace motionlab
