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

SourceKind source_kind_by_name(const File& file);
/// A guess, for pasted text or a file whose name says nothing.
SourceKind source_kind_by_text(const File& file);

struct Source {
  /// The program and its modules. Their texts are bytes, which Python decodes by its own rules.
  std::vector<File> files;
  std::string main;  ///< The name of the file that is run.

  /// The program that these files make, of which there must be at least one.
  static Source of(std::vector<File> files);

  /// Whether all of `other`'s files are modules that this program has or imports, or one of them is
  /// its main file.
  bool is_updated_by(const Source& other) const;
  /// This program with `other`'s files, in place of any of the same names, and without modules that
  /// it no longer imports. If `other` has the main file and modules too, it is the whole program.
  Source updated_by(const Source& other) const;
  /// This program with files for it to read.
  Source beside(std::span<const File> inputs) const;
  /// "homework.py, with search.py and board.py".
  std::string in_words() const;

  friend bool operator==(const Source&, const Source&) = default;
};

void fields(auto& archive, Source& source) {
  archive(source.files, source.main);
}

}  // namespace sightline::web
