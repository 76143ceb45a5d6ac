#pragma once

#include <memory>
#include <string>
#include <vector>

#include "web/model/library/library.hpp"
#include "web/model/puzzles.hpp"

namespace sightline::web {

/// One puzzle's open document, kept in step with the Library.
class Desk {
 public:
  /// Which document a browser tab is on, and in what mode.
  struct Place {
    Library::Key key;
    std::string id;
    int mode = 0;
  };

  Desk(Host& host, Library& library, const PuzzleType& type);
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;

  const PuzzleType& type() const { return *type_; }
  const Editor::Context& context() const { return context_; }
  Editor& editor() const { return *editor_; }
  const std::string& name() const { return name_; }
  Place place() const { return {key_, id_, editor_->mode_index()}; }

  /// False if the Library has no such document.
  bool return_to(const Place& place);
  /// The same, or failing that the latest document. False if there is none.
  bool resume(const Place& place);
  /// Shows the puzzle's starter, which enters the Library only when it is changed.
  void start_afresh();
  /// False, and nothing changes, if the record cannot be read.
  bool open(const Library::Key& key);
  /// Both put the draft in the Library, unless the very same is there.
  void open(Draft draft);
  Library::Key shelve(const Draft& draft);

  /// Stores the document if it has changed.
  void save();
  /// After a save and a change to the Library: moves on to the document's newest record.
  void follow();
  /// Whether the record, of whatever version, is the document that has this content today.
  bool holds(const Record& record, const Bytes& content) const;
  /// Moves to another record with the same content.
  void stand_on(const Library::Key& key);
  /// Call when no editor's code is running.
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
  Library::Key key_;  ///< The record that the editor's document was last the same as.
  std::string id_;
  std::string name_;
  std::uint64_t saved_revision_ = 0;
};

void fields(auto& archive, Desk::Place& place) {
  archive(place.key, place.id, place.mode);
}

}  // namespace sightline::web
