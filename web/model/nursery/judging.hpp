#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/lizards/format.hpp"
#include "core/lizards/verify.hpp"
#include "web/model/document.hpp"
#include "web/model/job_slot.hpp"
#include "web/model/nursery/activity.hpp"

namespace sightline::web::nursery {

/// Reads an output file. A board of the wrong size is read too, so that it can be shown.
Parsed<lizards::Answer> read_any_answer(std::string_view text, int expected_side);

/// Answers to the nursery on screen, each with its verdict.
class Judging : public Activity {
 public:
  struct Entry {
    std::string name;
    std::optional<Nursery> board;
    bool says_fail = false;
    lizards::Judgement judgement;
  };

  Judging(Context context, std::span<const File> files, OpenReport& report);

  Finding finding() const override;
  void stage(Scene& scene) const override;
  bool busy() const override { return job_.running(); }
  void stop() override;

  const std::vector<Entry>& entries() const { return entries_; }
  std::size_t chosen_index() const { return chosen_; }
  const Entry& chosen() const { return entries_[chosen_]; }
  void choose(std::size_t index);
  /// Whether the chosen answer is for other trees than those on screen.
  bool chosen_is_foreign() const { return foreign_; }
  /// Each answer's name and verdict, one a line.
  std::string listing() const;

 private:
  void settle_fails(lizards::Outcome truth);

  Context context_;
  std::vector<Entry> entries_;
  std::size_t chosen_ = 0;
  bool foreign_ = false;
  lizards::Outcome truth_;  ///< What is known of the case itself.
  JobSlot job_;
};

}  // namespace sightline::web::nursery
