#include "web/ui/game/game_panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "web/model/wording.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::game {
namespace {

bool is_won(const Session& session) {
  return session.game() != nullptr && session.game()->solved && session.solved();
}

bool has_more_steps(const Session& session) {
  return session.hint() != nullptr && session.step() + 1 < session.hint()->steps.size();
}

bool has_move(const Session& session) {
  return session.hint() != nullptr && !session.hint()->move().squares.empty();
}

void toggle_clock(Session& session) {
  if (session.clock().running()) return session.pause();
  session.start_clock();
}

}  // namespace

void draw_tray(std::size_t wanted, std::size_t placed, PiecePainter paint) {
  constexpr std::size_t kMostDrawn = 24;
  constexpr float kSize = 25;
  if (wanted == 0 || wanted > kMostDrawn) return;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const auto across = std::max(static_cast<std::size_t>(width / kSize), std::size_t{1});
  ImVec2 place;
  for (std::size_t piece = 0; piece < wanted; ++piece) {
    const std::size_t line = piece / across;
    place = {static_cast<float>(piece % across) + 0.5F, static_cast<float>(line) + 0.5F};
    paint(Pen(*ImGui::GetWindowDrawList(), corner + (place * kSize), kSize),
          piece + placed < wanted);
  }
  ImGui::Dummy({width, (place.y + 0.5F) * kSize});
}

void GamePanels::bind(Session& session, PageHost& host) {
  session_ = &session;
  host_ = &host;
}

void GamePanels::update() {
  if (session_->clock().running() && !session_->hides_clock()) {
    host_->draw_after(static_cast<int>(1000 - (session_->milliseconds() % 1000)));
  }
  if (typed('x')) session_->take_cross_tool(!session_->cross_tool());
  if (typed('p')) toggle_clock(*session_);
  if (typed('d') && session_->game() != nullptr) session_->deal(Deal::daily(today(*host_)));
}

void GamePanels::draw_over(const BoardCanvas& canvas) {
  if (session_->take_just_solved() && !host_->prefers_stillness()) confetti_.burst();
  confetti_.draw(canvas);
  if (!session_->clock().paused()) return;
  const ImVec2 min = canvas.pen(canvas.first).at({-1, -1});
  const ImVec2 max = canvas.pen(canvas.last).at({1, 1});
  const ImVec2 middle = (min + max) / 2;
  canvas.list->AddRectFilled(min, max, palette().control);
  draw_icon(Pen(*canvas.list, middle - ImVec2(0, 20), 64), Icon::Play, palette().accent);
  paint_text_in({min.x, middle.y + 20}, {max.x, middle.y + 50}, "Press the board to go on",
                Type::Body, palette().ink, 0.5F);
}

std::optional<Deal> GamePanels::next_deal() const {
  if (const auto level = session_->game()->deal.next_level()) return level;
  const Deal daily = Deal::daily(today(*host_));
  return session_->scores().find(daily) == nullptr ? std::optional(daily) : std::nullopt;
}

std::string_view GamePanels::main_label() const {
  if (is_won(*session_)) {
    const std::optional<Deal> next = next_deal();
    if (!next) return "Play another";
    return next->kind == Deal::Kind::Level ? "Next level" : "Today's puzzle";
  }
  if (has_more_steps(*session_)) return "Next step";
  return has_move(*session_) ? "Apply the hint" : "Hint";
}

void GamePanels::do_main_action() {
  if (is_won(*session_)) {
    const Deal won = session_->game()->deal;
    if (const auto next = next_deal()) return session_->deal(*next);
    return session_->deal_at_random(won.side, won.difficulty);
  }
  session_->start_clock();
  if (has_more_steps(*session_)) return session_->go_to_step(session_->step() + 1);
  if (has_move(*session_)) return session_->apply_hint();
  session_->ask_for_hint();
}

