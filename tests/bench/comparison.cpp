#include "tests/bench/comparison.h"

#include <QApplication>
#include <QLoggingCategory>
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

// Of the repetitions of a benchmark, or of the ratio of two.
struct Spread {
    double low = 0;
    double median = 0;
    double high = 0;
};

// The ends set each one's best run against the other's worst.
Spread operator/(const Spread& a, const Spread& b) {
    return {a.low / b.high, a.median / b.median, a.high / b.low};
}

QString spreadText(const Spread& spread, const QString& unit, double scale = 1) {
    const auto number = [&](double figure) { return QString::number(figure * scale, 'g', 3); };
    const QString median = (number(spread.median) + ' ' + unit).trimmed();
    return spread.low == spread.high
               ? median
               : median + " (" + number(spread.low) + " to " + number(spread.high) + ')';
}

QString figureText(const Spread& spread, const Comparison& row) {
    if (!row.counter.empty())
        return spreadText(spread, QString::fromStdString(row.counter));
    double scale = 1;
    for (const char* unit : {"s", "ms", "µs"}) {
        if (spread.median * scale >= 1)
            return spreadText(spread, unit, scale);
        scale *= 1000;
    }
    return spreadText(spread, "ns", scale);
}

void printRow(const Comparison& row, const Spread& ours, const Spread& peer) {
    const bool better = row.goal == Goal::TimesBetter;
    const Spread result = row.goal == Goal::AtMost ? ours : better ? peer / ours : ours / peer;
    const auto meets = [&](double figure) { return better ? figure >= row.target : figure <= row.target; };
    const char* unit = row.goal == Goal::AtMost ? "" : better ? "times as fast" : "times as much";
    const char* verdict = meets(result.low) && meets(result.high) ? "met"
                          : meets(result.median)                  ? "**median only**"
                                                                  : "**missed**";
    std::printf("| %s | %s | %s | %s | at %s %g: %s |\n", row.work.c_str(),
                qUtf8Printable(figureText(ours, row)),
                row.peer.empty() ? "" : ('`' + row.peer + "` " + figureText(peer, row).toStdString()).c_str(),
                qUtf8Printable(spreadText(result, unit)), better ? "least" : "most", row.target, verdict);
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (wentWrong(run))
                failed_ = true;
            else if (run.run_type == Run::RT_Iteration)
                runs_.emplace(run.run_name.function_name, run);
            if (wentWrong(run) || run.repetitions == 1 || run.aggregate_name == "median")
                ConsoleReporter::ReportRuns({run});
        }
    }

    void printRatios() const {
        std::printf("\n| work | ours | beside | result | target |\n|---|---|---|---|---|\n");
        for (const Comparison& row : comparisons()) {
            const std::optional<Spread> ours = spreadOf(row.ours, row.counter);
            const std::optional<Spread> peer = row.peer.empty() ? ours : spreadOf(row.peer, row.counter);
            if (ours && peer)
                printRow(row, *ours, *peer);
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

    [[nodiscard]] std::optional<Spread> spreadOf(const std::string& name, const std::string& counter) const {
        std::vector<double> figures;
        for (auto [found, end] = runs_.equal_range(name); found != end; ++found) {
            const Run& run = found->second;
            figures.push_back(counter.empty() ? run.cpu_accumulated_time / static_cast<double>(run.iterations)
                                              : run.counters.at(counter).value);
        }
        if (figures.empty())
            return std::nullopt;
        std::sort(figures.begin(), figures.end());
        return Spread{figures.front(), figures[figures.size() / 2], figures.back()};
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
    // That platform warns of what it lacks at every window.
    QLoggingCategory::setFilterRules("default.warning=false");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    // Ours and the peers take turns, so that a busy minute slows both. The user's options come later, and
    // win.
    std::string repeat = "--benchmark_repetitions=7";
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments(argv, argv + argc + 1);
    arguments.insert(arguments.begin() + 1, {repeat.data(), interleave.data()});
    argc += 2;
    argv = arguments.data();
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
