#include "web/model/print/printing.hpp"

#include <algorithm>
#include <utility>

#include "web/model/host.hpp"
#include "web/model/wording.hpp"

namespace sightline::web {
namespace {

/// Up to this many seeds are tried for each new puzzle, since a seed may give no puzzle, or one
/// that the sheet has already.
constexpr int kTriesAPuzzle = 8;

}  // namespace

void Printing::start(const Printable& source, const PrintOptions& options, OnSheet on_sheet) {
  stop();
  source_ = source;
  request_ = {options.fresh ? Bytes() : source.puzzle, options.side, options.difficulty, 0,
              options.with_answers && (options.fresh || source.may_answer)};
  title_ = options.title.empty() ? std::string(source.title) : options.title;
  wanted_ = options.fresh ? static_cast<std::size_t>(options.count) : 1;
  tries_left_ = options.fresh ? kTriesAPuzzle : 1;
  on_sheet_ = std::move(on_sheet);
  ask();
}

void Printing::stop() {
  job_.cancel();
  puzzles_.clear();
  refusal_.clear();
}

void Printing::ask() {
  request_.seed = host_->fresh_seed();
  (job_.*source_.start_job)(
      request_, [this](PrintedPuzzle puzzle) { on_report(std::move(puzzle)); },
      [this](std::string_view reason) { refusal_ = as_sentence(reason); });
}

void Printing::on_report(PrintedPuzzle puzzle) {
  if (std::ranges::count(puzzles_, puzzle.board, &PrintedPuzzle::board) > 0) {
    puzzle.refusal = "too few different puzzles of this size were found";
  }
  if (!puzzle.refusal.empty()) {
    if (--tries_left_ > 0) return ask();
    refusal_ = as_sentence(puzzle.refusal);
    return;
  }
  puzzles_.push_back(std::move(puzzle));
  tries_left_ = kTriesAPuzzle;
  if (puzzles_.size() < wanted_) return ask();
  on_sheet_(sheet_html(title_, puzzles_, request_.with_answer));
}

}  // namespace sightline::web
