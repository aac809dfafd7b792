#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QSettings>

namespace motionlab::web {
namespace {

Js storage() {
    return script("storage");
}

// Compressed, because a site has only about 5 MB.
class StorageShelf : public Shelf {
    Q_DECLARE_TR_FUNCTIONS(StorageShelf)

public:
    std::optional<Problem> write(const QByteArray& bytes) override {
        const QString refusal =
            textOf(storage().call<Js>("write", qCompress(bytes).toBase64().toStdString()));
        if (refusal.isEmpty())
            return std::nullopt;
        return problemFromText(refusal == "QuotaExceededError"
                                   ? tr("The browser's storage for this site is full.")
                                   : tr("The browser does not let this site store anything."));
    }

    [[nodiscard]] std::optional<Result<File>> latest(qint64 mostBytes) const override {
        const auto text = storage().call<Js>("takeLatest");
        return text.isString() ? std::optional(unpacked(text, mostBytes)) : std::nullopt;
    }

    [[nodiscard]] std::vector<Earlier> earlier() const override {
        std::vector<Earlier> all;
        for (const Js& work : emscripten::vecFromJSArray<Js>(storage().call<Js>("earlier"))) {
            all.push_back({QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(work["time"].as<double>())),
                           [text = work["text"]](qint64 mostBytes) { return unpacked(text, mostBytes); }});
        }
        return all;
    }

    void moveOn() override { storage().call<void>("moveOn"); }
    bool erase() override { return storage().call<bool>("erase"); }

private:
    static Result<File> unpacked(const Js& text, qint64 mostBytes) {
        const QByteArray bytes =
            qUncompress(QByteArray::fromBase64(QByteArray::fromStdString(text.as<std::string>())));
        return bytes.size() > mostBytes ? tooLarge({}, mostBytes) : Result<File>(File{{}, bytes});
    }
};

} // namespace

// Qt's own way ends the program if the browser refuses.
void storeSettingsInBrowser() {
    const auto read = [](QIODevice& file, QSettings::SettingsMap& settings) {
        settings = QJsonDocument::fromJson(file.readAll()).toVariant().toMap();
        return true;
    };
    const auto write = [](QIODevice& file, const QSettings::SettingsMap& settings) {
        const QByteArray json = QJsonDocument::fromVariant(settings).toJson();
        storage().call<void>("writeSettings", json.toStdString());
        return file.write(json) == json.size();
    };
    const QSettings::Format format = QSettings::registerFormat("json", read, write);
    QSettings::setDefaultFormat(format);
    QSettings::setPath(format, QSettings::UserScope, "/tmp");
    QDir().mkpath(QFileInfo(QSettings().fileName()).path());
    std::ignore = writeFile(QSettings().fileName(), textOf(storage().call<Js>("readSettings")).toUtf8());
}

std::unique_ptr<Shelf> makeStorageShelf() {
    return std::make_unique<StorageShelf>();
}

} // namespace motionlab::web
