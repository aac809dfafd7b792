#include "app/cli/trace_sketch.h"

#include "app/cli/sketch_options.h"
#include "app/cli/table_output.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

using Shown = sketch::Reading::Kind;
using Row = std::vector<sketch::Reading>;

// A name has no type until it has a value, so rows are held back until each has had one, or for this long.
constexpr std::size_t mostHeldRows = 1000;

class SketchTable {
public:
    SketchTable(const QCommandLineParser& call, std::vector<std::string> names)
        : output_(call), names_(std::move(names)), kinds_(names_.size()) {}

    void add(Row row) {
        if (started_)
            return write(row);
        for (std::size_t i = 0; i < row.size(); ++i)
            kinds_[i] = kinds_[i] == Shown::Nothing ? row[i].kind : kinds_[i];
        held_.push_back(std::move(row));
        if (held_.size() > mostHeldRows || std::ranges::count(kinds_, Shown::Nothing) == 0)
            start();
    }

    TableOutput& finished() {
        if (!started_)
            start();
        return output_;
    }

private:
    void start() {
        started_ = true;
        output_.text("frame");
        for (std::size_t i = 0; i < names_.size(); ++i) {
            if (kinds_[i] == Shown::Vector)
                output_.text(toQString(names_[i] + ".x")).text(toQString(names_[i] + ".y"));
            else if (kinds_[i] == Shown::Number)
                output_.text(toQString(names_[i]));
        }
        output_.endRow();
        for (const Row& row : std::exchange(held_, {}))
            write(row);
    }

    void write(const Row& row) {
        output_.number(frame_++);
        for (std::size_t i = 0; i < row.size(); ++i)
            for (int part = 0; part < (kinds_[i] == Shown::Vector   ? 2
                                       : kinds_[i] == Shown::Number ? 1
                                                                    : 0);
                 ++part)
                row[i].kind == kinds_[i] ? output_.number(part == 0 ? row[i].x : row[i].y) : output_.blank();
        output_.endRow();
        output_.flush();
    }

    TableOutput output_;
    std::vector<std::string> names_;
    std::vector<Shown> kinds_;
    std::vector<Row> held_;
    bool started_ = false;
    int frame_ = 0;
};

} // namespace

ExitStatus traceSketch(const QCommandLineParser& call, int frames) {
    Result<SketchRun> run = SketchRun::start(call, false);
    if (!run)
        return fail(run.problem());
    SketchTable table(call, run->machine().names());
    for (int frame = 0; frame <= frames; ++frame) {
        if (const std::optional<Problem> fault = frame == 0 ? std::nullopt : run->step()) {
            TableOutput& output = table.finished();
            return output.finish(fail(*fault));
        }
        table.add(run->machine().read());
        showProgress(frame / (frames + 1.0));
    }
    TableOutput& output = table.finished();
    run->finish();
    return output.finish();
}

} // namespace motionlab
