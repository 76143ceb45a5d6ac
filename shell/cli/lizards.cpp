#include "shell/cli/command_line.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/explain.hpp"

int main(int argc, char** argv) {
  using namespace sightline::cli;

  CLI::App program(
      "Places baby lizards in a nursery so that none can eat another.\n"
      "With no command, it solves input.txt into output.txt in the current folder.",
      "lizards");
  set_up_program(
      program,
      {"lizards", "lizards solve nursery.txt --algorithm sa", "lizards max nursery.txt -o best.txt",
       "lizards verify input.txt output.txt", "lizards generate --suite exam --level course",
       "lizards grade exam submissions.zip --programs --out results",
       "lizards test 'python3 homework.py'"});
  Settings settings;
  auto status = sightline::ExitStatus::Done;
  add_shared_options(program, settings);
  add_explain_option(program, settings);
  program.callback([&] {
    if (program.get_subcommands().empty()) status = solve_in_current_folder(settings);
  });
  add_solve_command(program, settings, status);
  add_max_command(program, settings, status);
  add_count_command(program, settings, status);
  add_list_command(program, settings, status);
  add_verify_command(program, settings, status);
  add_grade_command(program, settings, status);
  add_generate_command(program, settings, status);
  add_gradescope_command(program, settings, status);
  add_test_command(program, settings, status);
  return parse_and_run(program, argc, argv, status);
}
