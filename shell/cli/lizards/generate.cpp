#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>
#include "core/lizards/marking/known_cases.hpp"
#include "core/lizards/marking/tiered_suite.hpp"
#include "core/lizards/proof/proof_writer.hpp"
#include "core/lizards/puzzle/generator.hpp"
#include "core/text/csv.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/grading_options.hpp"
#include "shell/cli/lizards/settings.hpp"
#include "shell/grader/report/handout.hpp"
#include "shell/io/draft_folder.hpp"
#include "shell/io/files.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using lizards::KnownCase;

/// The number of cases in a suite that is made without --level, unless --count gives another.
constexpr std::size_t kUsualSuiteSize = 50;
/// The version number of the format of `seed.json`, which records a suite's seed.
constexpr int kSeedFileVersion = 1;

/// The most cases that --count may ask for.
constexpr std::size_t kLargestSuite = 10'000;

struct GenerateOptions {
  /// --size, --trees and --kind, for a suite or a single case. `Settings` has the algorithm and
  /// seed.
  lizards::SuiteRequest request;
  bool puzzle = false;  ///< Whether --kind is `puzzle`, which `CaseKind` has no value for.
  std::optional<Difficulty> difficulty;
  std::string output;
  std::string answer;
  std::string folder;  ///< The value of --suite: the folder to write a suite to.
  std::optional<std::size_t> count;
  std::optional<lizards::Level> level;
  bool impossible_sa = false;
  grader::GivenLimits limits;  ///< The limits that the handout states.
  std::optional<char> separator;
};

/// The case that was generated. If generating failed, throws a `Refusal` that starts with
/// `context`.
KnownCase case_or_refusal(lizards::Generated generated, const std::string& context) {
  if (!generated.known) throw Refusal(context + ": " + generated.failure);
  return std::move(*generated.known);
}

/// A case as the JSON and `index.csv` describe it.
Json describe(const KnownCase& known) {
  return {{"algorithm", name_of(known.task.algorithm)},
          {"size", known.task.nursery.rows()},
          {"trees", std::ranges::count(known.task.nursery.cells(), lizards::Cell::Tree)},
          {"lizards", known.task.lizards},
          {"kind", name_of(known.kind)},
          {"answer", known.answer.board ? "OK" : "FAIL"},
          {"note", known.note}};
}

/// A seed from the system's own source of randomness, so that no student can guess it.
std::uint64_t secret_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

lizards::TieredSuite plain_suite(const GenerateOptions& options,
                                 std::optional<lizards::Algorithm> algorithm, std::uint64_t seed,
                                 const RunControl& control) {
  const std::size_t count = options.count.value_or(kUsualSuiteSize);
  lizards::SuiteRequest request = options.request;
  request.algorithm = algorithm;
  request.seed = seed;
  lizards::TieredSuite suite;
  for (std::size_t index = 0; index < count; ++index) {
    show_progress(fmt::format("generating case {} of {}", index + 1, count));
    suite.cases.push_back(case_or_refusal(suite_case(request, index, control),
                                          fmt::format("lizards generate: case {}", index + 1)));
  }
  return suite;
}

lizards::TieredSuite suite_of_level(const lizards::TieredRequest& request,
                                    const RunControl& control) {
  lizards::TieredSuite suite = lizards::tiered_suite(request, control, [](std::size_t made) {
    show_progress(fmt::format("generating case {}", made + 1));
  });
  if (suite.cases.empty()) throw Refusal("lizards generate: " + suite.failure);
  return suite;
}

std::string proof_of(const lizards::Task& task, const RunControl& control) {
  std::string proof;
  lizards::ProofWriter writer(task, [&](std::string_view text) { proof += text; });
  if (writer.run(control) != work::Status::Solved) {
    throw Refusal("lizards generate: a proof was not written: " + writer.reason());
  }
  return proof;
}

/// `count` names such as input01.txt. The numbers are padded with zeros, so that they sort in
/// order.
std::vector<std::string> file_names(std::string_view stem, std::size_t count) {
  std::vector<std::string> names;
  for (std::size_t number = 1; number <= count; ++number) {
    names.push_back(fmt::format("{}{:0{}}.txt", stem, number, std::to_string(count).size()));
  }
  return names;
}

std::string index_of(const Json& cases, char separator) {
  CsvWriter csv(separator);
  std::vector<std::string> row;
  for (const auto& field : cases.front().items()) row.push_back(field.key());
  csv.add_row(row);
  for (const Json& known : cases) {
    std::ranges::transform(known, row.begin(), [](const Json& value) {
      return value.is_string() ? value.get<std::string>() : value.dump();
    });
    csv.add_row(row);
  }
  return csv.text();
}

