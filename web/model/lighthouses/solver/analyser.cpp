#include "web/model/lighthouses/solver/analyser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

using lighthouses::Status;

std::string_view meaning_of(std::optional<Difficulty> difficulty) {
  if (!difficulty) return "Harder than hard: it takes guesses within guesses.";
  switch (*difficulty) {
    case Difficulty::Easy: return "Easy: one lighthouse at a time solves it, with no guessing.";
    case Difficulty::Medium: return "Medium: it takes counting the ships of rows and columns.";
    case Difficulty::Hard: return "Hard: it takes trying a cell to see what breaks.";
  }
  return {};
}

}  // namespace

void Analyser::follow() {
  if (editor_->document().guest || analysed_ == editor_->puzzle()) return;
  analysed_ = editor_->puzzle();
  analysis_ = {};
  failure_.clear();
  job_.start<AnalyseJob>(
      *analysed_,
      [this](Analysis analysis) {
        analysis_ = std::move(analysis);
        editor_->scene_changed();
      },
      [this](std::string_view reason) {
        failure_ = as_sentence(reason);
        editor_->text_changed();
      });
}

std::vector<Square> Analyser::ships_only_in(std::size_t solution) const {
  std::vector<Square> ships;
  std::ranges::set_difference(analysis().found[solution], analysis().found[1 - solution],
                              std::back_inserter(ships));
  return ships;
}

Card Analyser::card_of_several() const {
  if (!editor_->preferences().show_solution) {
    return {Tone::Warning, "Several solutions",
            "Show the solution to see where two of them differ."};
  }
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

Card Analyser::card() const {
  if (running()) return Card::searching("Counting the solutions.");
  switch (analysis().status) {
    case Status::Unique:
      return {Tone::Good, "One solution", std::string(meaning_of(analysis().difficulty))};
    case Status::Multiple: return card_of_several();
    case Status::None:
      return {Tone::Bad, "No solution",
              analysis().advice.empty()
                  ? "No fleet fits these lighthouses. A number or a lighthouse must change."
                  : in_words(analysis().advice)};
    case Status::Unknown: break;
  }
  if (!failure_.empty()) return {Tone::Warning, "Gave up", failure_};
  return {Tone::Warning, "Gave up",
          fmt::format("After {} seconds, the solver had found {} and was still looking.",
                      kAnalysisSeconds, tally(analysis().found.size(), "solution"))};
}

lighthouses::Status quick_status(const Puzzle& puzzle) {
  // The most work that the solver may do here, in the units of `Budget`: about a tenth of a second.
  constexpr std::int64_t kWork = 15'000'000;
  return solve(puzzle, Budget(kWork)).status;
}

std::string in_words(std::span<const Advice> advice) {
  std::string text;
  for (const Advice& each : advice) text += (text.empty() ? "" : "\n") + each.finding;
  return text;
}

std::string offer_of(const Advice& advice) {
  return fmt::format("Use {}{}…",
                     advice.ships ? tally(*advice.ships, "ship") : "any number of ships",
                     advice.lit ? ", all lit" : "");
}

std::string assumption_about(const Document& contest) {
  switch (contest.preferences.assumed) {
    case Assumed::Nothing: break;
    case Assumed::Ships:
      return fmt::format("The puzzle's file gives no number of ships, so the usual {} is assumed.",
                         lighthouses::kUsualShips);
    case Assumed::Puzzle:
      return "No puzzle.txt came with the entries, so the lighthouses are taken from them, and the "
             "rules are assumed. Open the puzzle to be sure.";
  }
  return {};
}

}  // namespace sightline::web::lighthouses_page
