#include "tests/fuzz/target.h"

#include <QDir>
#include <QFile>

#include <cstdint>

namespace motionlab::fuzz {
namespace {

Target chosenTarget;

void writeSeeds(const QDir& corpus) {
    int number = 0;
    require(corpus.mkpath("."), "the corpus folder can be made");
    for (const QByteArray& seed : chosenTarget.seeds()) {
        QFile file(corpus.filePath(QString("seed-%1").arg(++number)));
        require(file.open(QIODevice::WriteOnly) && file.write(seed) == seed.size(), "seeds can be written");
    }
}

} // namespace

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Not true: %s", promise);
}

QByteArray sample(const char* name) {
    QFile file(QString::fromUtf8(MOTIONLAB_SOURCE_DIR "/tests/data/") + name);
    require(file.open(QIODevice::ReadOnly), "the sample can be read");
    return file.readAll();
}

// libFuzzer leaves alone any argument that starts with "--".
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    for (const Target& target :
         {ruleTarget(), sketchTarget(), tableTarget(), savedTarget(), lessonTarget()}) {
        if (*argc > 2 && (*argv)[1] == "--" + std::string(target.name))
            chosenTarget = target;
    }
    if (!chosenTarget.run || (*argv)[2][0] == '-') {
        qCritical(
            "Usage: motionlab_fuzz --rule|--sketch|--table|--saved|--lesson CORPUS_FOLDER|FILE [-option=value]...");
        std::exit(2);
    }
    if (const QString path = QFile::decodeName((*argv)[2]); !QFileInfo(path).isFile())
        writeSeeds(QDir(path));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget.run(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}

} // namespace motionlab::fuzz
