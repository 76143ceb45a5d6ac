#pragma once

// Every document, as this browser tab knows them.
//
// Other tabs share the store, and no tab can lock it: one that is closing has no time to ask. So a
// record is never overwritten. A save adds a record under a fresh key, and removes only the record
// that it was made from. Two saves from the same record leave twins, two records with one id, and
// so neither is lost.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "web/model/host.hpp"
#include "web/model/library/link.hpp"
#include "web/model/library/record.hpp"
#include "web/model/play/files.hpp"

namespace sightline::web {

class Library {
 public:
  using Key = std::string;

  /// A mark in the form of a link to this tab is the result of a game.
  static constexpr std::string_view kResultTab = "result";
  /// Of the games' documents, so many of the latest are kept.
  static constexpr std::size_t kMostGames = 100;

  explicit Library(Host& host) : host_(&host) {}

  /// Takes in what other tabs have done.
  void refresh();

  /// Null if there is none.
  const Record* find(const Key& key) const;
  /// The latest first.
  std::vector<Key> keys() const;
  /// The latest record that passes `test`.
  std::optional<Key> latest(const auto& test) const {
    for (const Key& key : keys()) {
      if (test(records_.at(key))) return key;
    }
    return std::nullopt;
  }
  std::optional<Key> latest_with(const std::string& id) const {
    return latest([&](const Record& record) { return record.id == id; });
  }

  /// Adds `record` and takes out `replaced`.
  Key put(Record record, const Key& replaced = {});
  /// As a document of its own, with a fresh id and a name that no other has.
  Key put_as_new(Record record, const Key& replaced = {});
  /// `name`, or else "name (2)" and so on.
  std::string free_name(const std::string& name) const;

  /// A mark is a key with nothing under it. It is stored only if all that came before it is.
  void mark(const Key& key);
  void unmark(const Key& key);
  bool has_mark(const Key& key) const { return others_.contains(key); }
  /// Grows whenever a mark comes or goes.
  std::uint64_t marks_revision() const { return marks_revision_; }
  std::vector<Link> results() const;

  /// These two cannot be undone.
  void discard(const Key& key);
  void forget_old_games();

  void remove(const Key& key);
  /// The name of what `undo_remove` would bring back.
  std::optional<std::string> last_removed() const;
  void undo_remove();

  /// All of it as one file.
  std::string export_all() const;
  static bool is_export(std::string_view text);
  /// Adds the documents and results that are not here already, and returns how many documents.
  std::size_t import_all(const File& file, OpenReport& report);

 private:
  Host* host_;
  std::map<Key, Record> records_;
  std::set<Key> others_;  ///< Marks, and records that this release cannot read and so leaves alone.
  std::uint64_t marks_revision_ = 0;
  std::vector<Record> removed_;
};

}  // namespace sightline::web
