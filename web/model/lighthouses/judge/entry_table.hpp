#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/lighthouses/contest/contest.hpp"

namespace sightline::web::lighthouses_page {

using lighthouses::Duplicate;
using lighthouses::Verdict;

inline constexpr std::array kVerdictsBestFirst{
    Verdict::Correct,   Verdict::Unlit,       Verdict::LighthouseCount, Verdict::Adjacency,
    Verdict::ShipCount, Verdict::OtherPuzzle, Verdict::Unreadable};
static_assert(kVerdictsBestFirst.size() == lighthouses::kVerdicts.size());

enum class Column : std::uint8_t { Place, Name, Verdict };

/// Which entries a table shows, and in what order.
struct TableQuery {
  /// Only names that contain this are shown. Case and accents do not matter.
  std::string text;
  std::optional<lighthouses::Verdict> verdict;
  Column sort_by = Column::Place;
  bool descending = false;
  bool only_duplicates = false;

  friend bool operator==(const TableQuery&, const TableQuery&) = default;
};

/// The entries that `query` selects, in its order, as indices into the contest. Those that tie stay
/// in file order.
std::vector<std::size_t> table_rows(const lighthouses::Contest& contest,
                                    std::span<const Duplicate> duplicates, const TableQuery& query);

}  // namespace sightline::web::lighthouses_page
