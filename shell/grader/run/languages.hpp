#pragma once

// How a program in each language is built and run. docs/reference/programs.md describes the
// columns, and the file by which a teacher changes them.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"

namespace sightline::grader {

struct Language {
  std::string name;
  /// The endings of the language's source files, in lower case and with the dot.
  std::vector<std::string> endings;
  std::vector<std::string> needs;  ///< Programs that must be on the PATH.
  /// Compiler options, each tried in turn for {options} in `build`, until a build succeeds.
  std::vector<std::string> options;
  std::string build;  ///< The `ScriptCall::script` that builds a program. Empty if none is needed.
  std::string run;    ///< The `ScriptCall::script` that runs a program.
  /// Pieces of text that tell this language from an earlier one with the same ending, as Python 2
  /// from Python 3. If one is in the file's name or #! line, the program is in this language. If
  /// one is in the messages of a build or a failed run, that run is tried again in this language.
  std::vector<std::string> signs;
};

/// The table of languages. A file is in the first one that has its ending, unless `signs` of a
/// later one are found.
using Languages = std::vector<Language>;

/// The built-in table: Python 3 and 2, Java, C++ and C.
Languages usual_languages();

/// Reads the teacher's table of languages, which --languages names. The result has the languages
/// that it adds, and then the built-in ones with its changes.
Parsed<Languages> read_languages(std::string_view text);

/// The ending of the file's name, in lower case and with the dot. ".C" gives ".cpp".
std::string ending_of(const std::filesystem::path& file);

/// The members of `languages` that have the ending of `file`.
Languages languages_of(const std::filesystem::path& file, const Languages& languages);

}  // namespace sightline::grader
