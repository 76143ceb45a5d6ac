#pragma once

// A student's Python program, and telling one from the other files that the page is given.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "web/model/document/files.hpp"

namespace sightline::web {

enum class SourceKind : std::uint8_t {
  None,  ///< The file is no program.
  Python,
  Compiled,  ///< Java, C++ or C, which the page cannot run.
};

/// Goes by the ending of the file's name, or else by how its text looks.
SourceKind source_kind_of(const File& file);

struct Source {
  /// The program and its modules. Their texts are bytes, which Python decodes by its own rules.
  std::vector<File> files;
  std::string main;  ///< The name of the file that is run.

  /// The program that these files make, of which there must be at least one.
  static Source of(std::vector<File> files);

  /// Whether all of `other`'s files are modules that this program has or imports, or one of them is
  /// its main file.
  bool is_updated_by(const Source& other) const;
  /// This program with `other`'s files, in place of any of the same names.
  Source updated_by(const Source& other) const;
  /// "homework.py, with search.py and board.py".
  std::string in_words() const;

  friend bool operator==(const Source&, const Source&) = default;
};

void fields(auto& archive, Source& source) {
  archive(source.files, source.main);
}

}  // namespace sightline::web
