#include "web/model/lighthouses/setting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "web/model/wording.hpp"

namespace sightline::web::seas {
namespace {

using lighthouses::Status;

std::string_view describe(std::optional<Difficulty> difficulty) {
  if (!difficulty) return "Harder than hard: it takes guesses within guesses.";
  switch (*difficulty) {
    case Difficulty::Easy: return "Easy: one lighthouse at a time solves it, with no guessing.";
    case Difficulty::Medium: return "Medium: it takes counting the ships of rows and columns.";
    case Difficulty::Hard: return "Hard: it takes trying a square to see what breaks.";
  }
  return {};
}

}  // namespace

void Setting::refresh(bool shown) {
  generator_.cancel();
  const bool wanted = shown && editable();
  if (analysed_ == desk_->puzzle() && wanted) return;
  analyser_.cancel();
  analysed_.reset();
  analysis_ = {};
  failure_.clear();
  if (wanted) analyse();
}

void Setting::analyse() {
  analysed_ = desk_->puzzle();
  analyser_.start<Analysis>(
      kAnalyseJob, *analysed_,
      [this](Analysis analysis) {
        analysis_ = std::move(analysis);
        desk_->view_changed();
      },
      [this](std::string_view reason) {
        failure_ = as_sentence(reason);
        desk_->view_changed();
      });
}

std::vector<Square> Setting::ships_only_in(std::size_t solution) const {
  std::vector<Square> ships;
  std::ranges::set_difference(analysis_.found[solution], analysis_.found[1 - solution],
                              std::back_inserter(ships));
  return ships;
}

Scene Setting::scene() const {
  Scene scene(desk_->puzzle().sea);
  const bool revealed = desk_->work().mode == Mode::Set && desk_->preferences().show_solution;
  if (!revealed || analysis_.found.empty()) return scene;
  for (const Square ship : analysis_.found.front()) scene.spots[ship].cell = Cell::ship();
  if (analysis_.status != Status::Multiple) return scene;
  for (const Square ship : ships_only_in(0)) {
    scene.spots[ship] = {.cell = {}, .ghost = Ghost::Ship, .lit = true, .letter = "A"};
  }
  for (const Square ship : ships_only_in(1)) {
    scene.spots[ship] = {.cell = {}, .ghost = Ghost::OtherShip, .lit = true, .letter = "B"};
  }
  return scene;
}

Card Setting::card_of_several() const {
  const auto list = [this](std::size_t solution) {
    constexpr std::size_t kMost = 4;
    const std::vector<Square> ships = ships_only_in(solution);
    std::string text = ships.empty() ? " none of its own" : "";
    for (std::size_t index = 0; index < std::min(ships.size(), kMost); ++index) {
      text += ' ' + to_string(ships[index]);
    }
    return ships.size() > kMost ? text + " and more" : text;
  };
  return {Tone::Warning, "Several solutions",
          fmt::format("Two of them differ in these ships.\nA:{}\nB:{}\nTo rule one out, put a "
                      "lighthouse beside it.",
                      list(0), list(1))};
}

Card Setting::card() const {
  if (generating()) return {Tone::Neutral, "Searching", "Making a puzzle with one solution."};
  if (!editable()) {
    return {Tone::Neutral, "Contest puzzle",
            "It came by a contest link, so the solver is off. Make a new puzzle, or open a "
            "puzzle.txt, to set your own."};
  }
  if (analyser_.running()) return {Tone::Neutral, "Searching", "Counting the solutions."};
  switch (analysis_.status) {
    case Status::Unique:
      return {Tone::Good, "One solution", std::string(describe(analysis_.difficulty))};
    case Status::Multiple: return card_of_several();
    case Status::None:
      return {Tone::Bad, "No solution",
              "No fleet fits these lighthouses. Change a number, take a lighthouse away, or undo."};
    case Status::Unknown: break;
  }
  if (!failure_.empty()) return {Tone::Warning, "Gave up", failure_};
  return {Tone::Warning, "Gave up",
          fmt::format("After {} seconds, the solver had found {} and was still looking.",
                      kAnalysisSeconds, tally(analysis_.found.size(), "solution"))};
}

std::string Setting::summary() const {
  return card().text();
}

void Setting::edit(const std::function<void(Puzzle&)>& change) {
  Puzzle puzzle = desk_->puzzle();
  change(puzzle);
  if (!editable() || puzzle == desk_->puzzle()) return;
  desk_->change([&](Work& work) { work.replace_puzzle(std::move(puzzle)); });
}

void Setting::toggle_lighthouse(Square square, int number) {
  edit([&](Puzzle& puzzle) {
    const Cell lighthouse = Cell::lighthouse(number);
    puzzle.sea[square] = puzzle.sea[square] == lighthouse ? Cell::water() : lighthouse;
  });
}

void Setting::remove_lighthouse(Square square) {
  edit([&](Puzzle& puzzle) { puzzle.sea[square] = Cell::water(); });
}

void Setting::resize(int rows, int columns) {
  edit([&](Puzzle& puzzle) {
    const Sea old = std::exchange(puzzle.sea, Sea(rows, columns));
    for (int row = 0; row < std::min(rows, old.rows()); ++row) {
      std::copy_n(old.row(row).begin(), std::min(columns, old.columns()),
                  puzzle.sea.row(row).begin());
    }
  });
}

void Setting::set_ships(std::optional<int> ships) {
  edit([&](Puzzle& puzzle) { puzzle.ships = ships; });
}

void Setting::clear() {
  edit([](Puzzle& puzzle) { puzzle.sea = Sea(puzzle.sea.rows(), puzzle.sea.columns()); });
}

void Setting::generate() {
  const Puzzle& puzzle = desk_->puzzle();
  Preferences preferences = desk_->preferences();
  lighthouses::Request request{puzzle.sea.rows(), puzzle.sea.columns(),
                               puzzle.ships.value_or(lighthouses::kUsualShips), preferences.seed,
                               preferences.difficulty};
  if (encode(request) == last_request_ && last_generated_ == puzzle) {
    request.seed = ++preferences.seed;
    desk_->set_preferences(preferences);
  }
  last_request_ = encode(request);
  generator_.start<lighthouses::Generated>(
      kGenerateJob, request, [this](lighthouses::Generated made) { adopt(std::move(made)); },
      [this](std::string_view reason) { adopt({.puzzle = {}, .refusal = std::string(reason)}); });
  desk_->view_changed();
}

void Setting::adopt(lighthouses::Generated generated) {
  desk_->view_changed();
  if (!generated.puzzle) {
    desk_->host().notify(Tone::Bad, as_sentence(generated.refusal));
    return;
  }
  // After a reload the seed's puzzle may be on screen already, and the button would seem dead.
  const bool repeated = std::exchange(last_generated_, generated.puzzle) == generated.puzzle;
  if (generated.puzzle == desk_->puzzle() && !repeated) {
    generate();
    return;
  }
  desk_->change([&](Work& work) { work.replace_puzzle(std::move(*generated.puzzle)); });
}

void Setting::cancel_generating() {
  generator_.cancel();
  last_request_.clear();
  desk_->view_changed();
}

}  // namespace sightline::web::seas
