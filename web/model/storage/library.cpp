#include "web/model/storage/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/text_reader.hpp"
#include "web/model/game/game.hpp"

namespace sightline::web {
namespace {

constexpr std::string_view kExportTitle = "Sightline library";
constexpr std::string_view kExportVersion = " 1";
/// The `Link::kind` of a document in an exported Library. Each document is one line in the form of
/// a link, so damage to one spoils no other.
constexpr std::string_view kRecordKind = "document";
/// The key of something that was deleted starts with this.
constexpr std::string_view kDeletedKeyStart = "deleted ";

bool is_score_flag(const Link& link) {
  return link.kind == Library::kResultKind || link.kind == Library::kHelpKind;
}

/// The keys of `items`, by the time in each, the latest first.
template <typename Item>
std::vector<Library::Key> latest_first(const std::map<Library::Key, Item>& items,
                                       std::uint64_t Item::* time) {
  std::vector<std::pair<std::uint64_t, Library::Key>> dated;
  for (const auto& [key, item] : items) dated.emplace_back(item.*time, key);
  std::ranges::sort(dated, std::greater{});
  std::vector<Library::Key> sorted;
  for (auto& each : dated) sorted.push_back(std::move(each.second));
  return sorted;
}

}  // namespace

void Library::refresh() {
  const StoreChange change = host_->read_store();
  for (const Key& key : change.removed) {
    records_.erase(key);
    deleted_.erase(key);
    flags_revision_ += others_.erase(key);
  }
  for (const auto& [key, bytes] : change.added) {
    if (auto deleted = key.starts_with(kDeletedKeyStart) ? decode<Deleted>(bytes) : std::nullopt) {
      deleted_[key] = std::move(*deleted);
      continue;
    }
    if (auto record = decode<Record>(bytes)) {
      records_[key] = std::move(*record);
      continue;
    }
    ++flags_revision_;
    if (others_.insert(key).second && !bytes.empty()) {
      host_->notify(Tone::Warning,
                    "A document in the Library is damaged, or comes from a newer version of "
                    "Sightline. It is left as it is, and not listed.");
    }
  }
}

const Record* Library::find(const Key& key) const {
  const auto found = records_.find(key);
  return found == records_.end() ? nullptr : &found->second;
}

std::vector<Library::Key> Library::keys() const {
  return latest_first(records_, &Record::modified);
}

Library::Key Library::put(Record record, const Key& replaced) {
  Key key = host_->fresh_key();
  StoreChange change;
  change.added.emplace_back(key, encode(record));
  if (records_.erase(replaced) > 0) change.removed.push_back(replaced);
  host_->write_store(change);
  records_[key] = std::move(record);
  return key;
}

Library::Key Library::put_as_new(Record record, const Key& replaced) {
  record.id = host_->fresh_key();
  record.name = free_name(record.name);
  return put(std::move(record), replaced);
}

Library::Key Library::put_beside_others(Record record) {
  if (latest_with(record.id)) return put_as_new(std::move(record));
  record.name = free_name(record.name);
  return put(std::move(record));
}

std::string Library::free_name(const std::string& name) const {
  std::set<std::string_view> taken;
  for (const auto& [key, record] : records_) taken.insert(record.name);
  std::string free = name;
  for (int number = 2; taken.contains(free); ++number) free = fmt::format("{} ({})", name, number);
  return free;
}

void Library::set_flag(const Key& key) {
  ++flags_revision_;
  others_.insert(key);
  host_->write_store({.added = {{key, ""}}});
}

void Library::clear_flag(const Key& key) {
  flags_revision_ += others_.erase(key);
  host_->write_store({.removed = {key}});
}

std::vector<Link> Library::score_flags() const {
  std::vector<Link> links;
  for (const Key& key : others_) {
    auto link = read_link(key).value;
    if (link && is_score_flag(*link)) links.push_back(std::move(*link));
  }
  return links;
}

void Library::discard(const Key& key) {
  host_->write_store({.removed = {key}});
  records_.erase(key);
  deleted_.erase(key);
}

void Library::forget_old_games() {
  for (std::size_t games = 0; const Key& key : keys()) {
    if (game::is_game_id(records_.at(key).id) && ++games > kMostGames) discard(key);
  }
}

void Library::remove(const Key& key) {
  const Record* record = find(key);
  if (record == nullptr) return;
  keep_deleted(*record, "");
  discard(key);
}

void Library::keep_deleted(Record record, std::string part) {
  const Key key = std::string(kDeletedKeyStart) + host_->fresh_key();
  const Deleted& deleted = deleted_[key] = {host_->now(), std::move(part), std::move(record)};
  host_->write_store({.added = {{key, encode(deleted)}}});
}

std::vector<Library::Key> Library::deleted_keys() const {
  return latest_first(deleted_, &Deleted::time);
}

const Deleted* Library::find_deleted(const Key& key) const {
  const auto found = deleted_.find(key);
  return found == deleted_.end() ? nullptr : &found->second;
}

Library::Key Library::restore(const Key& key) {
  Key restored = put_beside_others(deleted_.at(key).record);
  discard(key);
  return restored;
}

void Library::forget_old_deletions() {
  constexpr std::uint64_t kMillisecondsKept = std::uint64_t{kDaysKept} * 24 * 60 * 60 * 1000;
  for (const Key& key : deleted_keys()) {
    if (deleted_.at(key).time + kMillisecondsKept < host_->now()) discard(key);
  }
}

std::string Library::export_all() const {
  std::string text = fmt::format("{}{}\n", kExportTitle, kExportVersion);
  for (const Key& key : keys()) {
    text += write_link({std::string(kRecordKind), encode(records_.at(key))}) + '\n';
  }
  for (const Link& flag : score_flags()) text += write_link(flag) + '\n';
  return text;
}

bool Library::is_export(std::string_view text) {
  const auto title = LineReader(text.substr(0, 100)).next();
  return title && title->text.starts_with(kExportTitle) &&
         whole_number(only_cell(title->text.substr(kExportTitle.size())));
}

std::size_t Library::import_all(
    const File& file, OpenReport& report,
    const std::function<bool(const Record&, const Record&)>& same_content) {
  LineReader lines(file.text);
  if (const auto title = lines.next(); !title->text.ends_with(kExportVersion)) {
    report.refuse(file, {title->number, "this Library comes from a newer version of Sightline"});
    return 0;
  }
  std::size_t added = 0;
  while (const auto line = lines.next()) {
    const auto link = read_link(line->text).value;
    if (link && is_score_flag(*link)) {
      set_flag(write_link(*link));
      continue;
    }
    auto record = link && link->kind == kRecordKind ? decode<Record>(link->state) : std::nullopt;
    if (!record) {
      report.warn(file, {line->number, "this document is damaged, and was left out"});
      continue;
    }
    // A document that was imported before may have had a number added to its name.
    const auto is_same = [&](const Record& own) {
      return (own.id == record->id || own.name.starts_with(record->name)) &&
             same_content(own, *record);
    };
    if (latest(is_same)) continue;
    put_beside_others(std::move(*record));
    ++added;
  }
  return added;
}

}  // namespace sightline::web
