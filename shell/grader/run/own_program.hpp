#pragma once

// The program that a student names to `lizards test`: a source file, a folder or a command.

#include <string>
#include <vector>

#include "shell/grader/run/student_program.hpp"

namespace sightline::grader {

/// Builds and runs the program as the grader would, but with no sandbox, since it is the user's
/// own. None of the user's files is changed.
class OwnProgram {
 public:
  /// Throws `Refusal` if `named` leads to no program. `plan` has its limits and languages.
  OwnProgram(const std::string& named, RunPlan plan, const std::atomic<bool>* interrupt);

  /// Throws as `Runner::run` does.
  Run run(const std::string& input);
  /// Sentences on what may differ between this machine and the grader's, such as a missing
  /// compiler.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  void take_sources(const std::filesystem::path& named);
  void take_command(const std::string& command);

  RunPlan plan_;
  Runner runner_;
  ScratchFolder copy_;  ///< The files that the program needs, as if they had been handed in.
  std::optional<StudentProgram> found_;
  Executable commanded_;  ///< What is run if no program is `found_`.
  std::vector<std::string> warnings_;
  bool has_told_trouble_ = false;
};

}  // namespace sightline::grader
