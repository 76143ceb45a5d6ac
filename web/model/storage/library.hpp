#pragma once

// The Library is every saved document, as this browser tab knows them.
//
// Other tabs share the browser's storage, and no tab can lock it: one that is closing has no time
// to ask. So a record is never overwritten. A save adds a record under a fresh key, and removes
// only the record that it was made from. Two saves from the same record leave two records with one
// id, and so neither is lost.

#include <functional>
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

  /// The `Link::kind` of a solved game's result, which is stored as a key in the form of a link.
  static constexpr std::string_view kResultKind = "result";
  /// The `Link::kind` of the key which says that a player had help with a game.
  static constexpr std::string_view kHelpKind = "help";
  /// What is deleted can be had back for this many days.
  static constexpr int kDaysKept = 30;
  /// The Library keeps the documents of only this many daily, level and random puzzles, the latest
  /// ones.
  static constexpr std::size_t kMostGames = 100;

  explicit Library(Host& host) : host_(&host) {}

  /// Reads what other browser tabs have added to storage or removed from it.
  void refresh();

  /// The record under `key`, or null if there is none.
  const Record* find(const Key& key) const;
  /// The keys of all the records, the latest first.
  std::vector<Key> keys() const;
  /// The key of the most recently changed record that passes `test`, if any does.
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
  /// Adds `record` as a document of its own, with a fresh id and a name that no other has, and
  /// takes out the record under `replaced`.
  Key put_as_new(Record record, const Key& replaced = {});
  /// A name that no document has: `name`, or else "name (2)" and so on.
  std::string free_name(const std::string& name) const;

  /// A flag is a key with nothing under it, which records a setting or a result. It reaches storage
  /// only if all that was written before it has.
  void set_flag(const Key& key);
  void clear_flag(const Key& key);
  bool has_flag(const Key& key) const { return others_.contains(key); }
  /// A counter that grows whenever `set_flag`, `clear_flag` or another tab changes a flag.
  std::uint64_t flags_revision() const { return flags_revision_; }
  /// The flags that record results and help, as the links whose form they have.
  std::vector<Link> score_flags() const;

  /// Removes a record, or something that was deleted, for good.
  void discard(const Key& key);
  /// Removes for good the games beyond the latest `kMostGames`.
  void forget_old_games();

  /// Moves a record to the recently deleted.
  void remove(const Key& key);
  /// Adds `record` to the recently deleted, with `part` as its `Deleted::part`.
  void keep_deleted(Record record, std::string part);
  /// The keys of all that was recently deleted, the latest first.
  std::vector<Key> deleted_keys() const;
  const Deleted* find_deleted(const Key& key) const;
  /// Makes the deleted record under `key` a document again, and returns its new key.
  Key restore(const Key& key);
  /// Removes for good what was deleted more than `kDaysKept` days ago.
  void forget_old_deletions();

  /// Every document and result, as the text of one file.
  std::string export_all() const;
  static bool is_export(std::string_view text);
  /// Adds the documents and results of an exported Library that are not here already, and returns
  /// how many documents it added. `same_content` compares records that may differ in version.
  std::size_t import_all(const File& file, OpenReport& report,
                         const std::function<bool(const Record&, const Record&)>& same_content);

 private:
  /// Adds `record` under a name that no other has. It keeps its id unless another has that.
  Key put_beside_others(Record record);

  Host* host_;
  std::map<Key, Record> records_;
  /// The stored keys that are neither in `records_` nor in `deleted_`: flags, which have no value,
  /// and records that this release cannot read and so leaves alone.
  std::set<Key> others_;
  std::uint64_t flags_revision_ = 0;
  std::map<Key, Deleted> deleted_;
};

}  // namespace sightline::web
