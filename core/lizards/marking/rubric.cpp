#include "core/lizards/marking/rubric.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text/csv.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lizards {
namespace {

constexpr int kVersion = 1;

Parsed<Rubric> refuse(std::size_t line, std::string message) {
  return {.value = {}, .error = {line, std::move(message)}, .warnings = {}};
}

std::optional<std::size_t> index_of(std::string_view name, std::span<const std::string> names) {
  auto found = std::ranges::find(names, name);
  // Our own CSV puts an apostrophe before a name that could pass for a formula.
  if (found == names.end() && name.starts_with('\'')) {
    found = std::ranges::find(names, name.substr(1));
  }
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

}  // namespace

Parsed<Rubric> read_rubric(std::string_view text, std::span<const std::string> names) {
  const Parsed<HeadedTable> table =
      read_headed_csv(text, {"case", "points"}, "no header, expected the columns case and points");
  if (!table.value) return refuse(table.error.line, table.error.message);

  Rubric rubric(names.size());
  std::vector<bool> listed(names.size());
  for (const CsvRow& row : table.value->body()) {
    const auto cell = [&](std::string_view heading) {
      return row.under(table.value->header(), heading);
    };
    if (!cell("version").empty() && decimal_number(cell("version")) != kVersion) {
      return refuse(row.line, fmt::format("the rubric's version is {}, expected {}; a newer one "
                                          "needs a newer lizards",
                                          excerpt(cell("version")), kVersion));
    }
    const auto index = index_of(cell("case"), names);
    const auto points = decimal_number(cell("points"));
    const auto twin = index_of(cell("twin"), names);
    if (!index) return refuse(row.line, excerpt(cell("case")) + " is not one of the cases");
    if (listed[*index]) return refuse(row.line, excerpt(cell("case")) + " is listed twice");
    if (!points) {
      return refuse(row.line,
                    "the points are " + excerpt(cell("points")) + ", expected a number from 0 up");
    }
    if (twin == index || (!twin && !cell("twin").empty())) {
      return refuse(row.line, "the twin is " + excerpt(cell("twin")) + ", expected another case");
    }
    listed[*index] = true;
    rubric[*index] = {*points, twin, std::string(cell("tier"))};
  }
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (listed[index]) continue;
    return refuse(0, "has no row for " + excerpt(names[index]) +
                         ", expected one for each case, if only with 0 points");
  }
  if (std::ranges::all_of(rubric, [](const RubricRow& row) { return row.points == 0; })) {
    return refuse(0, "no case has any points, expected at least one");
  }
  return {.value = std::move(rubric), .error = {}, .warnings = {}};
}

std::string write_rubric(const Rubric& rubric, std::span<const std::string> names, char separator) {
  using Row = std::vector<std::string>;
  CsvWriter csv(separator);
  csv.add_row(Row{"case", "points", "twin", "tier", "version"});
  for (std::size_t index = 0; index < rubric.size(); ++index) {
    const RubricRow& row = rubric[index];
    csv.add_row(Row{names[index], fmt::format("{}", row.points), row.twin ? names[*row.twin] : "",
                    row.tier, std::to_string(kVersion)});
  }
  return csv.text();
}

double points_earned(const RubricRow& row, const Mark& mark, const Mark* twin) {
  if (mark.verdict != Verdict::Right) return 0;
  if (!mark.says_fail || twin == nullptr) return row.points;
  return twin->verdict == Verdict::Right && !twin->says_fail ? row.points : 0;
}

std::string format_points(double points) {
  std::string text = fmt::format("{:.2f}", std::round(points * 100) / 100);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace sightline::lizards
