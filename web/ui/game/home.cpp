#include "web/ui/game/home.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "web/model/game/session.hpp"
#include "web/model/wording.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::game {
namespace {

/// The space between two tiles of the ladder or the calendar, in pixels.
constexpr float kTileGap = 4;
constexpr int kDaysInWeek = 7;

float tile_width(int across) {
  const auto tiles = static_cast<float>(across);
  return (ImGui::GetContentRegionAvail().x - (kTileGap * (tiles - 1))) / tiles;
}

/// Draws a small button that opens the puzzle `deal`. It has a tick once that is solved, and a ring
/// if it is `marked`.
void draw_tile(Session& session, const Deal& deal, unsigned number, float width, bool marked) {
  const Palette& colours = palette();
  const bool solved = session.scores().find(deal) != nullptr;
  const Pressable area =
      pressable(deal.title(), {width, kControlHeight}, deal.grade() + (solved ? ", solved" : ""));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 ground = solved ? colours.accent : colours.panel;
  const ImU32 ink = solved ? colours.on_accent : colours.ink;
  list.AddRectFilled(area.min, area.max, mixed(ground, colours.ink, area.hovered ? 0.1F : 0),
                     kRounding);
  if (marked) list.AddRect(area.min, area.max, colours.accent, kRounding, 0, 2);
  paint_text_in(area.min, area.max, std::to_string(number), marked ? Type::Strong : Type::Body, ink,
                0.5F);
  if (solved) draw_icon(Pen(list, {area.max.x - 8, area.min.y + 9}, 10), Icon::Tick, ink);
  tip(deal.grade());
  if (area.pressed) session.deal(deal);
}

std::string streak_in_words(const Scores& scores, Day today) {
  const std::uint32_t streak = scores.streak(today);
  if (scores.streak_needs_yesterday(today)) {
    return fmt::format("Streak: {}. Solve yesterday's to keep it.",
                       tally(scores.streak(today - 2), "day"));
  }
  return streak == 0 ? "No streak yet" : "Streak: " + tally(streak, "day");
}

}  // namespace

void Home::draw(std::span<const std::unique_ptr<Tab>> tabs) {
  const Day day = today(*host_);
  // The date changes at midnight, though nothing else happens.
  constexpr int kMinute = 60'000;
  host_->draw_after(kMinute);
  paragraph("Today's puzzles", Type::Title);
  caption(as_date(day));
  const std::size_t puzzles = puzzle_types().size();
  for (std::size_t first = 0; first < puzzles; first += 2) {
    side_by_side([&] { draw_daily(first, *tabs[first]); },
                 [&] {
                   if (first + 1 < puzzles) draw_daily(first + 1, *tabs[first + 1]);
                 });
  }
  draw_unfinished();
  ImGui::Dummy({0, kGap});
  paragraph("More to play", Type::Title);
  std::vector<std::string_view> names;
  for (const PuzzleType& type : puzzle_types()) names.push_back(type.game->name);
  segmented(names, puzzle_);
  Session& session = workspace_->session_of(puzzle_);
  if (typed('d')) session.deal(Deal::daily(day));
  side_by_side(
      [&] {
        draw_ladder(session);
        draw_random(session);
      },
      [&] { draw_calendar(session); });
}

void Home::draw_daily(std::size_t puzzle, const Tab& tab) const {
  constexpr float kHeight = 112;
  constexpr float kEmblem = 72;
  const Palette& colours = palette();
  Session& session = workspace_->session_of(puzzle);
  const Day day = today(*host_);
  const Deal deal = Deal::daily(day);
  const Result* result = session.scores().find(deal);
  const std::string name = session.kind().name_of(deal);
  const bool begun = workspace_->library()
                         .latest([&](const Record& each) { return each.name == name; })
                         .has_value();
  std::string action = begun ? "Continue" : "Play";
  if (result != nullptr) {
    action = session.hides_clock() ? "Solved" : "Solved in " + as_clock(result->milliseconds);
  }
  if (session.dealing()) action = "Making a puzzle…";

  const Pressable area = pressable(fmt::format("{}: today's puzzle", session.kind().name),
                                   {ImGui::GetContentRegionAvail().x, kHeight});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(area.min, area.max,
                     mixed(colours.panel, colours.accent, area.hovered ? 0.08F : 0), 12);
  list.AddRect(area.min, area.max, result != nullptr ? colours.line : colours.accent, 12, 0, 1.5F);
  tab.draw_emblem(Pen(list, area.min + ImVec2(kPadding + (kEmblem / 2), kHeight / 2), kEmblem));
  const ImVec2 corner = area.min + ImVec2(kEmblem + (2 * kPadding), 12);
  const float right = area.max.x - kGap;
  const auto line = [&](float top, std::string_view text, Type type, ImU32 ink) {
    draw_text_in(corner + ImVec2(0, top), {right, corner.y + top + size_of(type)}, text, type, ink);
  };
  line(0, session.kind().name, Type::Title, colours.ink);
  line(28, deal.grade(), Type::Small, colours.muted);
  line(46, streak_in_words(session.scores(), day), Type::Small, colours.muted);
  line(68, result != nullptr ? action : action + " →", Type::Strong, colours.accent);
  if (area.pressed) session.deal(deal);
}

