#include "shell/cli/common/command_line.hpp"
#include "shell/cli/puzzle/commands.hpp"

int main(int argc, char** argv) {
  using namespace sightline::cli;

  const Program program{
      .name = "puzzle",
      .summary =
          "Checks, solves and makes lighthouse puzzles.\n"
          "With no command, it asks for a lighthouse's row, column and number, and does the six\n"
          "exercises on puzzle.txt and solution.txt in the current folder.",
      .examples =
          "echo 2 3 4 | puzzle\n"
          "puzzle check puzzle.txt solution.txt --csv results.csv\n"
          "puzzle solve puzzle.txt\n"
          "puzzle generate --rows 10 --columns 10 --ships 12 --seed 1 > puzzle.txt"};
  return run_program(program, argc, argv, [](Command& root) {
    auto& settings = root.keep<PuzzleSettings>();
    declare_exercises(root, settings);
    declare_check(root, settings);
    declare_solve(root, settings);
    declare_generate(root, settings);
  });
}
