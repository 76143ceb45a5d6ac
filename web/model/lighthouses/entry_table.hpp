#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/lighthouses/contest.hpp"

namespace sightline::web::seas {

enum class Column : std::uint8_t { Place, Name, Verdict };

/// Which entries a table shows, and in what order.
struct TableQuery {
  std::string text;  ///< Part of a name; letter case and accents do not matter.
  std::optional<lighthouses::Verdict> verdict;
  Column sort_by = Column::Place;
  bool descending = false;

  friend bool operator==(const TableQuery&, const TableQuery&) = default;
};

/// Indices into the contest's entries. Those that tie stay in file order.
std::vector<std::size_t> table_rows(const lighthouses::Contest& contest, const TableQuery& query);

}  // namespace sightline::web::seas
