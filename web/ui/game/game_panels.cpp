#include "web/ui/game/game_panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "web/model/wording.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::game {
namespace {

constexpr const char* kLevelsTitle = "Levels";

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

/// Draws a list's row for the puzzle `deal`, which says if it has been solved. Returns whether it
/// was pressed.
bool deal_row(const Session& session, std::string_view title, const Deal& deal) {
  return list_row({.title = title,
                   .detail = deal.grade(),
                   .tag = session.scores().find(deal) != nullptr ? "Solved" : "",
                   .tone = Tone::Good,
                   .chosen = session.game() != nullptr && session.game()->deal == deal});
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
  const Game* game = session_->game();
  if (game != nullptr && std::exchange(seen_deal_, game->deal) != game->deal &&
      game->deal.kind == Deal::Kind::Random) {
    side_ = game->deal.side;
    difficulty_ = game->deal.difficulty;
  }
  if (session_->clock().running() && !session_->hides_clock()) {
    host_->draw_after(static_cast<int>(1000 - (session_->milliseconds() % 1000)));
  }
  if (typed('x')) session_->take_cross_tool(!session_->cross_tool());
  if (typed('p')) toggle_clock(*session_);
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

std::string_view GamePanels::main_label() const {
  if (is_won(*session_)) return session_->game()->deal.next_level() ? "Next level" : "Play another";
  if (has_more_steps(*session_)) return "Next step";
  return has_move(*session_) ? "Apply the hint" : "Hint";
}

void GamePanels::do_main_action() {
  if (is_won(*session_)) {
    const Deal won = session_->game()->deal;
    if (const auto next = won.next_level()) return deal(*next);
    return session_->deal_at_random(won.side, won.difficulty);
  }
  session_->start_clock();
  if (has_more_steps(*session_)) return session_->go_to_step(session_->step() + 1);
  if (has_move(*session_)) return session_->apply_hint();
  session_->ask_for_hint();
}

void GamePanels::draw_actions() {
  // A phone has room for one line above the board, and every control keeps its place in it.
  constexpr float kMainWidth = 112;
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
  if (!session_->hints_allowed()) {
    return caption("This is a contest puzzle, so hints and the solver are off.");
  }
  if (one_line) ImGui::SameLine();
  if (main_button(session_->editor().mode(), main_label(), is_won(*session_) ? 'n' : 'h')) {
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
  const Game* game = session_->game();
  if (game == nullptr || game->deal.is_tutorial()) return;
  const Scores& scores = session_->scores();
  heading(game->deal.title());
  if (!session_->hides_clock()) {
    const auto best = scores.best_time(game->deal);
    figure("Best time, no hints", best ? as_clock(*best) : "None yet");
  }
  figure("Daily streak", tally(scores.streak(session_->today()), "day"));
  figure("Puzzles solved", grouped(scores.solved()));
}

void GamePanels::deal(const Deal& deal) const {
  session_->deal(deal);
  reveal_board();
}

void GamePanels::deal_at_random() const {
  session_->deal_at_random(side_, difficulty_);
  reveal_board();
}

void GamePanels::draw_choices() {
  heading("Puzzles");
  const Deal daily = Deal::daily(session_->today());
  const bool daily_done = session_->scores().find(daily) != nullptr;
  if (button("Daily puzzle", {.look = daily_done ? Look::Plain : Look::Chosen,
                              .icon = daily_done ? Icon::Tick : Icon::None,
                              .width = shared_width(2) + 20}) ||
      typed('d')) {
    deal(daily);
  }
  tip(daily.grade() +
      (daily_done ? ". Solved: there is another tomorrow." : ", the same for everyone today."));
  ImGui::SameLine();
  if (button(kLevelsTitle)) ImGui::OpenPopup(kLevelsTitle);
  draw_levels();

  segmented({"Easy", "Medium", "Hard"}, difficulty_);
  const int smallest = session_->kind().smallest_side(difficulty_);
  side_ = std::max(side_, smallest);
  stepper("Puzzle size", side_, smallest, kLargestSide);
  // The key N makes a new puzzle only during a game, since otherwise it steps through a proof.
  const bool by_key = session_->game() != nullptr && !is_won(*session_) && typed('n');
  if (button("New puzzle") || by_key) deal_at_random();
}

void GamePanels::draw_levels() const {
  if (!begin_dialog(kLevelsTitle, 440)) return;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (std::uint32_t number = 1; number <= kLevels; ++number) {
    const Deal level = Deal::level(number);
    if (!deal_row(*session_, level.title(), level)) continue;
    deal(level);
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

void GamePanels::draw_clock_toggle() const {
  if (session_->game() == nullptr || session_->game()->deal.is_tutorial()) return;
  if (bool shown = !session_->hides_clock(); toggle("Show the clock", shown)) {
    session_->hide_clock(!shown);
  }
}

}  // namespace sightline::web::game
