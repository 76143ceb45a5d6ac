#pragma once

// The commands of `lizards`. Each is in the source file of its name.

#include "shell/cli/command_line.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {

/// What `lizards` does with no command: solves input.txt into output.txt.
ExitStatus solve_in_current_folder(const Settings& settings);

// Each function below adds one subcommand to `program`. Once the command line is parsed, the
// callback of the one that it names does the work, and leaves its exit status in `status`.

void add_solve_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_max_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_count_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_list_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_verify_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_grade_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_generate_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_gradescope_command(CLI::App& program, Settings& settings, ExitStatus& status);
void add_test_command(CLI::App& program, Settings& settings, ExitStatus& status);

}  // namespace sightline::cli
