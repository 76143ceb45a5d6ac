#pragma once

#include <memory>
#include <string>
#include <vector>

#include "web/model/puzzle_type.hpp"
#include "web/model/storage/library.hpp"

namespace sightline::web {

/// An open document, kept in step with the Library. Each puzzle has two: the game that is being
/// played, and the document that is being worked on. Neither ever holds the other's kind.
class OpenDocument {
 public:
  /// Which document a browser tab is on, and in what mode.
  struct Location {
    Library::Key key;
    std::string id;
    int mode = 0;
  };

  OpenDocument(Editor::Context context, const PuzzleType& type, bool holds_games);
  OpenDocument(const OpenDocument&) = delete;
  OpenDocument& operator=(const OpenDocument&) = delete;

  const PuzzleType& type() const { return *type_; }
  bool holds_games() const { return holds_games_; }
  const Editor::Context& context() const { return context_; }
  Editor& editor() const { return *editor_; }
  const std::string& name() const { return name_; }
  Location location() const { return {key_, id_, editor_->mode_index()}; }

  /// Opens the record under `location.key`, or else the newest record with `location.id`. False if
  /// that document is gone.
  bool return_to(const Location& location);
  /// Opens the document at `location`, or if that is gone, the latest one of this kind. If there is
  /// none, it shows the tutorial or the example, which enters the Library only when it is changed.
  void resume(const Location& location);
  /// Puts the record under `key` on screen. If it cannot be read, or is of another kind, returns
  /// false and changes nothing.
  bool open(const Library::Key& key);
  /// Puts the draft in the Library, and on screen.
  void open(Draft draft);
  /// Puts the draft in the Library, unless a document with its name and content is there. Returns
  /// the key of the new record, or of the one that was there.
  Library::Key add_to_library(const Draft& draft);

  /// See `Editor::Context::keep_removed`.
  void keep_removed(const Editor& removed, std::string_view part);

  /// Stores the document if it has changed.
  void save();
  /// Takes in another browser tab's change to this document, or if both tabs changed it, keeps the
  /// two versions apart. Call it after `save` and `Library::refresh`.
  void follow();
  /// Whether the record, in whatever version it was written, has this content.
  bool holds(const Record& record, const Bytes& content) const;
  /// Makes the record under `key` the stored copy of the document on screen, whose content it must
  /// have.
  void adopt_record(const Library::Key& key);
  /// Frees the editors that have been replaced. Call when no editor's code is running.
  void discard_closed() { closed_.clear(); }

 private:
  /// Stops any game's clock and saves the document, before another takes its place.
  void leave();
  /// The tutorial or the example.
  Draft starter() const;
  void show_unsaved(Draft draft);
  void show(std::unique_ptr<Editor> editor, int mode);
  bool open(const Library::Key& key, int mode);
  Record record_of(const Editor& editor, std::string id, std::string name, int mode) const;

  Library* library_;
  const PuzzleType* type_;
  bool holds_games_;
  Editor::Context context_;
  std::unique_ptr<Editor> editor_;
  /// Editors that have been replaced. They are kept until `discard_closed`, since an editor's own
  /// code may be what opens the next document.
  std::vector<std::unique_ptr<Editor>> closed_;
  /// The record from which the document was opened, or to which it was last saved.
  Library::Key key_;
  /// The document's id, which all its records share.
  std::string id_;
  std::string name_;
  /// The editor's `revision` at the last save.
  std::uint64_t saved_revision_ = 0;
  std::string saved_title_;
};

void fields(auto& archive, OpenDocument::Location& location) {
  archive(location.key, location.id, location.mode);
}

}  // namespace sightline::web
