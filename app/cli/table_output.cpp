#include "app/cli/table_output.h"

#include <QCoreApplication>

namespace motionlab {

QCommandLineOption TableOutput::option() {
    return {{"o", "output"},
            QCoreApplication::translate("TableOutput",
                                        "Write the table to this file, in a form that Excel reads."),
            "OUT"};
}

TableOutput::TableOutput(const QCommandLineParser& call)
    : CsvWriter(call.isSet("output") ? Target::Spreadsheet : Target::Script) {
    if (call.isSet("output"))
        file_.emplace(call.value("output"));
}

void TableOutput::flush() {
    file_ ? file_->write(take()) : printOutput(take());
}

ExitStatus TableOutput::finish(ExitStatus status) {
    flush();
    const std::optional<Problem> problem = file_ ? file_->commit() : std::nullopt;
    return problem ? fail(*problem) : status;
}

} // namespace motionlab
