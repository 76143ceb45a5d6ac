#include "web/model/print/printing.hpp"

#include <algorithm>
#include <utility>

#include "web/model/fresh_seed.hpp"
#include "web/model/wording.hpp"

namespace sightline::web {
namespace {

/// A seed may give no puzzle, or one that the sheet has already.
constexpr int kTriesAPuzzle = 8;

}  // namespace

void Printing::start(const Printable& source, const PrintOrder& order, OnSheet on_sheet) {
  stop();
  kind_ = source.job;
  request_ = {order.fresh ? Bytes() : source.puzzle, order.side, order.difficulty, 0,
              order.with_answers && (order.fresh || source.may_answer)};
  title_ = order.title.empty() ? std::string(source.title) : order.title;
  wanted_ = order.fresh ? static_cast<std::size_t>(order.count) : 1;
  tries_left_ = order.fresh ? kTriesAPuzzle : 1;
  on_sheet_ = std::move(on_sheet);
  ask();
}

void Printing::stop() {
  job_.cancel();
  puzzles_.clear();
  refusal_.clear();
}

void Printing::ask() {
  request_.seed = fresh_seed(*host_);
  job_.start<PrintedPuzzle>(
      kind_, request_, [this](PrintedPuzzle puzzle) { hear(std::move(puzzle)); },
      [this](std::string_view reason) { refusal_ = as_sentence(reason); });
}

void Printing::hear(PrintedPuzzle puzzle) {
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
