#pragma once

#include <memory>
#include <string>
#include <vector>

#include "web/model/puzzle_type.hpp"
#include "web/model/storage/library.hpp"

namespace sightline::web {

/// One puzzle's open document, kept in step with the Library.
class OpenDocument {
 public:
  /// Which document a browser tab is on, and in what mode.
  struct Location {
    Library::Key key;
    std::string id;
    int mode = 0;
  };

  OpenDocument(Host& host, Library& library, const PuzzleType& type);
  OpenDocument(const OpenDocument&) = delete;
  OpenDocument& operator=(const OpenDocument&) = delete;

  const PuzzleType& type() const { return *type_; }
  const Editor::Context& context() const { return context_; }
  Editor& editor() const { return *editor_; }
  const std::string& name() const { return name_; }
  Location location() const { return {key_, id_, editor_->mode_index()}; }

  /// Opens the document at that location, or its newest record. False if the Library has neither.
  bool return_to(const Location& location);
  /// Like `return_to`, but falls back on the latest document of this puzzle. False if there is
  /// none.
  bool resume(const Location& location);
  /// Shows the puzzle's starter, which enters the Library only when it is changed.
  void start_afresh();
  /// False, and nothing changes, if the record cannot be read.
  bool open(const Library::Key& key);
  /// Puts the draft in the Library, and on screen.
  void open(Draft draft);
  /// Puts the draft in the Library, unless a document with its name and content is there. Returns
  /// the key of either.
  Library::Key add_to_library(const Draft& draft);

  /// Stores the document if it has changed.
  void save();
  /// Call after a save and a refresh of the Library. Takes in another tab's change to this
  /// document, or if both tabs changed it, keeps the two versions apart.
  void follow();
  /// Whether the record, in whatever version it was written, has this content.
  bool holds(const Record& record, const Bytes& content) const;
  /// Makes the record under `key` the stored copy of the document on screen, whose content it must
  /// have.
  void adopt_record(const Library::Key& key);
  /// Frees the editors that have been replaced. Call when no editor's code is running.
  void discard_closed() { closed_.clear(); }

 private:
  /// Stops any clock, and saves.
  void leave();
  void show(std::unique_ptr<Editor> editor, int mode);
  bool open(const Library::Key& key, int mode);
  Record record_of(const Editor& editor, std::string id, std::string name, int mode) const;

  Library* library_;
  const PuzzleType* type_;
  Editor::Context context_;
  std::unique_ptr<Editor> editor_;
  /// An editor may open its own successor, so it must outlive that call.
  std::vector<std::unique_ptr<Editor>> closed_;
  /// The record from which the document was opened, or to which it was last saved.
  Library::Key key_;
  /// The document's id, which all its records share.
  std::string id_;
  std::string name_;
  /// The editor's `revision` at the last save.
  std::uint64_t saved_revision_ = 0;
};

void fields(auto& archive, OpenDocument::Location& location) {
  archive(location.key, location.id, location.mode);
}

}  // namespace sightline::web