/// Writes the suite's cases, answers and index.csv into `draft`, and returns the index's rows. A
/// suite with a rubric also gets rubric.csv, and a proof for each FAIL.
Json write_suite(const lizards::TieredSuite& suite, char separator, const RunControl& control,
                 DraftFolder& draft) {
  const bool tiered = !suite.rubric.empty();
  const std::vector<std::string> inputs = file_names("input", suite.cases.size());
  const std::vector<std::string> outputs = file_names("output", suite.cases.size());
  Json listed = Json::array();
  for (std::size_t index = 0; index < suite.cases.size(); ++index) {
    const KnownCase& known = suite.cases[index];
    fs::path answer = fs::path("answers") / outputs[index];
    draft.write(answer, write_answer(known.answer));
    if (tiered && !known.answer.board) {
      draft.write(answer.replace_extension(".proof"), proof_of(known.task, control));
    }
    draft.write(fs::path("cases") / inputs[index], write_task_with_givens(known.task));
    listed.push_back({{"case", inputs[index]}});
    listed.back().update(describe(known));
    if (tiered) listed.back()["tier"] = suite.rubric[index].tier;
  }
  draft.write("index.csv", index_of(listed, separator));
  if (tiered) draft.write("rubric.csv", write_rubric(suite.rubric, inputs, separator));
  return listed;
}

/// Generates a suite, writes it, and prints where it is. If it throws, it leaves no files behind.
void generate_suite(const GenerateOptions& options, const Settings& settings,
                    const RunControl& control) {
  const lizards::SuiteRequest& request = options.request;
  if (options.level && (options.count || request.side || request.tree_percent || request.kind)) {
    throw Refusal(
        "lizards generate: --level chooses the cases, so leave out --count, --size, "
        "--trees and --kind");
  }
  DraftFolder draft(options.folder);
  const std::uint64_t seed = settings.seed_given ? settings.search.seed : secret_seed();
  lizards::TieredSuite suite;
  if (options.level) {
    const lizards::TieredRequest tiered{*options.level, settings.algorithm, seed,
                                        options.impossible_sa};
    suite = suite_of_level(tiered, control);
    for (const auto& file : grader::handout_files(tiered, suite, options.limits.or_defaults())) {
      draft.write(fs::path("handout") / file.path, file.text);
    }
  } else {
    suite = plain_suite(options, settings.algorithm, seed, control);
  }
  const Json listed = write_suite(suite, options.separator.value_or(','), control, draft);
  // The seed is stored as a string, since many readers of JSON round a number above 2^53.
  const std::string digits = std::to_string(seed);
  draft.write("seed.json", Json{{"version", kSeedFileVersion}, {"seed", digits}}.dump() + '\n');
  // `cases` is moved in last, so that a half-filled folder is never taken for a suite.
  draft.commit("cases");

  if (settings.json) return print_json({{"seed", digits}, {"cases", listed}});
  const auto path = [&](const char* name) {
    return printable((fs::path(options.folder) / name).string());
  };
  print(fmt::format("{} in {}, with answers in {}\n", counted(suite.cases.size(), "case"),
                    path("cases"), path("answers")));
  if (options.level) print(fmt::format("a handout for the class in {}\n", path("handout")));
  print(fmt::format("seed {}, kept in {}; keep it secret, since it makes the same suite again\n",
                    digits, path("seed.json")));
}

KnownCase random_case(const GenerateOptions& options, const Settings& settings,
                      const RunControl& control) {
  lizards::CaseRequest request{.seed = settings.search.seed};
  request.side = options.request.side.value_or(request.side);
  request.tree_percent = options.request.tree_percent.value_or(request.tree_percent);
  request.kind = options.request.kind.value_or(request.kind);
  return case_or_refusal(generate(request, control), "lizards generate");
}

KnownCase puzzle_case(const GenerateOptions& options, Difficulty difficulty, std::uint64_t seed) {
  if (options.request.tree_percent) {
    throw Refusal("lizards generate: a puzzle chooses its own trees, so leave out --trees");
  }
  const int side = options.request.side.value_or(lizards::CaseRequest{}.side);
  std::optional<lizards::Puzzle> puzzle = lizards::make_puzzle({side, difficulty, seed});
  if (!puzzle) {
    throw Refusal(fmt::format(
        "lizards generate: {0}x{0} is too {1} for {2} puzzles; give a --size from {3} to {4}", side,
        side > lizards::kLargestPuzzle ? "large" : "small", name_of(difficulty),
        lizards::smallest_side(difficulty), lizards::kLargestPuzzle));
  }
  KnownCase known;
  known.task = std::move(puzzle->task);
  known.answer.board = std::move(puzzle->solution);
  return known;
}

