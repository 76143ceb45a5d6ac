// `lizards test`: a student runs their own program on a practice suite, and gets its report.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>

#include "core/lizards/practice/practice.hpp"
#include "core/text/safe_text.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grading_options.hpp"
#include "shell/grader/intake/answers.hpp"
#include "shell/grader/report/pictures.hpp"
#include "shell/grader/run/own_program.hpp"
#include "shell/io/files.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using lizards::CaseResult;
using lizards::PracticeReport;
using lizards::Verdict;

struct TestOptions {
  std::string program;
  std::string output;
  std::optional<lizards::Level> level;
  bool impossible_sa = false;
  grader::RunPlan plan;
};

constexpr std::string_view kCaseRow = "{:>4}  {:<6}  {:>4}  {:>7}  {:<7}  {:>8}  {}\n";

std::string row_of(const CaseResult& result, std::size_t number) {
  return fmt::format(
      kCaseRow, number, name_of(result.task.algorithm), result.task.nursery.rows(),
      result.task.lizards, result.tier, lizards::format_seconds(result.seconds),
      std::string(name_of(result.mark.verdict)) + (result.mark.says_fail ? " FAIL" : ""));
}

std::string growth_table(const PracticeReport& report) {
  constexpr std::string_view kRow = "{:<6}  {:>4}  {:>8}  {:>12}  {:>12}  {:>10}\n";
  std::string text =
      "\nThe longest time at each side, beside that of the textbook search in C++:\n\n" +
      fmt::format(kRow, "Search", "Side", "Right", "Yours", "Textbook", "Its nodes");
  for (const lizards::Growth& row : report.growth) {
    text += fmt::format(kRow, name_of(row.algorithm), row.side,
                        fmt::format("{} of {}", row.right, row.cases), row.time_in_words(),
                        row.textbook_time_in_words(), row.textbook_nodes);
  }
  return text;
}

std::string describe(const CaseResult& miss) {
  // The most faults of one answer that are printed.
  constexpr std::size_t kMostListed = 10;
  const std::vector<Fault> faults = miss.faults();
  std::string text =
      write_task_with_givens(miss.task) + '\n' + std::string(name_of(miss.mark.verdict));
  if (faults.size() < 2) {
    text += ": " + printable(miss.mark.reason) + '\n';
  } else {
    text += ":\n";
    for (std::size_t index = 0; index < std::min(faults.size(), kMostListed); ++index) {
      text += "  " + faults[index].message + '\n';
    }
  }
  if (miss.board) {
    text += "\nThe program's answer (L is a lizard, # a tree, and [ ] a fault):\n" +
            grader::draw_as_text(*miss.board, faults);
  } else if (miss.mark.says_fail && miss.placement) {
    text += "\nHere is one (L is a lizard, and # a tree):\n" +
            grader::draw_as_text(*miss.placement, {});
  }
  return miss.errors.empty() ? text : text + "\nIts standard error ended:\n" + miss.errors;
}

std::string as_text(const PracticeReport& report, double seconds) {
  std::string text = report.right() == report.cases
                         ? fmt::format("\nAll {} cases are right.\n", report.cases)
                         : fmt::format("\n{}.\n", report.headline());
  text += fmt::format("{}\nThat is with {} s a case; your teacher's suite and limit may differ.\n",
                      report.score_in_words(), seconds);
  for (const std::string& finding : report.findings) text += '\n' + printable(finding) + '\n';
  if (!report.growth.empty()) text += growth_table(report);
  if (!report.smallest) return text;
  if (report.smallest->mark.verdict == Verdict::BuildFailed) {
    return text + "\nThe program does not build:\n" + report.smallest->errors;
  }
  return text + "\nThe smallest input.txt found that still fails:\n\n" + describe(*report.smallest);
}

