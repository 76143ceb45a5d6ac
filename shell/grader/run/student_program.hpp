#pragma once

// One student's program, from the files that were handed in to its runs.

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "shell/grader/run/plan.hpp"
#include "shell/grader/run/programs.hpp"
#include "shell/grader/run/running.hpp"

namespace sightline::grader {

/// The teacher's --build and --run commands as a `Program`, which is the same for every student.
Program commanded_program(const RunPlan& plan);

class StudentProgram {
 public:
  /// `folder` holds the student's files. The build works on a copy, unless `in_place` lets it
  /// change them. `plan` and `runner` must outlive this object.
  StudentProgram(Program program, std::filesystem::path folder, bool in_place, const RunPlan& plan,
                 const RunLimits& limits, Runner& runner);

  /// Builds the program now, so that its first run need not. Throws as `Runner::run` does.
  void build();

  /// Runs the program on one case. Any number of threads may call it at once. Throws as
  /// `Runner::run` does.
  Run run(const std::string& input);

  /// The compilers and interpreters that any way of building or running the program needs.
  Tools tools() const;

 private:
  /// The result of building the program by one `Recipe`.
  struct Built {
    /// The copy of the student's folder in which the program was built, if one was made.
    std::optional<ScratchFolder> copy;
    Executable executable;
    std::string messages;  ///< What the compiler printed in a successful build: its warnings.
    /// The result that every run gets, if the build failed or a tool is missing.
    std::optional<Run> failure;
  };

  const Built& built(std::size_t recipe);
  void prepare(const Recipe& recipe, Built& built);
  Run run_as(std::size_t recipe, const std::string& input);
  Run with_second_chances(Run first, const std::string& input);
  std::string with_own_names(std::string text) const;

  Program program_;
  std::filesystem::path folder_;
  bool in_place_;
  const RunPlan& plan_;
  RunLimits limits_;
  Runner& runner_;
  std::mutex building_;
  /// The build by each of `program_.recipes`. Null until that recipe is first needed.
  std::vector<std::unique_ptr<Built>> built_;
};

}  // namespace sightline::grader