void GamePanels::draw_actions() {
  // A phone has room for one line above the board, and every control keeps its place in it.
  constexpr float kMainWidth = 124;
  if (const Game* game = session_->game()) {
    paragraph(session_->kind().name_of(game->deal), Type::Strong);
  }
  const bool one_line = on_phone() && session_->hints_allowed();
  const float clock_width = !session_->timed() ? 0 : (session_->hides_clock() ? 36.0F : 78.0F);
  const float others =
      (clock_width > 0 ? clock_width + kGap : 0) + (one_line ? kMainWidth + kGap : 0);
  const float width = ImGui::GetContentRegionAvail().x - others;
  if (is_won(*session_)) {
    if (button("Share result", {.icon = Icon::Share, .width = width})) session_->share_result();
  } else {
    const std::array tools{session_->kind().piece, session_->kind().cross};
    if (int tool = session_->cross_tool() ? 1 : 0; segmented(tools, tool, width)) {
      session_->take_cross_tool(tool == 1);
    }
  }
  if (clock_width > 0) {
    ImGui::SameLine();
    draw_clock(clock_width);
  }
  if (!session_->hints_allowed()) return;
  if (one_line) ImGui::SameLine();
  // Hint is quiet, so that the board is what a player is drawn to.
  const Look unless_won = session_->hint() != nullptr ? Look::Chosen : Look::Plain;
  const bool won = is_won(*session_);
  if (main_button(session_->editor().mode(), main_label(), won ? 'n' : 'h',
                  won ? Look::Primary : unless_won)) {
    do_main_action();
  }
}

void GamePanels::draw_clock(float width) const {
  const bool running = session_->clock().running();
  const Pressable area = pressable(running ? "Pause" : "Resume", {width, kControlHeight});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(area.min, area.max,
                     mixed(palette().control, palette().ink, area.hovered ? 0.07F : 0), kRounding);
  const bool shown = !session_->hides_clock();
  draw_icon(Pen(list, area.min + ImVec2(shown ? 15 : 18, kControlHeight / 2), 15),
            running ? Icon::Pause : Icon::Play, palette().muted);
  if (shown) {
    const std::string time = as_clock(session_->milliseconds());
    draw_text_in(area.min + ImVec2(24, 0), area.max - ImVec2(2, 0), time,
                 time.size() > 5 ? Type::Small : Type::Strong, palette().ink, 0.4F);
  }
  if (area.pressed) toggle_clock(*session_);
}

void GamePanels::draw_card() {
  web::draw_card(session_->editor().view().card);
  const Hint* hint = session_->hint();
  if (hint == nullptr || session_->clock().paused()) return;
  if (const std::size_t step = session_->step(), count = hint->steps.size(); count > 1) {
    if (button("Previous step", {.width = shared_width(2), .enabled = step > 0}) ||
        (step > 0 && typed('b'))) {
      session_->go_to_step(step - 1);
    }
    ImGui::SameLine();
    if (button("Last step", {.enabled = step + 1 < count})) session_->go_to_step(count - 1);
  }
}

void GamePanels::draw_scores() const {
  if (!is_won(*session_) || session_->game()->deal.is_tutorial()) return;
  const Scores& scores = session_->scores();
  if (!session_->hides_clock()) {
    const auto best = scores.best_time(session_->game()->deal);
    figure("Best time, no hints", best ? as_clock(*best) : "None yet");
  }
  figure("Daily streak", tally(scores.streak(today(*host_)), "day"));
  figure("Puzzles solved", grouped(scores.solved()));
}

void GamePanels::draw_game_tools() const {
  if (bool shown = !session_->hides_clock();
      !session_->game()->deal.is_tutorial() && toggle("Show the clock", shown)) {
    session_->hide_clock(!shown);
  }
  if (button("Start again", {.enabled = !session_->clock().paused()})) session_->start_again();
  const bool solved = session_->game()->solved;
  if (button("Take a copy")) return session_->take_a_copy();
  caption(std::string("A copy can be edited, solved, saved and printed.") +
          (solved ? "" : " Taking one counts as a hint."));
}

}  // namespace sightline::web::game
