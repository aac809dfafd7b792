#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>
#include <set>

namespace motionlab::test {

// The rules of docs/architecture.md that the linker cannot hold the source to.
class LayersTest : public QObject {
    Q_OBJECT

    std::map<QString, QString> sources_;

    static QString folderOf(const QString& file) { return file.section('/', 0, -2); }

    QStringList filesWith(const QString& pattern) const {
        QStringList files;
        const QRegularExpression wanted(pattern);
        for (const auto& [file, text] : sources_) {
            if (text.contains(wanted))
                files += file.section('.', 0, 0);
        }
        files.removeDuplicates();
        return files;
    }

private slots:
    void initTestCase() {
        const QDir root(sourcePath({}));
        for (const char* top : {"core", "ui", "app"}) {
            for (QDirIterator walk(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 walk.hasNext();) {
                const QString path = walk.next();
                sources_[root.relativeFilePath(path)] = contentsOf(path);
            }
        }
        QVERIFY(sources_.contains("app/main.cpp"));
    }

    void includesGoOneWay() {
        const auto layerOf = [](const QString& file) {
            static const QStringList layers{"core/", "ui/session/", "ui/paint/", "ui/widgets/", "app/"};
            return std::ranges::find_if(layers,
                                        [&](const QString& layer) { return file.startsWith(layer); }) -
                   layers.begin();
        };
        static const QRegularExpression include(R"(#include "(\S+/\S+)\")");
        std::map<QString, std::set<QString>> uses;
        for (const auto& [file, text] : sources_) {
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                QVERIFY2(layerOf(match.captured(1)) <= layerOf(file),
                         qPrintable(file + " includes " + match.captured(1)));
                if (folderOf(match.captured(1)) != folderOf(file))
                    uses[folderOf(file)].insert(folderOf(match.captured(1)));
            }
        }
        // What is left when those that use nothing have gone, again and again, is on or above a cycle.
        while (std::erase_if(uses, [&](const auto& folder) {
                   return std::ranges::none_of(folder.second,
                                               [&](const QString& used) { return uses.contains(used); });
               }) > 0) {
        }
        QStringList tangled;
        for (const auto& folder : uses)
            tangled += folder.first;
        QCOMPARE(tangled.join(' '), "");
    }

    void whatABrowserLacksHasOneHomeOrNone() {
        QCOMPARE(
            filesWith(
                R"(findChild|QEventLoop|processEvents|QMessageBox::(about|question|warning|information)|Dialog::get)"),
            QStringList());
        QCOMPARE(filesWith(R"(\bexec\()"), QStringList("app/cli/launch_command"));
        QCOMPARE(filesWith(R"(QThread|std::(async|j?thread)|QtConcurrent)"),
                 QStringList("ui/session/jobs/job"));
        QCOMPARE(filesWith("QFileDialog"), QStringList("ui/widgets/common/file_dialogs"));
        QCOMPARE(filesWith(R"(Q_OS_WASM|__EMSCRIPTEN__|<emscripten)"), QStringList("app/web/bridge"));
        QCOMPARE(filesWith("QSaveFile"), QStringList("ui/session/storage/storage"));
    }
};

MOTIONLAB_TEST(LayersTest)

} // namespace motionlab::test

#include "layers_test.moc"
