#pragma once

// Finds the program in a student's folder, and works out how to build and run it.

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "shell/grader/run/languages.hpp"

namespace sightline::grader {

/// One way to build and run a program. Its commands are each a `ScriptCall::script`.
struct Recipe {
  std::string language;  ///< The name of the program's language, for messages.
  /// Commands that build the program, tried in turn until one succeeds. There may be none.
  std::vector<std::string> builds;
  std::string run;
  std::set<std::string> tools;  ///< The compilers and interpreters that the commands need.
  /// If a run by the program's first recipe fails with one of these texts in its messages, this
  /// recipe is tried too.
  std::vector<std::string> signs;
};

/// A student's program, and the ways to build and run it. Its paths are relative to the student's
/// folder.
struct Program {
  std::filesystem::path file;    ///< The source with the entry point, or the Makefile.
  std::filesystem::path folder;  ///< The folder in which the program is built and run.
  /// The ways to build and run the program, the likeliest first. A later one is tried only if a run
  /// fails with one of that recipe's `signs` in its messages.
  std::vector<Recipe> recipes;
  /// Java files that must be renamed after their public classes, as javac demands: each path with
  /// its new one.
  std::map<std::filesystem::path, std::filesystem::path> renames;
  /// A path in a source that only its author's machine has, with the file and line. Empty if there
  /// is none.
  std::string foreign_path;
  /// A source that could be a later version of `file`, such as homework_final.py, if there is one.
  std::string other_candidate{};
};

/// Whether a file's name without its ending is homework, or has the language's version after that,
/// as homework3.py and homework11.cpp do.
bool is_course_name(const std::string& stem);

struct FoundProgram {
  std::optional<Program> program;
  std::string failure;  ///< Why no program was found, if none was.
};

/// Finds the program in the student's `folder`. `run_megabytes` is the limit of a run's memory,
/// from which Java's heap is sized. If `named` is given, that file of the folder is the program.
FoundProgram find_program(const std::filesystem::path& folder, const Languages& languages,
                          std::uint64_t run_megabytes, const std::filesystem::path& named = {});

}  // namespace sightline::grader
