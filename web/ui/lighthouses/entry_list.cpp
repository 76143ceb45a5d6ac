#include "web/ui/lighthouses/entry_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "core/base/safe_text.hpp"
#include "web/model/wording.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/probe.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::seas {
namespace {

constexpr float kRowHeight = 32;
constexpr float kInset = 8;
constexpr float kVerdictWidth = 130;

void fill(const Pressable& area, bool chosen, ImU32 idle, float rounding) {
  const Palette& colours = palette();
  const ImU32 resting = area.hovered ? faded(colours.ink, 0.1F) : idle;
  ImGui::GetWindowDrawList()->AddRectFilled(
      area.min, area.max, chosen ? faded(colours.accent, 0.18F) : resting, rounding);
}

/// Goes beside the last chip if there is room.
bool chip(std::string_view label, std::size_t count, bool chosen, bool first) {
  constexpr float kHeight = 28;
  const std::string text = fmt::format("{}: {}", label, grouped(count));
  const float width = measure(text, Type::Small).x + 16;
  if (!first) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
  }
  const Pressable area = pressable(fmt::format("Show {}", label), {width, kHeight}, grouped(count));
  fill(area, chosen, palette().control, kHeight / 2);
  draw_text_in(area.min, area.max, text, Type::Small, chosen ? palette().accent : palette().ink,
               0.5F);
  return area.pressed;
}

void draw_heading(TableQuery& query, Column column, std::string_view title, float width) {
  const bool sorts = query.sort_by == column;
  const Pressable area = pressable(fmt::format("Sort by {}", title), {width, 26});
  const ImU32 ink = sorts || area.hovered ? palette().accent : palette().muted;
  draw_text_in(area.min + ImVec2(kInset, 0), area.max, title, Type::Label, ink);
  if (sorts) {
    const ImVec2 centre{area.min.x + kInset + measure(title, Type::Label).x + 8,
                        (area.min.y + area.max.y) / 2};
    const float way = query.descending ? -1 : 1;
    Pen(*ImGui::GetWindowDrawList(), centre, 8)
        .fill({{0, -0.7F * way}, {way, 0.6F * way}, {-way, 0.6F * way}}, ink);
  }
  if (!area.pressed) return;
  query.descending = sorts && !query.descending;
  query.sort_by = column;
}

struct Columns {
  float place;
  float name;
};

void draw_row(Judging& judging, std::size_t entry, Columns columns) {
  const Palette& colours = palette();
  const Verdict verdict = judging.contest().verdict(entry);
  const std::string name = printable(judging.contest().entries()[entry].name.substr(0, 200));
  const bool chosen = judging.chosen() == entry;
  const Pressable area =
      pressable(fmt::format("Entry {}", entry + 1), {ImGui::GetContentRegionAvail().x, kRowHeight},
                fmt::format("{}: {}", name, label_of(verdict)));
  fill(area, chosen, 0, kRounding - 2);
  const auto write = [&](float from, float to, std::string_view text, Type type, ImU32 ink) {
    draw_text_in({area.min.x + from + kInset, area.min.y}, {area.min.x + to, area.max.y}, text,
                 type, ink);
  };
  const float name_end = columns.place + columns.name;
  write(0, columns.place, std::to_string(entry + 1), Type::Small, colours.muted);
  write(columns.place, name_end, name, chosen ? Type::Strong : Type::Body, colours.ink);
  write(name_end, name_end + kVerdictWidth, label_of(verdict), Type::Small,
        colours.of(tone_of(verdict)));
  if (area.pressed) judging.choose(chosen ? std::nullopt : std::optional(entry));
}

void reveal(std::size_t row, float height) {
  const float top = static_cast<float>(row) * kRowHeight;
  ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + kRowHeight - height)));
}

}  // namespace

void draw_entry_filters(Judging& judging) {
  const lighthouses::Contest& contest = judging.contest();
  TableQuery query = judging.query();
  text_field("Find a name", query.text);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {5, 5});
  if (chip("All", contest.entries().size(), !query.verdict, true)) query.verdict.reset();
  for (const Verdict verdict : lighthouses::kVerdicts | std::views::reverse) {
    const bool chosen = query.verdict == verdict;
    if (contest.count(verdict) > 0 &&
        chip(label_of(verdict), contest.count(verdict), chosen, false)) {
      query.verdict = chosen ? std::nullopt : std::optional(verdict);
    }
  }
  ImGui::PopStyleVar();
  if (query != judging.query()) judging.set_query(query);
}

void draw_entry_list(Judging& judging, float most_height,
                     std::optional<std::size_t> row_to_reveal) {
  const std::string last_place = std::to_string(judging.contest().entries().size());
  const float place = std::max(measure(last_place, Type::Small).x + kInset + 4, 34.0F);
  const float width = ImGui::GetContentRegionAvail().x;
  const Columns columns{place, width - place - kVerdictWidth};

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  TableQuery query = judging.query();
  draw_heading(query, Column::Place, "#", columns.place);
  ImGui::SameLine();
  draw_heading(query, Column::Name, "Name", columns.name);
  ImGui::SameLine();
  draw_heading(query, Column::Verdict, "Verdict", kVerdictWidth);
  if (query != judging.query()) judging.set_query(query);

  const auto& rows = judging.rows();
  const float whole = static_cast<float>(std::max<std::size_t>(rows.size(), 1)) * kRowHeight;
  const float height = std::min(whole, std::max(most_height, 4 * kRowHeight));
  ImGui::BeginChild("entries", {width, height}, ImGuiChildFlags_NavFlattened,
                    ImGuiWindowFlags_NoBackground);
  if (row_to_reveal) reveal(*row_to_reveal, height);
  if (rows.empty()) caption("No entry matches.");
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), kRowHeight);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      draw_row(judging, rows[row], columns);
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  probe::item("entries", std::to_string(rows.size()));
}

}  // namespace sightline::web::seas
