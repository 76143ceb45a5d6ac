#pragma once

// The commands of `puzzle`, and the options and loading of files that they share.

#include <optional>
#include <string>
#include <vector>

#include "core/lighthouses/contest/advice.hpp"
#include "core/lighthouses/contest/contest.hpp"
#include "shell/cli/command_line.hpp"
#include "shell/io/input.hpp"

namespace sightline::cli {

/// The options that the commands share. They may stand before or after a command's name.
struct PuzzleSettings {
  ReadOptions read;
  bool json = false;
  /// Whether --ships was given, and so replaces the puzzle's own number.
  bool ships_given = false;
  std::optional<int> ships;  ///< The value of --ships. Nothing stands for `any`.
  bool lit = false;          ///< --lit: every ship must share a row or column with a lighthouse.
};

/// Adds --ships, which takes a number or "any". `expected` ends the message about a bad value.
void add_ships_option(CLI::App& command, PuzzleSettings& settings, const std::string& help,
                      const std::string& expected);

/// Adds --ships, --lit, --json, --strict and --encoding.
void add_shared_options(CLI::App& command, PuzzleSettings& settings);

/// Reads a puzzle's file, and applies --ships and --lit to it. Throws `Refusal`.
lighthouses::Puzzle load_puzzle(const std::string& path, const PuzzleSettings& settings);

/// Says on standard error what `advice` found about other rules for the puzzle, and which options
/// or first line would set them.
void tell_advice(const lighthouses::Advice& advice, const lighthouses::Puzzle& puzzle,
                 const std::string& puzzle_path);

/// Reads a puzzle and the entries of all the files, in order. It names unreadable and duplicate
/// entries on standard error. Throws `Refusal`.
lighthouses::Contest load_contest(const std::string& puzzle_path,
                                  const std::vector<std::string>& entry_paths,
                                  const PuzzleSettings& settings);

/// What `puzzle` does with no command: the six exercises of the exam that set the task, on the
/// files of the current folder.
ExitStatus do_exercises(const PuzzleSettings& settings);

// Each function below adds one subcommand to `program`. Once the command line is parsed, the
// callback of the one that it names does the work, and leaves its exit status in `status`.

void add_check_command(CLI::App& program, PuzzleSettings& settings, ExitStatus& status);
void add_solve_command(CLI::App& program, PuzzleSettings& settings, ExitStatus& status);
void add_generate_command(CLI::App& program, PuzzleSettings& settings, ExitStatus& status);

}  // namespace sightline::cli
