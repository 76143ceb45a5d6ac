#include "web/model/lighthouses/analyser.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <utility>

#include "web/model/wording.hpp"

namespace sightline::web::seas {

void Analyser::follow() {
  if (editor_->document().guest || analysed_ == editor_->puzzle()) return;
  analysed_ = editor_->puzzle();
  analysis_ = {};
  failure_.clear();
  job_.start<Analysis>(
      kAnalyseJob, *analysed_,
      [this](Analysis analysis) {
        analysis_ = std::move(analysis);
        editor_->restage();
      },
      [this](std::string_view reason) {
        failure_ = as_sentence(reason);
        editor_->reword();
      });
}

lighthouses::Status status_at_a_glance(const Puzzle& puzzle) {
  constexpr std::int64_t kWork = 15'000'000;
  return solve(puzzle, Budget(kWork)).status;
}

std::string in_words(std::span<const Advice> advice) {
  std::string text;
  for (const Advice& each : advice) text += each.finding + '\n';
  return text + "The rules can be changed in Set, under Rules.";
}

std::string offer_of(const Advice& advice) {
  return fmt::format("Use {}{}",
                     advice.ships ? tally(*advice.ships, "ship") : "any number of ships",
                     advice.lit ? ", all lit" : "");
}

void take(const Advice& advice, SeaEditor& editor) {
  editor.change([ships = advice.ships, lit = advice.lit](Document& document) {
    document.puzzle.ships = ships;
    document.puzzle.lit = lit;
  });
}

}  // namespace sightline::web::seas
