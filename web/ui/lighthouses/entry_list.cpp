#include "web/ui/lighthouses/entry_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "core/base/safe_text.hpp"
#include "web/model/wording.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/table.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::seas {
namespace {

bool filter(std::string_view label, std::size_t count, bool chosen, bool first) {
  return chip(fmt::format("{}: {}", label, grouped(count)), chosen, first);
}

std::vector<TableCell> cells_of(const lighthouses::Contest& contest, std::size_t entry) {
  const Verdict verdict = contest.verdict(entry);
  return {{std::to_string(entry + 1)},
          {printable(contest.entries()[entry].name.substr(0, 200))},
          {std::string(label_of(verdict)), tone_of(verdict)}};
}

}  // namespace

void draw_entry_filters(Judging& judging) {
  const lighthouses::Contest& contest = judging.contest();
  TableQuery query = judging.query();
  text_field("Find a name", query.text);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {5, 5});
  if (filter("All", contest.entries().size(), !query.verdict, true)) query.verdict.reset();
  for (const Verdict verdict : lighthouses::kVerdicts | std::views::reverse) {
    const bool chosen = query.verdict == verdict;
    if (contest.count(verdict) > 0 &&
        filter(label_of(verdict), contest.count(verdict), chosen, false)) {
      query.verdict = chosen ? std::nullopt : std::optional(verdict);
    }
  }
  ImGui::PopStyleVar();
  if (query != judging.query()) judging.set_query(query);
}

void draw_entry_list(Judging& judging, float most_height,
                     std::optional<std::size_t> /*row_to_reveal*/) {
  const auto& rows = judging.rows();
  const auto chosen = std::ranges::find(rows, judging.chosen());
  const float place = measure(std::to_string(judging.contest().entries().size()), Type::Small).x;
  TableQuery query = judging.query();
  const TableInput used =
      table({.name = "Entries",
             .columns = {{"#", std::max(place + 12, 34.0F)}, {"Name"}, {"Verdict", 124}},
             .rows = rows.size(),
             .cells = [&](std::size_t row) { return cells_of(judging.contest(), rows[row]); },
             .key_column = 1,
             .chosen = chosen == rows.end() ? std::nullopt : std::optional(chosen - rows.begin()),
             .sorted = TableOrder{static_cast<std::size_t>(query.sort_by), query.descending},
             .most_height = most_height});
  if (rows.empty()) caption("No entry matches.");
  if (used.pressed) {
    const std::size_t entry = rows[*used.pressed];
    judging.choose(judging.chosen() == entry ? std::nullopt : std::optional(entry));
    if (judging.chosen()) reveal_board();
  }
  if (!used.sort_by) return;
  const auto column = static_cast<Column>(*used.sort_by);
  query.descending = query.sort_by == column && !query.descending;
  query.sort_by = column;
  judging.set_query(query);
}

}  // namespace sightline::web::seas
