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

#include "web/model/document/files.hpp"
#include "web/model/host.hpp"
#include "web/model/storage/link.hpp"
#include "web/model/storage/record.hpp"

namespace sightline::web {

class Library {
 public:
  using Key = std::string;

  /// A flag that is a link with this as its tab is the result of a game.
  static constexpr std::string_view kResultTab = "result";
  /// The Library keeps the documents of this many dealt games, the latest ones.
  static constexpr std::size_t kMostGames = 100;

  explicit Library(Host& host) : host_(&host) {}

  /// Takes in what other tabs have done.
  void refresh();

  /// Null if there is none.
  const Record* find(const Key& key) const;
  /// The keys of all the records, the latest first.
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

  /// Adds `record` under a fresh key, and takes out the record under `replaced`.
  Key put(Record record, const Key& replaced = {});
  /// Like `put`, but as a document of its own, with a fresh id and a name that no other has.
  Key put_as_new(Record record, const Key& replaced = {});
  /// `name`, or else "name (2)" and so on.
  std::string free_name(const std::string& name) const;

  /// A flag is a key with nothing under it, which records a setting or a result. It reaches storage
  /// only if all that was written before it has.
  void set_flag(const Key& key);
  void clear_flag(const Key& key);
  bool has_flag(const Key& key) const { return others_.contains(key); }
  /// Grows whenever a flag is set or cleared.
  std::uint64_t flags_revision() const { return flags_revision_; }
  /// The flags that are results of games.
  std::vector<Link> results() const;

  /// Removes a record for good.
  void discard(const Key& key);
  /// Removes for good the games beyond the latest `kMostGames`.
  void forget_old_games();

  /// Removes a record, which `undo_remove` can bring back until the page is closed.
  void remove(const Key& key);
  /// The name of what `undo_remove` would bring back.
  std::optional<std::string> last_removed() const;
  void undo_remove();

  /// Every document and result, as the text of one file.
  std::string export_all() const;
  static bool is_export(std::string_view text);
  /// Adds the documents and results that are not here already, and returns how many documents.
  std::size_t import_all(const File& file, OpenReport& report);

 private:
  Host* host_;
  std::map<Key, Record> records_;
  /// The keys of flags, and of records that this release cannot read and so leaves alone.
  std::set<Key> others_;
  std::uint64_t flags_revision_ = 0;
  std::vector<Record> removed_;
};

}  // namespace sightline::web
