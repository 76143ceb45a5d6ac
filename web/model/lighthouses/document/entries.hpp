#pragma once

// Comparing lists of entries, and finding the contests in the Library that they belong to.

#include <span>
#include <string>
#include <vector>

#include "web/model/lighthouses/document/document.hpp"
#include "web/model/storage/library.hpp"

namespace sightline::web::lighthouses_page {

/// How many of the entries have the lighthouses of `sea`.
std::size_t answers_to(std::span<const Entry> entries, const Sea& sea);
/// Whether any of the entries has the lighthouses of `sea`.
bool any_answers(std::span<const Entry> entries, const Sea& sea);
/// Whether more than half of the entries have the lighthouses of `sea`.
bool most_answer(std::span<const Entry> entries, const Sea& sea);

/// Those of `entries` that `others` lacks, by name and grid. An entry that is there twice needs two
/// in `others`.
std::vector<Entry> entries_missing_from(std::span<const Entry> others,
                                        std::span<const Entry> entries);
/// Those of `entries` that have the name and grid of one of `others`.
std::vector<Entry> entries_equal_to_any(std::span<const Entry> others,
                                        std::span<const Entry> entries);
std::vector<Entry> joined(std::vector<Entry> first, std::span<const Entry> second);

/// Whether the record is a contest, or a game, on these lighthouses.
bool is_contest_on(const Sea& sea, const Record& record);

/// A contest in the Library.
struct StoredContest {
  Library::Key key;
  std::string id;
  std::string name;
  Document document;
};

/// The contests on these lighthouses, the latest first, without the games, the sample, and the
/// document whose id is `except`.
std::vector<StoredContest> contests_on(const Sea& sea, const Library& library,
                                       std::string_view except = {});

}  // namespace sightline::web::lighthouses_page