void generate_one(const GenerateOptions& options, const Settings& settings,
                  const RunControl& control) {
  if (options.count) throw Refusal("lizards generate: --count needs --suite");
  if (options.level) throw Refusal("lizards generate: --level needs --suite");
  const std::string destination = board_destination(options.output, settings);
  check_output(options.answer, settings);
  show_progress("generating");
  const Difficulty difficulty = options.difficulty.value_or(Difficulty::Easy);
  KnownCase known = options.puzzle ? puzzle_case(options, difficulty, settings.search.seed)
                                   : random_case(options, settings, control);
  known.task.algorithm = settings.algorithm.value_or(known.task.algorithm);
  if (!destination.empty()) write_file(destination, write_task_with_givens(known.task));
  if (!options.answer.empty()) write_file(options.answer, write_answer(known.answer));
  Json description = describe(known);
  if (options.puzzle) description.update({{"kind", "puzzle"}, {"difficulty", name_of(difficulty)}});
  if (settings.json) print_json(description);
}

ExitStatus run_generate(const GenerateOptions& options, const Settings& settings) {
  if (settings.lizards) throw Refusal("lizards generate: --kind sets p, so leave out --lizards");
  if (options.difficulty && !options.puzzle) {
    throw Refusal("lizards generate: --difficulty needs --kind puzzle");
  }
  if (options.puzzle && !options.folder.empty()) {
    throw Refusal("lizards generate: --kind puzzle makes one puzzle, so leave out --suite");
  }
  if (options.impossible_sa && !options.level) {
    throw Refusal("lizards generate: --impossible-sa needs --level");
  }
  if (options.limits != grader::GivenLimits{} && !options.level) {
    throw Refusal(
        "lizards generate: --run-timeout and --run-memory are for the handout, which needs "
        "--level");
  }
  const RunControl control = run_control(settings, {.time_limit_seconds = kShortTimeLimitSeconds});
  if (options.folder.empty()) {
    generate_one(options, settings, control);
  } else if (!options.output.empty() || !options.answer.empty()) {
    throw Refusal("lizards generate: --suite names its own files, so leave out -o and --answer");
  } else {
    generate_suite(options, settings, control);
  }
  return ExitStatus::Done;
}

}  // namespace

void add_generate_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command =
      add_command(program, "generate", "Make seeded cases with known answers, singly or as a suite",
                  {"lizards generate --size 12 --trees 20 --kind tight --seed 7",
                   "lizards generate --kind impossible -o input.txt --answer output.txt",
                   "lizards generate --kind puzzle --size 8 --difficulty medium --seed 7",
                   "lizards generate --suite exam --level course"});
  const auto options = std::make_shared<GenerateOptions>();
  command
      .add_option("--size", options->request.side,
                  "The side of the nursery (8; in a suite, 4 to 10)")
      ->type_name("N")
      ->transform(whole_number_in(1, kProgramLimits.nursery_side));
  command
      .add_option("--trees", options->request.tree_percent,
                  "The share of cells with a tree (10; in a suite, 0 to 35)")
      ->type_name("PERCENT")
      ->transform(whole_number_in(0, 100));
  const auto take_kind = [options](const std::string& word) {
    using lizards::CaseKind;
    options->puzzle = word == "puzzle";
    for (const CaseKind kind : {CaseKind::Easy, CaseKind::Tight, CaseKind::Impossible}) {
      if (name_of(kind) == word) options->request.kind = kind;
    }
  };
  command
      .add_option_function<std::string>(
          "--kind", take_kind,
          "Room to spare, the maximum, one more, or exactly one placement (easy; in a "
          "suite, the first three)")
      ->type_name("easy|tight|impossible|puzzle")
      ->transform(one_of({"easy", "tight", "impossible", "puzzle"}));
  add_enum_option(command, "--difficulty", options->difficulty, {"easy", "medium", "hard"},
                  "The hardest deduction that a puzzle needs (easy)");
  command.add_option("-o,--output", options->output, "Write the case here, not to standard output")
      ->type_name("FILE")
      ->check(some_text());
  command.add_option("--answer", options->answer, "Write its answer here")
      ->type_name("FILE")
      ->check(some_text());
  command
      .add_option("--suite", options->folder,
                  "Write a suite to a new or empty folder; without --seed, from a secret one")
      ->type_name("DIR")
      ->check(some_text());
  command.add_option("--count", options->count, "Cases in the suite, edge cases first (50)")
      ->type_name("N")
      ->transform(whole_number_in(1, kLargestSuite));
  add_level_option(command, options->level,
                   "A suite in tiers, with proofs, DIR/rubric.csv and DIR/handout");
  command.add_flag("--impossible-sa", options->impossible_sa,
                   "With --level, also give SA cases that have no placement");
  add_time_and_memory_options(command, options->limits);
  add_separator_option(command, options->separator);
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = run_generate(*options, settings); });
}

}  // namespace sightline::cli
