#include "ui/paint/theme/icons.h"

#include "ui/paint/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace motionlab {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, bool onAccent) : name_(std::move(name)), onAccent_(onAccent) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(name_, onAccent_); }

    // For a window's icon.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        const QColor colour = onAccent_ && !disabled ? colours().onAccent : colours().text;
        const QString key = QString("icon %1 %2 %3 %4").arg(name_, colour.name()).arg(size.width()).arg(mode);
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            painter.setOpacity(disabled ? 0.35 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
    bool onAccent_;
};

} // namespace

QIcon icon(const QString& name, bool onAccent) {
    return QIcon(new ThemedIcon(name, onAccent));
}

} // namespace motionlab
