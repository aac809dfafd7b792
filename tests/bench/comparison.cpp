#include "tests/bench/comparison.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>
#include <vector>

namespace motionlab::bench {
namespace {

std::vector<Comparison>& comparisons() {
    static std::vector<Comparison> all;
    return all;
}

std::string figureText(double figure, const Comparison& row) {
    if (!row.counter.empty())
        return QString::number(figure, 'g', 3).toStdString() + " " + row.counter;
    for (const char* unit : {" s", " ms", " us"}) {
        if (figure >= 1)
            return QString::number(figure, 'g', 3).toStdString() + unit;
        figure *= 1000;
    }
    return QString::number(figure, 'g', 3).toStdString() + " ns";
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (wentWrong(run))
                failed_ = true;
            else if (run.run_type == Run::RT_Iteration)
                runs_.emplace(run.run_name.function_name, run);
        }
    }

    void printRatios() const {
        std::printf(
            "\n| work | ours | peer | its figure | result | target | |\n|---|---|---|---|---|---|---|\n");
        for (const Comparison& row : comparisons()) {
            const std::optional<double> ours = median(row.ours, row.counter);
            const std::optional<double> peer = median(row.peer, row.counter);
            if (!ours || !peer)
                continue;
            const bool better = row.goal == Goal::TimesBetter;
            const double result = row.goal == Goal::AtMost ? *ours : better ? *peer / *ours : *ours / *peer;
            const char* unit = row.goal == Goal::AtMost ? "" : better ? " times as fast" : " of the peer's";
            std::printf("| %s | %s | %s | %s | %.3g%s | at %s %g | %s |\n", row.work.c_str(),
                        figureText(*ours, row).c_str(), row.peer.c_str(), figureText(*peer, row).c_str(),
                        result, unit, better ? "least" : "most", row.target,
                        (better ? result >= row.target : result <= row.target) ? "met" : "MISSED");
        }
    }

    [[nodiscard]] bool failed() const { return failed_; }

private:
    // Google Benchmark 1.8 renamed this field.
    template <typename AnyRun>
    static bool wentWrong(const AnyRun& run) {
        if constexpr (requires { run.skipped; })
            return run.skipped != 0;
        else
            return run.error_occurred;
    }

    [[nodiscard]] std::optional<double> median(const std::string& name, const std::string& counter) const {
        std::vector<double> figures;
        for (auto [found, end] = runs_.equal_range(name); found != end; ++found) {
            const Run& run = found->second;
            figures.push_back(counter.empty() ? run.cpu_accumulated_time / static_cast<double>(run.iterations)
                                              : run.counters.at(counter).value);
        }
        if (figures.empty())
            return std::nullopt;
        std::sort(figures.begin(), figures.end());
        return figures[figures.size() / 2];
    }

    std::multimap<std::string, Run> runs_;
    bool failed_ = false;
};

} // namespace

bool compare(Comparison comparison) {
    comparisons().push_back(std::move(comparison));
    return true;
}

} // namespace motionlab::bench

int main(int argc, char** argv) {
    // Benchmarks need no display, and never touch the user's own settings or saved work.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("motionlab");
    QApplication::setApplicationName("motionlab-bench");

    motionlab::bench::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.printRatios();
    return reporter.failed() ? 1 : 0;
}
