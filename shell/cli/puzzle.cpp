#include "shell/cli/command_line.hpp"
#include "shell/cli/puzzle/commands.hpp"

int main(int argc, char** argv) {
  using namespace sightline::cli;

  CLI::App program(
      "Checks, solves and makes lighthouse puzzles.\n"
      "With no command, it asks for a lighthouse's row, column and number, and does the six\n"
      "exercises on puzzle.txt and solution.txt in the current folder.",
      "puzzle");
  set_up_program(program,
                 {"echo 2 3 4 | puzzle", "puzzle check puzzle.txt solution.txt --csv results.csv",
                  "puzzle solve puzzle.txt",
                  "puzzle generate --rows 10 --columns 10 --ships 12 --seed 1 > puzzle.txt"});
  PuzzleSettings settings;
  auto status = sightline::ExitStatus::Done;
  add_shared_options(program, settings);
  program.callback([&] {
    if (program.get_subcommands().empty()) status = do_exercises(settings);
  });
  add_check_command(program, settings, status);
  add_solve_command(program, settings, status);
  add_generate_command(program, settings, status);
  return parse_and_run(program, argc, argv, status);
}