Json as_json(const PracticeReport& report) {
  const auto score_of = [&](std::optional<lizards::Algorithm> algorithm) {
    const lizards::Score score = report.score(algorithm);
    return Json{{"score", score.earned}, {"max_score", score.possible}};
  };
  Json json{{"cases", report.cases}, {"right", report.right()}, {"verdict", "right"}};
  if (const CaseResult* miss = report.miss_to_show()) {
    json.update({{"verdict", name_of(miss->mark.verdict)},
                 {"reason", miss->mark.reason},
                 {"faults", faults_to_json(miss->faults())},
                 {"input", write_task_with_givens(miss->task)},
                 {"errors", miss->errors},
                 {"shrunk", report.smallest.has_value()}});
  }
  json.update(score_of({}));
  using enum lizards::Algorithm;
  for (const auto algorithm : {Bfs, Dfs, Annealing}) {
    json["by_algorithm"][std::string(name_of(algorithm))] = score_of(algorithm);
  }
  json["findings"] = report.findings;
  json["growth"] = Json::array();
  for (const lizards::Growth& row : report.growth) {
    json["growth"].push_back({{"algorithm", name_of(row.algorithm)},
                              {"side", row.side},
                              {"seconds", row.seconds},
                              {"timed_out", row.timed_out},
                              {"textbook_seconds", row.textbook_seconds},
                              {"textbook_nodes", row.textbook_nodes},
                              {"textbook_stopped", row.textbook_stopped}});
  }
  for (const CaseResult& result : report.results) {
    json["results"].push_back({{"verdict", name_of(result.mark.verdict)},
                               {"reason", result.mark.reason},
                               {"seconds", result.seconds},
                               {"algorithm", name_of(result.task.algorithm)},
                               {"side", result.task.nursery.rows()},
                               {"lizards", result.task.lizards},
                               {"tier", result.tier},
                               {"score", result.earned},
                               {"max_score", result.points}});
  }
  return json;
}

PracticeReport practise(const TestOptions& options, const Settings& settings, bool prints_rows) {
  const RunControl control = interruptible_run_control(settings, {});
  grader::OwnProgram program(options.program, options.plan, control.interrupt);
  show_progress("making the cases");
  lizards::TieredSuite suite =
      lizards::practice_suite({options.level.value_or(lizards::Level::Course), settings.algorithm,
                               settings.search.seed, options.impossible_sa},
                              control);
  if (control.interrupted()) throw Interruption();
  lizards::Practice practice(std::move(suite));
  const PracticeReport& report = practice.report();
  while (const auto task = practice.next()) {
    show_progress(practice.is_shrinking()
                      ? fmt::format("shrinking: trying side {}", task->nursery.rows())
                      : fmt::format("case {} of {}", report.results.size() + 1, report.cases));
    const grader::Run run = program.run(write_task_with_givens(*task));
    if (run.failure && run.failure->verdict == Verdict::Undecided) {
      throw Refusal("lizards test: " + run.failure->reason);
    }
    practice.take(
        run, grader::parse_answer(run.output.value_or(""), task->nursery.rows(), settings.reading));
    if (!prints_rows || practice.is_shrinking() || !run.build_errors.empty()) continue;
    if (report.results.size() == 1) {
      print(fmt::format(kCaseRow, "Case", "Search", "Side", "Lizards", "Tier", "Time", "Verdict"));
    }
    print(row_of(report.results.back(), report.results.size()));
  }
  PracticeReport whole = report;
  whole.findings.insert(whole.findings.end(), program.warnings().begin(), program.warnings().end());
  return whole;
}

ExitStatus test(TestOptions options, const Settings& settings) {
  if (settings.lizards) throw Refusal("lizards test: each case sets p, so leave out --lizards");
  check_output(options.output, settings);
  if (const std::string file = options.plan.languages_file.string(); !file.empty()) {
    options.plan.languages = load(file, settings.reading, grader::read_languages);
  }
  const bool prints_text = !settings.json && options.output != "-";
  const PracticeReport report = practise(options, settings, prints_text);
  const CaseResult* miss = report.miss_to_show();
  if (miss != nullptr && !options.output.empty()) {
    write_file(options.output, write_task_with_givens(miss->task));
  }
  if (settings.json) {
    print_json(as_json(report));
  } else if (prints_text) {
    print(as_text(report, options.plan.limits.or_defaults().seconds));
  } else {
    tell(miss != nullptr ? miss->mark.reason : report.headline());
  }
  return miss == nullptr ? ExitStatus::Done : ExitStatus::Wrong;
}

}  // namespace

void add_test_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command = add_command(
      program, "test",
      "Try your own program on a practice suite; exit status 1 if it misses a case",
      {"lizards test homework.py", "lizards test homework.cpp --level contest --run-timeout 2",
       "lizards test 'ruby homework.rb' -o failing.txt"});
  const auto options = std::make_shared<TestOptions>();
  options->plan.limits.seconds = lizards::kPracticeSeconds;
  add_argument(command, "PROGRAM", options->program,
               "A source file, a folder, or a command in which {} is the current folder");
  command.add_option("-o,--output", options->output, "Write the smallest failing input here")
      ->type_name("FILE")
      ->check(some_text());
  add_level_option(command, options->level, "The level of the suite (course)");
  command.add_flag("--impossible-sa", options->impossible_sa,
                   "Also give SA cases that have no placement");
  add_languages_option(command, options->plan.languages_file);
  add_limit_options(command, options->plan.limits);
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = test(*options, settings); });
}

}  // namespace sightline::cli
