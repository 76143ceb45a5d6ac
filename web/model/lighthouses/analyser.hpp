#pragma once

#include <optional>
#include <span>
#include <string>

#include "web/model/job_slot.hpp"
#include "web/model/lighthouses/editor.hpp"
#include "web/model/lighthouses/jobs.hpp"

namespace sightline::web::seas {

using lighthouses::Advice;

/// Has a worker count the solutions of the editor's puzzle, unless that is someone else's.
class Analyser {
 public:
  explicit Analyser(SeaEditor& editor) : editor_(&editor), job_(editor.host()) {}

  /// Starts afresh if the puzzle has changed.
  void follow();

  bool running() const { return job_.running(); }
  const Analysis& analysis() const { return analysis_; }
  /// A sentence, if the worker died.
  const std::string& failure() const { return failure_; }

 private:
  SeaEditor* editor_;
  JobSlot job_;
  std::optional<Puzzle> analysed_;
  Analysis analysis_;
  std::string failure_;
};

/// Without a worker, and so unknown unless about a tenth of a second settles it.
lighthouses::Status status_at_a_glance(const Puzzle& puzzle);

/// What each piece of advice found, and where the rules are set.
std::string in_words(std::span<const Advice> advice);
/// For a button: "Use 3 ships".
std::string offer_of(const Advice& advice);
/// Sets its rules, as a step of undo.
void take(const Advice& advice, SeaEditor& editor);

}  // namespace sightline::web::seas
