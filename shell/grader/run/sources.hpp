#pragma once

// What a quick scan of a source file shows: whether a program starts in it, and what it uses.

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "shell/grader/run/languages.hpp"

namespace sightline::grader {

/// The languages that the scan understands. In `Other`, any file may be the program.
enum class Syntax : std::uint8_t { Python, Java, Cpp, C, Other };

struct Source {
  /// Whether a program starts in the file. `Main` has a `main` function or tests `__main__`.
  /// `Script` has neither, but does something when it is run.
  enum class Entry : std::uint8_t { None, Script, Main };

  std::filesystem::path path;  ///< The file's path, relative to the student's folder.
  Syntax syntax = Syntax::Other;
  std::string text;
  Entry entry = Entry::None;
  std::set<std::string> uses;  ///< The modules that the file imports, or the files it includes.
  std::string package;         ///< Java only: the package that it declares.
  std::string public_class;    ///< Java only: its public class, after which the file must be named.
  std::string main_class;      ///< Java only: the class that has `main`.
  /// The first string in the source that is a path on its author's own disk, or that spells
  /// input.txt as only Windows and macOS forgive. It is given with its file and line.
  std::string foreign_path;

  /// Whether the source is in C or C++.
  bool is_native() const { return syntax == Syntax::Cpp || syntax == Syntax::C; }
  /// Whether `other` imports or includes this file.
  bool is_used_by(const Source& other) const;
};

/// Whether the file's ending is that of a C or C++ header.
bool is_header(const std::filesystem::path& file);

/// The files of `folder` less those that tools put there, such as a virtual environment.
std::vector<std::filesystem::path> own_files(const std::filesystem::path& folder);

/// Reads and scans those of `files`, which are relative to `folder`, that are in one of
/// `languages`.
std::vector<Source> read_sources(const std::filesystem::path& folder,
                                 const std::vector<std::filesystem::path>& files,
                                 const Languages& languages);

}  // namespace sightline::grader