/// Offers the way back to each game that is under way, and to a newcomer the first level.
void Home::draw_unfinished() const {
  const std::size_t puzzles = puzzle_types().size();
  bool newcomer = true;
  for (std::size_t puzzle = 0; puzzle < puzzles; ++puzzle) {
    const Session& session = workspace_->session_of(puzzle);
    const Game& game = *session.game();
    newcomer &= session.scores().solved() == 0;
    if (game.solved || game.deal.is_tutorial() || game.deal == Deal::daily(today(*host_))) continue;
    if (button("Continue " + session.kind().name_of(game.deal))) {
      workspace_->activate(Workspace::index_of(puzzle, true));
    }
  }
  if (newcomer && button("New here? Learn the rules", {.look = Look::Primary})) {
    workspace_->session_of(puzzle_).deal(Deal::level(1));
  }
}

void Home::draw_ladder(Session& session) const {
  constexpr int kAcross = 5;
  const mirror::Group group("group", "Levels");
  heading("Levels");
  const std::optional<Deal> next = session.scores().next_level();
  const float width = tile_width(kAcross);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kTileGap, kTileGap});
  for (std::uint32_t number = 1; number <= kLevels; ++number) {
    if (number % kAcross != 1) ImGui::SameLine();
    draw_tile(session, Deal::level(number), number, width, next == Deal::level(number));
  }
  ImGui::PopStyleVar();
  caption(next ? fmt::format("Next is level {}: {}.", next->number, next->grade())
               : "You have solved every level.");
}

void Home::draw_random(Session& session) {
  if (!disclosure("A random puzzle")) return;
  segmented({"Easy", "Medium", "Hard"}, random_difficulty_);
  const int smallest = session.kind().smallest_side(random_difficulty_);
  random_side_ = std::max(random_side_, smallest);
  stepper("Puzzle size", random_side_, smallest, kLargestSide);
  const Deal grade{Deal::Kind::Random, 0, random_side_, random_difficulty_};
  if (const auto best = session.scores().best_time(grade); best && !session.hides_clock()) {
    figure("Best time, no hints", as_clock(*best));
  }
  if (button("New puzzle", {.look = Look::Chosen})) {
    session.deal_at_random(random_side_, random_difficulty_);
  }
}

void Home::draw_calendar(Session& session) {
  constexpr std::array<std::string_view, kDaysInWeek> kWeekdays{"Mon", "Tue", "Wed", "Thu",
                                                                "Fri", "Sat", "Sun"};
  const mirror::Group group("group", "Past dailies");
  const Day last = today(*host_);
  Day first = first_of_month(last);
  for (int back = 0; back < months_back_ && first > 0; ++back) first = first_of_month(first - 1);
  heading("Past dailies");
  if (icon_button("Previous month", Icon::Back, Look::Quiet, first > 0)) ++months_back_;
  ImGui::SameLine();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x - kControlHeight - kGap, kControlHeight});
  draw_text_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), as_month(first), Type::Strong,
               palette().ink, 0.5F);
  ImGui::SameLine();
  if (icon_button("Next month", Icon::Forward, Look::Quiet, months_back_ > 0)) --months_back_;

  const float width = tile_width(kDaysInWeek);
  const auto label = [width](std::string_view text, float height) {
    ImGui::Dummy({width, height});
    paint_text_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text, Type::Small,
                  palette().muted, 0.5F);
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kTileGap, kTileGap});
  for (const std::string_view& weekday : kWeekdays) {
    if (&weekday != kWeekdays.data()) ImGui::SameLine();
    label(weekday, size_of(Type::Small));
  }
  for (unsigned blank = 0; blank < weekday_of(first); ++blank) {
    label("", kControlHeight);
    ImGui::SameLine();
  }
  for (Day day = first; first_of_month(day) == first; ++day) {
    if (day > first && weekday_of(day) > 0) ImGui::SameLine();
    const unsigned number = day - first + 1;
    if (day > last) {
      label(std::to_string(number), kControlHeight);
    } else {
      draw_tile(session, Deal::daily(day), number, width, day == last);
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace sightline::web::game
