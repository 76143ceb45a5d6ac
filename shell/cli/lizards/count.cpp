#include <nlohmann/json.hpp>

#include <memory>

#include "shell/cli/lizards/commands.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

ExitStatus count_file(const std::string& input, const Settings& settings) {
  const auto task = std::make_shared<const lizards::Task>(load_task(input, settings));
  const lizards::Count count = lizards::count(
      task, settings.search, run_control(settings, {.all_cores = true}), search_progress());
  if (!count.finished) tell("unknown: " + count.reason);
  if (settings.json) {
    // The count is given as a string, because most readers of JSON would round a long number.
    print_json({{"finished", count.finished},
                {"count", count.finished ? Json(count.placements) : Json()},
                {"lizards", task->lizards},
                {"nodes", count.nodes},
                {"seconds", count.seconds}});
  } else if (count.finished) {
    print(count.placements + '\n');
  }
  return count.finished ? ExitStatus::Done : ExitStatus::Undecided;
}

}  // namespace

void add_count_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command =
      add_command(program, "count", "Count the placements (exit status 3 if a limit comes first)",
                  {"lizards count nursery.txt", "lizards count nursery.txt --lizards 5"});
  const auto input = std::make_shared<std::string>();
  add_argument(command, "FILE", *input, "The input file, or - for standard input");
  add_shared_options(command, settings);
  command.callback([input, &settings, &status] { status = count_file(*input, settings); });
}

}  // namespace sightline::cli
