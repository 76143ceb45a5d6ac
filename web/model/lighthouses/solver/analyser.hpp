#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/model/jobs/job_slot.hpp"
#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/lighthouses/solver/jobs.hpp"

namespace sightline::web::lighthouses_page {

using lighthouses::Advice;

/// Has a worker count the solutions of the editor's puzzle, unless that is someone else's.
class Analyser {
 public:
  explicit Analyser(SeaEditor& editor) : editor_(&editor), job_(editor.host()) {}

  /// Starts the count afresh if the puzzle has changed since the last.
  void follow();

  bool running() const { return job_.running(); }
  const Analysis& analysis() const { return analysis_; }
  /// The analysis in words.
  Card card() const;
  /// Where two solutions were found: the ships of solution 0 or 1 that the other lacks.
  std::vector<Square> ships_only_in(std::size_t solution) const;

 private:
  Card card_of_several() const;

  SeaEditor* editor_;
  JobSlot job_;
  std::optional<Puzzle> analysed_;
  Analysis analysis_;
  std::string failure_;  ///< A sentence, if the worker died.
};

/// Whether the puzzle has no solution, one or several, found without a worker. It is Unknown unless
/// about a tenth of a second settles it.
lighthouses::Status quick_status(const Puzzle& puzzle);

/// What each piece of advice found, and where the rules are set.
std::string in_words(std::span<const Advice> advice);
/// The advice as the label of a button: "Use 3 ships".
std::string offer_of(const Advice& advice);
/// Sets the puzzle's rules as the advice suggests, as a step of undo.
void take(const Advice& advice, SeaEditor& editor);

}  // namespace sightline::web::lighthouses_page
