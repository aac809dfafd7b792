#include "ui/session/storage/zip.h"

#include "ui/session/text/guessed_encoding.h"
#include "ui/session/text/language.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QScopeGuard>

#if MOTIONLAB_HAS_ZIP
#include <minizip/unzip.h>
#include <minizip/zip.h>
#endif

#include <array>

namespace motionlab {
namespace {

struct Zip {
    Q_DECLARE_TR_FUNCTIONS(Zip)
};

} // namespace

bool namesZip(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

#if MOTIONLAB_HAS_ZIP
namespace {

// Where Qt fails with -1, the library expects 0.
uLong byteCount(qint64 moved) {
    return static_cast<uLong>(std::max<qint64>(0, moved));
}

// The library's files, in memory.
zlib_filefunc64_def callsOn(QBuffer& buffer) {
    const auto nothing = [](void*, void*) { return 0; };
    return {[](void* opaque, const void*, int) { return opaque; },
            [](void*, void* file, void* into, uLong size) {
                return byteCount(
                    static_cast<QBuffer*>(file)->read(static_cast<char*>(into), static_cast<qint64>(size)));
            },
            [](void*, void* file, const void* from, uLong size) {
                return byteCount(static_cast<QBuffer*>(file)->write(static_cast<const char*>(from),
                                                                    static_cast<qint64>(size)));
            },
            [](void*, void* file) -> ZPOS64_T { return static_cast<QBuffer*>(file)->pos(); },
            [](void*, void* file, ZPOS64_T offset, int origin) -> long {
                QBuffer& bytes = *static_cast<QBuffer*>(file);
                const ZPOS64_T place = offset + (origin == ZLIB_FILEFUNC_SEEK_CUR   ? bytes.pos()
                                                 : origin == ZLIB_FILEFUNC_SEEK_END ? bytes.size()
                                                                                    : 0);
                return place <= static_cast<ZPOS64_T>(bytes.size()) && bytes.seek(static_cast<qint64>(place))
                           ? 0
                           : -1;
            },
            nothing,
            nothing,
            &buffer};
}

// The library gives no more than the size that the entry claims.
Result<File> currentEntry(unzFile zip, const unz_file_info64& info, const QString& name) {
    if ((info.flag & 1U) != 0)
        return problemFromText(Zip::tr("It is locked with a password. Unpack the ZIP first."), {}, name);
    QByteArray bytes(static_cast<qsizetype>(info.uncompressed_size), Qt::Uninitialized);
    const bool isWhole =
        unzOpenCurrentFile(zip) == UNZ_OK &&
        unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == bytes.size();
    if (unzCloseCurrentFile(zip) != UNZ_OK || !isWhole)
        return problemFromText(Zip::tr("It cannot be unpacked. Download the ZIP again, or unpack it first."),
                               {}, name);
    return File{name, bytes};
}

} // namespace

Result<std::vector<ZipEntry>> unzipped(const File& zip, qint64 largestEntry, int mostEntries) {
    const auto refusal = [&zip](const QString& text) { return problemFromText(text, {}, zip.name); };
    const Problem damaged = refusal(Zip::tr("This ZIP is cut off or damaged. Download it again."));
    QBuffer buffer;
    buffer.setData(zip.bytes);
    buffer.open(QIODevice::ReadOnly);
    zlib_filefunc64_def calls = callsOn(buffer);
    unzFile opened = unzOpen2_64("", &calls);
    const auto closing = qScopeGuard([opened] { unzClose(opened); });
    unz_global_info64 whole{};
    if (unzGetGlobalInfo64(opened, &whole) != UNZ_OK)
        return damaged;
    if (whole.number_entry > static_cast<ZPOS64_T>(mostEntries))
        return refusal(Zip::tr("This ZIP holds more than %L1 files, which is the limit.").arg(mostEntries));
    std::vector<ZipEntry> entries;
    qint64 room = largestZip;
    for (ZPOS64_T index = 0; index < whole.number_entry; ++index, unzGoToNextFile(opened)) {
        unz_file_info64 info{};
        std::array<char, 1024> letters{};
        if (unzGetCurrentFileInfo64(opened, &info, letters.data(), letters.size() - 1, nullptr, 0, nullptr,
                                    0) != UNZ_OK)
            return damaged;
        // Windows writes names in its own code page.
        const Result<GuessedText> decoded = decodeByGuess(letters.data());
        const QString name = QString(decoded ? decoded->text : letters.data())
                                 .replace('\\', '/')
                                 .normalized(QString::NormalizationForm_C);
        if (name.endsWith('/') || name.section('/', -1).startsWith('.'))
            continue;
        const bool fits = info.uncompressed_size <= static_cast<ZPOS64_T>(largestEntry);
        room -= fits ? static_cast<qint64>(info.uncompressed_size) : 0;
        if (room < 0)
            return refusal(
                Zip::tr("Unpacked, this ZIP is too large. The limit is %1 MiB.").arg(largestZip >> 20));
        const tm_unz& time = info.tmu_date;
        const auto number = [](auto field) { return static_cast<int>(field); };
        entries.push_back({name,
                           {{number(time.tm_year), number(time.tm_mon) + 1, number(time.tm_mday)},
                            {number(time.tm_hour), number(time.tm_min), number(time.tm_sec)}},
                           fits ? currentEntry(opened, info, name) : tooLarge(name, largestEntry)});
    }
    return entries;
}

Result<QByteArray> zipped(const std::vector<File>& files) {
    constexpr uLong namesAreUtf8 = 1U << 11U;
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    zlib_filefunc64_def calls = callsOn(buffer);
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls);
    const QDate today = QDate::currentDate();
    const zip_fileinfo info{
        .dosDate = static_cast<uLong>((today.year() - 1980) << 25 | today.month() << 21 | today.day() << 16)};
    for (const File& file : files) {
        zipOpenNewFileInZip4(zip, qUtf8Printable(file.name), &info, nullptr, 0, nullptr, 0, nullptr,
                             Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                             Z_DEFAULT_STRATEGY, nullptr, 0, 0, namesAreUtf8);
        zipWriteInFileInZip(zip, file.bytes.constData(), static_cast<unsigned>(file.bytes.size()));
    }
    zipClose(zip, nullptr);
    return buffer.data();
}
#else
Result<QByteArray> zipped(const std::vector<File>& /*files*/) {
    return problemFromText(
        Zip::tr("This Motion Lab was built without minizip, so it cannot use a ZIP. Use a folder."));
}

Result<std::vector<ZipEntry>> unzipped(const File& zip, qint64 /*largestEntry*/, int /*mostEntries*/) {
    return inFile(zipped({}).problem(), zip.name);
}
#endif

} // namespace motionlab
