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

/// Counts the solutions of the editor's puzzle in a Web Worker, unless the contest is someone
/// else's.
class Analyser {
 public:
  explicit Analyser(SeaEditor& editor) : editor_(&editor), job_(editor.host()) {}

  /// Starts counting solutions afresh, if the puzzle has changed since the last count began.
  void follow();

  bool running() const { return job_.running(); }
  const Analysis& analysis() const { return analysis_; }
  /// Says in words whether the puzzle has no solution, one or several.
  Card card() const;
  /// The ships of solution 0 or 1 that the other solution lacks. Call it only if two were found.
  std::vector<Square> ships_only_in(std::size_t solution) const;

 private:
  Card card_of_several() const;

  SeaEditor* editor_;
  JobSlot job_;
  std::optional<Puzzle> analysed_;
  Analysis analysis_;
  std::string failure_;  ///< Why the worker died, as a sentence. Empty if it did not.
};

/// Whether the puzzle has no solution, one or several, found without a worker. It is Unknown unless
/// about a tenth of a second settles it.
lighthouses::Status quick_status(const Puzzle& puzzle);

/// A line for what each piece of `advice` found.
std::string in_words(std::span<const Advice> advice);
/// The advice as the label of a button: "Use 3 ships…".
std::string offer_of(const Advice& advice);
/// Says what the page assumed about the puzzle. Empty if it assumed nothing.
std::string assumption_about(const Document& contest);

}  // namespace sightline::web::lighthouses_page
