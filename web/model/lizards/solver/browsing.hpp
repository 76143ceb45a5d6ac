#pragma once

#include <cstdint>
#include <string>

#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/solver/browsing_jobs.hpp"

namespace sightline::web::lizards_page {

/// A nursery's placements, one at a time. One worker lists them as they are wanted, and another
/// counts them, which is far quicker than listing them all.
class Browsing {
 public:
  explicit Browsing(NurseryEditor& editor);

  Card card() const;
  void add_to(Scene& scene) const;
  /// True while a worker counts the placements, or looks for the one that the user has asked for.
  bool busy() const;
  void stop();

  /// The number of the placement that the user has asked for, from 1.
  std::uint64_t wanted() const { return wanted_ + 1; }
  /// The highest number of a placement that the user can ask for now, or 0 while none has been
  /// found.
  std::uint64_t last() const;
  void go_to(std::uint64_t number);

 private:
  bool lists_on() const { return lister_.running() && !listed_.complete && listed_.reason.empty(); }
  bool seeking() const { return lists_on() && listed_.found <= wanted_; }
  std::string detail() const;

  NurseryEditor* editor_;
  JobSlot lister_;
  JobSlot counter_;
  Listed listed_;
  std::uint64_t wanted_ = 0;
  /// How many placements there are, in decimal. Empty until that is known.
  std::string count_;
};

}  // namespace sightline::web::lizards_page
