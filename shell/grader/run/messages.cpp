#include "shell/grader/run/messages.hpp"

#include <vector>

namespace sightline::grader {

std::string with_cause(const ProcessResult& result) {
  if (result.ending != ProcessResult::Ending::Failed) return result.reason;
  return sightline::with_cause(result.reason, result.errors);
}

std::string what_is_lacking(std::string_view errors) {
  using Signs = std::vector<std::string>;
  static const Signs software{"No module named",      "error: package ",  "cannot find -l",
                              "shared object file",   ": not found",      "command not found",
                              "NoClassDefFoundError", "ClassVersionError"};
  static const Signs files{"No such file",          "' file not found",    "Directory nonexistent",
                           "FileNotFoundException", "NoSuchFileException", "Read-only file system"};
  if (const std::string line = line_with(errors, software); !line.empty()) {
    return "it needs something that this machine lacks, or that was not handed in: " + line;
  }
  static const Signs of_make{"missing separator", "No rule to make target",
                             "expected make to build"};
  if (const std::string line = line_with(errors, of_make); !line.empty()) {
    return "its Makefile is at fault, and the program may not be: " + line;
  }
  const std::string line = line_with(errors, files);
  return line.empty() ? "" : "it needs a file that is not here: " + line;
}

}  // namespace sightline::grader
