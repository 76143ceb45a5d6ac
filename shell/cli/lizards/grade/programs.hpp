#pragma once

// Finds the program in a student's folder, and works out how to build and run it.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace sightline::cli {

struct Recipe {
  std::filesystem::path file;    ///< The source with the entry point, or the Makefile.
  std::filesystem::path folder;  ///< Where both scripts run. Both paths are within the student's.
  std::string build;             ///< For /bin/sh. Empty if there is nothing to build.
  std::string run;
  std::set<std::string> tools;
};

struct FoundProgram {
  std::optional<Recipe> recipe;
  std::string failure;  ///< Why there is none.
};

/// `folder` must be our own copy: a Java file is renamed after its public class, as javac demands.
FoundProgram find_program(const std::filesystem::path& folder, std::uint64_t run_megabytes);

}  // namespace sightline::cli
