#include "web/model/lighthouses/document/entries.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/lighthouses/format/format.hpp"
#include "web/model/lighthouses/document/opening.hpp"

namespace sightline::web::lighthouses_page {
namespace {

auto is_answer_to(const Sea& sea) {
  return [&sea](const Entry& entry) { return without_ships(entry.sea) == sea; };
}

}  // namespace

std::size_t answers_to(std::span<const Entry> entries, const Sea& sea) {
  return std::ranges::count_if(entries, is_answer_to(sea));
}

bool any_answers(std::span<const Entry> entries, const Sea& sea) {
  return std::ranges::any_of(entries, is_answer_to(sea));
}

bool most_answer(std::span<const Entry> entries, const Sea& sea) {
  return 2 * answers_to(entries, sea) > entries.size();
}

std::vector<Entry> entries_missing_from(std::span<const Entry> others,
                                        std::span<const Entry> entries) {
  if (others.empty()) return {entries.begin(), entries.end()};
  std::unordered_map<std::string, int> unmatched;
  for (const Entry& entry : others) ++unmatched[write_entry(entry)];
  std::vector<Entry> missing;
  for (const Entry& entry : entries) {
    if (--unmatched[write_entry(entry)] < 0) missing.push_back(entry);
  }
  return missing;
}

std::vector<Entry> entries_equal_to_any(std::span<const Entry> others,
                                        std::span<const Entry> entries) {
  std::unordered_set<std::string> wanted;
  for (const Entry& entry : others) wanted.insert(write_entry(entry));
  std::vector<Entry> equal;
  for (const Entry& entry : entries) {
    if (wanted.contains(write_entry(entry))) equal.push_back(entry);
  }
  return equal;
}

std::vector<Entry> joined(std::vector<Entry> first, std::span<const Entry> second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool is_contest_on(const Sea& sea, const Record& record) {
  if (record.puzzle != kPuzzleId) return false;
  // The sea comes first in the bytes, so no entry need be read.
  Sea stored;
  Reader(record.content, record.version)(stored);
  return stored == sea;
}

std::vector<StoredContest> contests_on(const Sea& sea, const Library& library,
                                       std::string_view except) {
  std::vector<StoredContest> contests;
  for (const Library::Key& key : library.keys()) {
    const Record& record = *library.find(key);
    if (record.id == except || !is_contest_on(sea, record)) continue;
    auto document = read_document(record.content, record.version);
    if (!document || document->sample || document->preferences.game) continue;
    contests.push_back({key, record.id, record.name, std::move(*document)});
  }
  return contests;
}

}  // namespace sightline::web::lighthouses_page
