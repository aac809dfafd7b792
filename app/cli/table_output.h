#pragma once

#include "app/cli/command.h"
#include "ui/session/storage/storage.h"
#include "ui/session/tables/csv_writer.h"

namespace motionlab {

// A command's table: on standard output, or with -o in a file that a spreadsheet reads rightly.
class TableOutput : public CsvWriter {
public:
    static QCommandLineOption option();

    explicit TableOutput(const QCommandLineParser& call);

    // Sends on the rows so far.
    void flush();
    // Returns `status`, unless the file could not be written.
    ExitStatus finish(ExitStatus status = ExitStatus::Done);

private:
    std::optional<FileWriter> file_;
};

} // namespace motionlab
