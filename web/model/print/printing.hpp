#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/hint.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/print/sheet.hpp"
#include "web/model/storage/archive.hpp"

namespace sightline::web {

/// The most new puzzles that the user may print at once. A "sheet" is the whole printout, and may
/// run to several pages.
inline constexpr int kMostPuzzlesOnASheet = 24;

/// Asks a worker for one puzzle of a sheet.
struct PrintRequest {
  /// The puzzle as `encode` gives it. If it is empty, the side, difficulty and seed make a new one.
  Bytes puzzle;
  int side = 0;
  Difficulty difficulty = Difficulty::Easy;
  std::uint32_t seed = 0;
  bool with_answer = false;
};

/// What is needed to put a document on paper.
struct Printable {
  /// `JobSlot::start` for the job that draws this kind of puzzle.
  void (JobSlot::*start_job)(const PrintRequest&, std::function<void(PrintedPuzzle)>,
                             JobSlot::OnFailure) = nullptr;
  std::string_view title;
  std::string rules;
  Bytes puzzle;            ///< The puzzle on screen, for `PrintRequest::puzzle`.
  bool may_answer = true;  ///< False for someone else's contest, whose answer is not to be shown.
};

/// What the user has chosen in the print dialog.
struct PrintOptions {
  bool fresh = false;  ///< Whether to print new puzzles, and not the one on screen.
  int side = 8;
  Difficulty difficulty = Difficulty::Easy;
  int count = 6;  ///< How many new puzzles to print.
  bool with_answers = true;
  /// The sheet's heading. If this is empty, the puzzle's own title is used.
  std::string title{};
};

/// Has a Web Worker make the puzzles for a printout, one after another.
class Printing {
 public:
  using OnSheet = std::function<void(std::string_view html)>;

  explicit Printing(Host& host) : host_(&host), job_(host) {}

  void start(const Printable& source, const PrintOptions& options, OnSheet on_sheet);
  void stop();

  bool busy() const { return job_.running(); }
  std::size_t made() const { return puzzles_.size(); }
  /// Why the last `start` gave nothing to print, as a sentence. Empty if it did not fail.
  const std::string& refusal() const { return refusal_; }

 private:
  void ask();
  void on_report(PrintedPuzzle puzzle);

  Host* host_;
  JobSlot job_;
  Printable source_;
  PrintRequest request_;
  std::string title_;
  std::size_t wanted_ = 0;
  int tries_left_ = 0;
  OnSheet on_sheet_;
  std::vector<PrintedPuzzle> puzzles_;
  std::string refusal_;
};

}  // namespace sightline::web
