#pragma once

#include <optional>
#include <string>

#include "shell/cli/common/command_line.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {

ExitStatus solve_file(const std::string& input, const std::string& output,
                      const Settings& settings);

void declare_solve(Command& root, Settings& settings);
void declare_max(Command& root, Settings& settings);
void declare_count(Command& root, Settings& settings);
void declare_list(Command& root, Settings& settings);
void declare_verify(Command& root, Settings& settings);
void declare_grade(Command& root, Settings& settings);
void declare_generate(Command& root, Settings& settings);
void declare_gradescope(Command& root, Settings& settings);
void declare_test(Command& root, Settings& settings);

/// --separator, for the commands that write CSV.
void declare_separator(Command& command, std::optional<char>& separator);

}  // namespace sightline::cli
