#include "web/model/lighthouses/publish.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "web/model/wording.hpp"

namespace sightline::web::seas {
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

std::vector<Square> Publish::ships_only_in(std::size_t solution) const {
  std::vector<Square> ships;
  std::ranges::set_difference(analysis().found[solution], analysis().found[1 - solution],
                              std::back_inserter(ships));
  return ships;
}

Card Publish::card_of_several() const {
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

Card Publish::card() const {
  if (editor_->document().guest) {
    return {Tone::Neutral, "Someone else's contest",
            "It came by a contest link, so the solver is off. Make a new puzzle, or open a "
            "puzzle.txt, to set your own."};
  }
  if (analyser_.running()) return Card::searching("Counting the solutions.");
  switch (analysis().status) {
    case Status::Unique:
      return {Tone::Good, "One solution", std::string(meaning_of(analysis().difficulty))};
    case Status::Multiple: return card_of_several();
    case Status::None:
      return {
          Tone::Bad, "No solution",
          analysis().advice.empty()
              ? "No fleet fits these lighthouses. Change a number, take a lighthouse away, or undo."
              : in_words(analysis().advice)};
    case Status::Unknown: break;
  }
  if (!analyser_.failure().empty()) return {Tone::Warning, "Gave up", analyser_.failure()};
  return {Tone::Warning, "Gave up",
          fmt::format("After {} seconds, the solver had found {} and was still looking.",
                      kAnalysisSeconds, tally(analysis().found.size(), "solution"))};
}

void Publish::describe(const Scene& /*scene*/, View& view) const {
  view.card = card();
}

std::optional<Card> doubt_about_publishing(const SeaEditor& editor) {
  if (editor.document().guest) return std::nullopt;
  const auto* mode = editor.in<Publish>();
  Status status = mode != nullptr ? mode->analysis().status : Status::Unknown;
  // A browser lets the page copy a link only during the press, so this cannot wait for a worker.
  if (status == Status::Unknown) status = status_at_a_glance(editor.puzzle());
  switch (status) {
    case Status::Unique: return std::nullopt;
    case Status::None:
      return Card{Tone::Bad, "This puzzle has no solution", "No entry could be correct."};
    case Status::Multiple:
      return Card{Tone::Warning, "This puzzle has several solutions",
                  "Players would have to guess. Each of the solutions would be judged correct."};
    case Status::Unknown: break;
  }
  return Card{Tone::Warning, "Its solutions have not been counted",
              "This puzzle may have none, or several. Set and Publish count them."};
}

}  // namespace sightline::web::seas
