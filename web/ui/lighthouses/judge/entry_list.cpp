#include "web/ui/lighthouses/judge/entry_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/safe_text.hpp"
#include "web/model/wording.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/table.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

bool filter(std::string_view label, std::size_t count, bool chosen, bool first) {
  return chip(fmt::format("{}: {}", label, grouped(count)), chosen, first);
}

std::vector<TableCell> cells_of(const Judge& judge, std::size_t entry) {
  const Verdict verdict = judge.contest().verdict(entry);
  TableCell name{printable(judge.contest().entries()[entry].name.substr(0, 200))};
  // The mark goes first, since a long name is cut short.
  if (judge.duplicate_at(entry) != nullptr) name = {"* " + name.text, Tone::Warning};
  return {{std::to_string(entry + 1)}, name, {std::string(label_of(verdict)), tone_of(verdict)}};
}

}  // namespace

void draw_entry_filters(Judge& judge) {
  const lighthouses::Contest& contest = judge.contest();
  TableQuery query = judge.query();
  text_field("Find a name", query.text);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {5, 5});
  if (filter("All", contest.entries().size(), !query.verdict && !query.only_duplicates, true)) {
    query.verdict.reset();
    query.only_duplicates = false;
  }
  for (const Verdict verdict : kVerdictsBestFirst) {
    const bool chosen = query.verdict == verdict;
    if (contest.count(verdict) > 0 &&
        filter(label_of(verdict), contest.count(verdict), chosen, false)) {
      query.verdict = chosen ? std::nullopt : std::optional(verdict);
    }
  }
  if (!judge.duplicates().empty() && chip("Repeated names", query.only_duplicates)) {
    query.only_duplicates = !query.only_duplicates;
  }
  ImGui::PopStyleVar();
  if (query != judge.query()) judge.set_query(query);
}

void draw_entry_list(Judge& judge, float most_height) {
  const auto& rows = judge.rows();
  const auto chosen = std::ranges::find(rows, judge.chosen());
  const float place = measure(std::to_string(judge.contest().entries().size()), Type::Small).x;
  TableQuery query = judge.query();
  const TableInput used =
      table({.name = "Entries",
             .columns = {{"#", std::max(place + 12, 34.0F)}, {"Name"}, {"Verdict", 124}},
             .rows = rows.size(),
             .cells = [&](std::size_t row) { return cells_of(judge, rows[row]); },
             .key_column = 1,
             .chosen = chosen == rows.end() ? std::nullopt : std::optional(chosen - rows.begin()),
             .sorted = TableSort{static_cast<std::size_t>(query.sort_by), query.descending},
             .most_height = most_height});
  if (rows.empty()) caption("No entry matches.");
  if (!judge.duplicates().empty()) caption("* An earlier entry has the same name.");
  if (used.pressed) {
    const std::size_t entry = rows[*used.pressed];
    judge.choose(judge.chosen() == entry ? std::nullopt : std::optional(entry));
    if (judge.chosen()) reveal_board();
  }
  if (!used.sort_by) return;
  const auto column = static_cast<Column>(*used.sort_by);
  query.descending = query.sort_by == column && !query.descending;
  query.sort_by = column;
  judge.set_query(query);
}

}  // namespace sightline::web::lighthouses_page
