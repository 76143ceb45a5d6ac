// The parts of `Session` that only a daily, level or random puzzle needs: its clock, its result,
// and generating the next puzzle.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/phrases.hpp"
#include "web/model/game/session.hpp"
#include "web/model/host.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::game {
namespace {

/// The key that is in the Library while the player has chosen to hide the clock.
constexpr const char* kClockHidden = "clock hidden";
/// The clock is stored whenever it has counted this many milliseconds, since a browser may drop the
/// last save of a page that is closing.
constexpr std::uint64_t kMostUnstored = 5000;

std::string with_hints(const Game& game) {
  return game.hints == 0 ? "with no hints" : "with " + tally(game.hints, "hint");
}

}  // namespace

const Scores& Session::scores() const {
  const Library& library = *editor_->context().library;
  if (std::exchange(scores_revision_, library.flags_revision()) != library.flags_revision()) {
    scores_.reset();
  }
  return scores_ ? *scores_ : scores_.emplace(library, kind_->id);
}

void Session::deal(const Deal& deal) {
  board_->make(deal);
  editor_->scene_changed();
}

void Session::deal_at_random(int side, Difficulty difficulty) {
  side = std::max(side, kind_->smallest_side(difficulty));
  deal({Deal::Kind::Random, editor_->host().fresh_seed(), side, difficulty});
}

void Session::refuse_deal(std::string_view reason) {
  editor_->host().notify(Tone::Warning, "No new puzzle. " + as_sentence(reason));
  editor_->scene_changed();
}

void Session::stop_dealing() {
  dealer_.cancel();
  editor_->scene_changed();
}

bool Session::timed() const {
  return game() != nullptr && !game()->solved && !game()->deal.is_tutorial();
}

std::uint64_t Session::milliseconds() const {
  return game() == nullptr ? 0 : game()->milliseconds + clock_.counted();
}

void Session::start_clock() {
  // A game from before version 4 may have had hints that the Library has no flag for.
  if (timed() && game()->hints > 0) flag_help();
  if (timed()) {
    clock_.start();
  } else {
    clock_.stop();
  }
  editor_->scene_changed();
}

void Session::pause() {
  if (!timed()) return;
  clock_.pause();
  store_clock();
  editor_->scene_changed();
}

void Session::set_seen(bool seen) {
  const bool was_running = clock_.running();
  clock_.set_seen(seen);
  if (was_running && (!seen || clock_.counted() >= kMostUnstored)) store_clock();
}

void Session::store_clock() {
  const std::uint64_t counted = clock_.take();
  if (!timed()) return;
  Game later = *game();
  later.milliseconds += counted;
  board_->keep(later);
}

bool Session::hides_clock() const {
  return editor_->context().library->has_flag(kClockHidden);
}

void Session::hide_clock(bool hide) {
  Library& library = *editor_->context().library;
  if (hide) {
    library.set_flag(kClockHidden);
  } else {
    library.clear_flag(kClockHidden);
  }
  editor_->scene_changed();
}

void Session::note_help() {
  if (game() == nullptr || game()->solved) return;
  Game helped = *game();
  ++helped.hints;
  board_->keep(helped);
  flag_help();
}

void Session::flag_help() const {
  // Help with a second try leaves the result of the first as it was.
  if (scores().find(game()->deal) != nullptr) return;
  const std::string flag = Help{std::string(kind_->id), game()->deal}.flag();
  Library& library = *editor_->context().library;
  if (!library.has_flag(flag)) library.set_flag(flag);
}

void Session::take_a_copy() {
  if (game() == nullptr) return;
  note_help();
  editor_->context().open(board_->copy(kind_->name_of(game()->deal) + ", copy"));
}

void Session::finish() {
  clock_.stop();
  if (game() == nullptr || game()->solved) return;
  Game won = *game();
  won.solved = true;
  Library& library = *editor_->context().library;
  if (won.hints == 0 && library.has_flag(Help{std::string(kind_->id), won.deal}.flag())) {
    won.hints = 1;
  }
  const auto best = scores().best_time(won.deal);
  const Result result{std::string(kind_->id), won.deal,
                      won.milliseconds,       won.hints,
                      today(editor_->host()), editor_->host().now()};
  library.set_flag(result.flag());
  beat_best_ = best && scores().best_time(won.deal) < best;
  board_->keep(won);
}

Card Session::result_card() const {
  const Game& won = *game();
  if (won.deal.is_tutorial()) {
    return {Tone::Good, "Solved",
            "Those are all the rules. Every puzzle here has one solution, and needs no guess."};
  }
  const bool last_level = won.deal.kind == Deal::Kind::Level && !won.deal.next_level();
  return {Tone::Good, hides_clock() ? "Solved" : "Solved in " + as_clock(won.milliseconds),
          fmt::format("{}, {}.{}{}", won.deal.grade(), with_hints(won),
                      beat_best_ ? " That is your best time yet." : "",
                      last_level ? " It was the last level." : "")};
}

void Session::share_result() const {
  if (game() == nullptr || !game()->solved) return;
  const Deal& deal = game()->deal;
  std::string text = "Sightline " + kind_->name_of(deal);
  if (deal.kind != Deal::Kind::Random) text += fmt::format(" ({})", deal.grade());
  text += deal.is_tutorial() ? "\nSolved" : "\nSolved in " + as_clock(game()->milliseconds);
  text += fmt::format(", {}.", with_hints(*game()));
  if (const auto streak = scores().streak(today(editor_->host()));
      deal.kind == Deal::Kind::Daily && streak > 1) {
    text += fmt::format(" {} days in a row.", streak);
  }
  Host& host = editor_->host();
  host.copy(text + '\n' + host.address_of(write_link(board_->unsolved_link())), "Result");
}

}  // namespace sightline::web::game
