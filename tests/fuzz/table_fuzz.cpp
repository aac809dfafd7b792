#include "core/math/crossings.h"
#include "tests/fuzz/target.h"
#include "ui/session/tables/line_table.h"

#include <QStringEncoder>

namespace motionlab::fuzz {
namespace {

QByteArrayList tableSeeds() {
    const QString japanese = "線の表\r\n名前\tx1\ty1\tx2\ty2\r\n壁\t０\t－１．５\t４\t４\r\n";
    QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    return {sample("line-pairs.csv").split('\n').mid(0, 8).join('\n'),
            "0 0 4 4\n0 4 4 0\n",
            "sep=;\nX1;Y1;X2;Y2;Kind;Name\n0,5;1.234,5;4;4e1;ray;\"a;\"\"b\"\n\n1;1;2;2;line;'=c\n",
            "x1,y1,x2,y2,name\n0,0,1e100,1e-300,\x95\xC7\n",
            japanese.toUtf8(),
            QByteArray(wide(japanese))};
}

void runTable(const QByteArray& input) {
    const Result<LineTable> table = readLineTable({{}, input});
    if (!table)
        return;
    const Result<LineTable> again =
        readLineTable({{}, writeLineTable(table->lines, CsvWriter::Target::Script)});
    require(again && again->lines == table->lines, "a table that was written reads back as the same lines");
    findCrossings(table->lines, {.limit = 20});
}

} // namespace

Target tableTarget() {
    return {"table", tableSeeds, runTable};
}

} // namespace motionlab::fuzz
