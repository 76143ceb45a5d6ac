#include "web/model/lighthouses/judge/entry_table.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace sightline::web::lighthouses_page {

std::vector<std::size_t> table_rows(const lighthouses::Contest& contest,
                                    std::span<const Duplicate> duplicates,
                                    const TableQuery& query) {
  const std::string wanted = fold_for_search(query.text);
  const bool by_name = !wanted.empty() || query.sort_by == Column::Name;
  std::vector<std::string> keys(by_name ? contest.entries().size() : 0);
  std::vector<bool> admitted(contest.entries().size(), !query.only_duplicates);
  for (const Duplicate& each : duplicates) admitted[each.entry] = admitted[each.earlier] = true;
  std::vector<std::size_t> rows;
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    if (!admitted[index] || (query.verdict && contest.verdict(index) != query.verdict)) continue;
    if (by_name) keys[index] = fold_for_search(contest.entries()[index].name);
    if (wanted.empty() || keys[index].find(wanted) != std::string::npos) rows.push_back(index);
  }
  const auto rank = [&](std::size_t entry) {
    return std::ranges::find(kVerdictsBestFirst, contest.verdict(entry));
  };
  std::ranges::stable_sort(rows, [&](std::size_t left, std::size_t right) {
    if (query.descending) std::swap(left, right);
    switch (query.sort_by) {
      case Column::Name: return keys[left] < keys[right];
      case Column::Verdict: return rank(left) < rank(right);
      case Column::Place: break;
    }
    return left < right;
  });
  return rows;
}

}  // namespace sightline::web::lighthouses_page
