#pragma once

// Files on their way into the page.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"

namespace sightline::web {

struct File {
  std::string name;
  /// The file's content: raw bytes at first, and UTF-8 once `Workspace::open` has decoded it.
  std::string text;

  /// Whether the file's name starts with `start`, in any letter case.
  bool named_like(std::string_view start) const;

  friend bool operator==(const File&, const File&) = default;
};

void fields(auto& archive, File& file) {
  archive(file.name, file.text);
}

/// The file name that the page gives to text that is pasted into it.
inline constexpr std::string_view kPastedText = "pasted text";

/// How much a file looks like one of a puzzle's own.
enum class Likeness : std::uint8_t {
  None,
  Faint,    ///< The file is not valid, but looks meant for this puzzle.
  Reads,    ///< The file is valid for this puzzle, but might be another puzzle's too.
  Certain,  ///< The file can only belong to this puzzle.
};

/// The messages from opening some files. Each file that is left out has exactly one error.
struct OpenReport {
  std::vector<std::string> errors;
  std::vector<std::string> warnings{};
  /// What was done with the files, where the user might expect something else.
  std::vector<std::string> notes{};

  void refuse(const File& file, const Diagnostic& error);
  void warn(const File& file, const Diagnostic& warning);

  /// Records the warnings and any error from parsing `file`, and returns whether it gave a value.
  template <typename Value>
  bool note(const File& file, const Parsed<Value>& parsed) {
    for (const Diagnostic& warning : parsed.warnings) warn(file, warning);
    if (!parsed.value) refuse(file, parsed.error);
    return parsed.value.has_value();
  }
};

}  // namespace sightline::web
