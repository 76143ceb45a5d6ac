#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/base/csv.hpp"
#include "core/base/safe_text.hpp"
#include "core/lizards/suite.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/common/interrupt.hpp"
#include "shell/cli/common/json.hpp"
#include "shell/cli/lizards/commands.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using lizards::KnownCase;

constexpr std::size_t kUsualSuiteSize = 50;
constexpr std::size_t kLargestSuite = 10'000;

struct Order {
  lizards::SuiteRequest request;
  std::string output;
  std::string answer;
  std::string suite;
  std::optional<std::size_t> count;
};

KnownCase take(lizards::Generated generated, const std::string& context) {
  if (!generated.known) throw Refusal(context + ": " + generated.failure);
  return std::move(*generated.known);
}

Json describe(const KnownCase& known) {
  return {{"algorithm", name_of(known.task.algorithm)},
          {"size", known.task.nursery.rows()},
          {"trees", std::ranges::count(known.task.nursery.cells(), lizards::Cell::Tree)},
          {"lizards", known.task.lizards},
          {"kind", name_of(known.kind)},
          {"answer", known.answer.board ? "OK" : "FAIL"},
          {"note", known.note}};
}

void generate_one(const Order& order, const Settings& settings, const RunControl& control) {
  if (order.count) throw Refusal("lizards generate: --count needs --suite");
  const std::string destination = board_destination(order.output, settings);
  check_output(order.answer, settings);
  lizards::CaseRequest request{.seed = settings.search.seed};
  request.side = order.request.side.value_or(request.side);
  request.tree_percent = order.request.tree_percent.value_or(request.tree_percent);
  request.kind = order.request.kind.value_or(request.kind);
  request.algorithm = settings.algorithm.value_or(request.algorithm);
  show_progress("generating");
  const KnownCase known = take(generate(request, control), "lizards generate");
  if (!destination.empty()) write_file(destination, write_task(known.task));
  if (!order.answer.empty()) write_file(order.answer, write_answer(known.answer));
  if (settings.json) print_json(describe(known));
}

/// Numbered to one width, so that the files are listed in order.
std::string file_name(std::string_view stem, std::size_t index, std::size_t count) {
  return fmt::format("{}{:0{}}.txt", stem, index + 1, std::to_string(count).size());
}

/// A file left from another suite would be graded as part of this one.
void refuse_strays(const fs::path& folder, std::string_view stem, std::size_t count) {
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    const std::string name = entry.path().filename().string();
    bool is_ours = name.starts_with('.');
    for (std::size_t index = 0; index < count && !is_ours; ++index) {
      is_ours = name == file_name(stem, index, count);
    }
    if (!is_ours) {
      throw Refusal(entry.path().string() +
                    ": is not part of this suite; move it away, or choose another folder");
    }
  }
}

std::string index_of(const Json& cases) {
  CsvWriter csv;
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

void generate_suite(Order order, const Settings& settings, const RunControl& control) {
  if (!order.output.empty() || !order.answer.empty()) {
    throw Refusal("lizards generate: --suite names its own files, so leave out -o and --answer");
  }
  const std::size_t count = order.count.value_or(kUsualSuiteSize);
  const fs::path cases = fs::path(order.suite) / "cases";
  const fs::path answers = fs::path(order.suite) / "answers";
  refuse_strays(cases, "input", count);
  refuse_strays(answers, "output", count);
  order.request.algorithm = settings.algorithm;
  order.request.seed = settings.search.seed;

  // Nothing is written until every case is proved.
  std::vector<KnownCase> suite;
  for (std::size_t index = 0; index < count; ++index) {
    show_progress(fmt::format("generating case {} of {}", index + 1, count));
    suite.push_back(take(suite_case(order.request, index, control),
                         fmt::format("lizards generate: case {}", index + 1)));
  }
  defer_interrupts();  // Half a suite would be of no use.
  make_folder(cases.string());
  make_folder(answers.string());
  Json listed = Json::array();
  for (std::size_t index = 0; index < count; ++index) {
    const std::string name = file_name("input", index, count);
    write_file((cases / name).string(), write_task(suite[index].task));
    write_file((answers / file_name("output", index, count)).string(),
               write_answer(suite[index].answer));
    listed.push_back({{"case", name}});
    listed.back().update(describe(suite[index]));
  }
  write_file((fs::path(order.suite) / "index.csv").string(), index_of(listed));
  if (settings.json) {
    print_json({{"cases", listed}});
  } else {
    print(printable(fmt::format("{} in {}, with answers in {}", counted(count, "case"),
                                cases.string(), answers.string())) +
          '\n');
  }
}

ExitStatus fill(const Order& order, const Settings& settings) {
  if (settings.lizards) throw Refusal("lizards generate: --kind sets p, so leave out --lizards");
  const RunControl control = limits_of(settings, {.time_limit_seconds = kMaxTimeLimitSeconds});
  if (order.suite.empty()) {
    generate_one(order, settings, control);
  } else {
    generate_suite(order, settings, control);
  }
  return ExitStatus::Done;
}

}  // namespace

void declare_generate(Command& root, Settings& settings) {
  Command command =
      root.subcommand("generate", "Make seeded cases with known answers, singly or as a suite",
                      "lizards generate --size 12 --trees 20 --kind tight --seed 7\n"
                      "lizards generate --kind impossible -o input.txt --answer output.txt\n"
                      "lizards generate --suite exam --count 50");
  auto& order = command.keep<Order>();
  command.integer({"--size", "N", "The side of the nursery (8; in a suite, 4 to 10)"}, 1,
                  kProgramLimits.nursery_side, order.request.side);
  command.integer(
      {"--trees", "PERCENT", "The share of cells with a tree (10; in a suite, 0 to 35)"}, 0, 100,
      order.request.tree_percent);
  command.choice({"--kind", "", "Room to spare, the maximum, or one more (easy; in a suite, all)"},
                 {"easy", "tight", "impossible"}, [&](std::size_t index) {
                   order.request.kind = static_cast<lizards::CaseKind>(index);
                 });
  command.text({"-o,--output", "FILE", "Write the case here, not to standard output"},
               order.output);
  command.text({"--answer", "FILE", "Write its answer here"}, order.answer);
  command.text({"--suite", "DIR", "Write DIR/cases, DIR/answers and DIR/index.csv"}, order.suite);
  command.integer({"--count", "N", "Cases in the suite, edge cases first (50)"}, 1, kLargestSuite,
                  order.count);
  declare_settings(command, settings);
  command.runs([&] { return fill(order, settings); });
}

}  // namespace sightline::cli
