#pragma once

// What a glance at a source file shows: its language, and whether a program starts in it.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sightline::cli {

enum class Language : std::uint8_t { Python, Java, Cpp, C };

/// By the file's name. A header has none.
std::optional<Language> language_of(const std::filesystem::path& file);

struct Source {
  /// A Python file that does something when it is run, with no `__main__`, is a script.
  enum class Entry : std::uint8_t { None, Script, Main };

  std::filesystem::path path;  ///< Within the student's folder.
  Language language = Language::Python;
  std::string text;
  Entry entry = Entry::None;
  std::set<std::string> uses;  ///< The modules that it imports, or the files that it includes.
  std::string package;         ///< These three are Java's.
  std::string public_class;
  std::string main_class;

  bool is_native() const { return language == Language::Cpp || language == Language::C; }
  bool is_used_by(const Source& other) const;
};

/// The files of `folder` less those that tools put there, such as a virtual environment.
std::vector<std::filesystem::path> own_files(const std::filesystem::path& folder);

/// Those of `files` that are in one of the languages.
std::vector<Source> read_sources(const std::filesystem::path& folder,
                                 const std::vector<std::filesystem::path>& files);

}  // namespace sightline::cli
