#pragma once

#include <cstdint>
#include <string>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/browsing_jobs.hpp"
#include "web/model/nursery/editor.hpp"

namespace sightline::web::nursery {

/// A nursery's placements, one at a time. One worker lists them as they are wanted, and another
/// counts them, which is far quicker than listing them all.
class Browsing {
 public:
  explicit Browsing(NurseryEditor& editor);

  Card card() const;
  void stage(Scene& scene) const;
  /// While it counts, or looks for the placement that is wanted.
  bool busy() const;
  void stop();

  /// Both count from 1.
  std::uint64_t wanted() const { return wanted_ + 1; }
  /// The furthest that can be asked for now; 0 while there is none.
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
  std::string count_;  ///< In decimal, once it is known.
};

}  // namespace sightline::web::nursery
