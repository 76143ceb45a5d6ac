#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "web/model/archive.hpp"

namespace sightline::web {

struct File {
  std::string name;
  std::string text;  ///< As bytes when it reaches the workspace, and as UTF-8 after that.
};

/// How much a file looks like one of a document's own.
enum class Likeness : std::uint8_t {
  None,
  Faint,    ///< It does not read, but has the look of one.
  Reads,    ///< It reads, as some files of the other puzzle might.
  Certain,  ///< It can be nothing else.
};

/// What opening some files had to say.
struct OpenReport {
  std::vector<std::string> errors;
  std::vector<std::string> warnings;

  void refuse(const File& file, const Diagnostic& error) { errors.push_back(locate(file, error)); }

  /// Notes what a reader said, and returns whether it gave a value.
  template <typename Value>
  bool note(const File& file, const Parsed<Value>& parsed) {
    for (const Diagnostic& warning : parsed.warnings) warnings.push_back(locate(file, warning));
    if (!parsed.value) refuse(file, parsed.error);
    return parsed.value.has_value();
  }

 private:
  static std::string locate(const File& file, const Diagnostic& diagnostic) {
    const std::string line = diagnostic.line == 0 ? "" : ':' + std::to_string(diagnostic.line);
    return file.name + line + ": " + diagnostic.message;
  }
};

/// The work in one tab, as the workspace sees it.
class Document {
 public:
  virtual ~Document() = default;

  /// Names the tab in links and in storage, so it must never change.
  virtual std::string_view id() const = 0;
  /// The current result as text, for screen readers.
  virtual std::string summary() const = 0;
  /// Grows whenever `save` would give something new.
  virtual std::uint64_t revision() const = 0;

  virtual Likeness recognise(const File& file) const = 0;
  /// Files that came together. One that is refused must change nothing.
  virtual void open(std::span<const File> files, OpenReport& report) = 0;

  /// What survives a reload. `restore` returns false, and changes nothing, if it cannot use it.
  virtual Bytes save() const = 0;
  virtual bool restore(std::string_view state) = 0;
  /// What a link holds. Following one can be undone.
  virtual Bytes link() const = 0;
  virtual bool follow(std::string_view state) = 0;

  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;
};

}  // namespace sightline::web
