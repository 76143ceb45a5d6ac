#include <nlohmann/json.hpp>

#include <limits>
#include <memory>
#include <utility>

#include "core/lizards/rules/format.hpp"
#include "core/text/phrases.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/io/interrupt.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

struct ListOptions {
  std::string input;
  std::uint32_t limit = 100;
};

bool was_cut_short(const lizards::Listing& listing) {
  return !listing.complete && !listing.has_more;
}

/// A sentence that says whether the listed placements are all that there are.
std::string describe(const lizards::Listing& listing) {
  if (listing.placements.empty()) {
    return (listing.complete ? "impossible: " : "unknown: ") + listing.reason;
  }
  const std::string listed = counted(listing.placements.size(), "placement");
  if (listing.complete) return listed + ", and there is no other";
  if (listing.has_more) return listed + ", and there are more (see --limit)";
  return listed + ", and it is unknown whether there are more: " + listing.reason;
}

void print_boards(const lizards::Nursery& nursery, const lizards::Listing& listing) {
  if (listing.placements.empty()) print(lizards::write_fail());
  lizards::Nursery board;
  for (const std::vector<Square>& placement : listing.placements) {
    board = nursery;
    for (const Square cell : placement) board[cell] = lizards::Cell::Lizard;
    lizards::write_answer(board, print);
  }
}

/// Prints the placements one at a time: as JSON values, they take ten times the memory of the list.
void print_as_json(const lizards::Task& task, const lizards::Listing& listing) {
  print(R"({"placements":[)");
  const char* separator = "";
  for (const auto& placement : listing.placements) {
    print(std::exchange(separator, ",") + squares_to_json(placement).dump());
  }
  const Json rest{{"complete", listing.complete},
                  {"reason", describe(listing)},
                  {"lizards", task.lizards},
                  {"nodes", listing.nodes},
                  {"seconds", listing.seconds}};
  // `substr(1)` drops the opening brace, so that these keys continue the object already begun.
  print("]," + rest.dump().substr(1) + '\n');
}

ExitStatus list_file(const ListOptions& options, const Settings& settings) {
  const auto task = std::make_shared<const lizards::Task>(load_task(options.input, settings));
  const lizards::Listing listing =
      lizards::list(task, options.limit, settings.search, interruptible_run_control(settings, {}),
                    search_progress());
  if (settings.json) {
    print_as_json(*task, listing);
  } else {
    print_boards(task->nursery, listing);
  }
  if (!settings.json || was_cut_short(listing)) tell(describe(listing));
  stop_if_interrupted();
  return ExitStatus::Done;
}

}  // namespace

void add_list_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command =
      add_command(program, "list", "List different placements",
                  {"lizards list nursery.txt", "lizards list nursery.txt --limit 5 --json"});
  const auto options = std::make_shared<ListOptions>();
  add_argument(command, "FILE", options->input, "The input file, or - for standard input");
  command.add_option("--limit", options->limit, "List at most this many (100)")
      ->type_name("N")
      ->transform(whole_number_in(1, std::numeric_limits<std::uint32_t>::max()));
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = list_file(*options, settings); });
}

}  // namespace sightline::cli
