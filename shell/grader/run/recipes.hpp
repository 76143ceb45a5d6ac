#pragma once

// Expands the placeholders in a language's commands, such as {main}, for one student's files.

#include "shell/grader/run/programs.hpp"
#include "shell/grader/run/sources.hpp"

namespace sightline::grader {

/// What a student handed in.
struct StudentFiles {
  std::filesystem::path folder;
  std::vector<std::filesystem::path> files;  ///< Relative to `folder`.
  std::vector<Source> sources;               ///< Those of `files` that are in one of the languages.
  const Languages& languages;
  /// The limit of a run's memory, from which Java's heap is sized.
  std::uint64_t run_megabytes = 0;
};

/// The program whose entry point is in `main`, which must be one of `work.sources`.
Program program_from(const Source& main, const StudentFiles& work);

/// `path` as seen from the folder `from`, as one word for the shell, and never one that a compiler
/// could take for an option.
std::string as_argument(const std::filesystem::path& path, const std::filesystem::path& from);

}  // namespace sightline::grader
