#include "web/model/nursery/solving.hpp"

#include <fmt/format.h>

#include "web/model/nursery/cards.hpp"
#include "web/model/nursery/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Status;

constexpr double kSolveSeconds = 280;
constexpr double kHelpSeconds = 30;
/// Beyond this, annealing is the quickest way to a placement.
constexpr int kLargestSideForDfs = 20;

HintRequest request_for(Solving::Aim aim, const Setup& setup) {
  HintRequest request{{setup.task(), setup.options(), kSolveSeconds}};
  if (aim == Solving::Aim::Solve) return request;
  // A player wants an answer soon, whichever search is being studied.
  request.search.task.algorithm =
      setup.side() <= kLargestSideForDfs ? Algorithm::Dfs : Algorithm::Annealing;
  request.search.options.textbook = false;
  request.search.time_limit_seconds = kHelpSeconds;
  request.placed = setup.placed();
  request.gentle = aim == Solving::Aim::Hint;
  return request;
}

}  // namespace

void Solving::document_changed() {
  job_.cancel();
  aim_.reset();
  maximising_.reset();
  browsing_.reset();
}

bool Solving::uncover() {
  brush_.reset();
  if (ProofWalk& walk = editor_->walk(); walk.in_case()) {
    walk.to_start();
    return true;
  }
  if (!maximising_ && !browsing_) return false;
  document_changed();
  editor_->restage();
  return true;
}

void Solving::toggle_tree(Square cell) {
  if (uncover()) return;
  const Setup& before = editor_->setup();
  brush_ = before.board[cell] == Cell::Tree || before.is_given(cell) ? Cell::Empty : Cell::Tree;
  editor_->edit([&](Setup& setup) { setup.set(cell, *brush_); });
}

void Solving::toggle_lizard(Square cell) {
  if (uncover()) return;
  const Cell content = editor_->setup().board[cell];
  if (content == Cell::Tree) return;
  if (editor_->setup().is_given(cell)) {
    return editor_->host().notify(Tone::Neutral, "That lizard is given, so it stays.");
  }
  editor_->change([&](Document& document) {
    document.setup.board[cell] = content == Cell::Lizard ? Cell::Empty : Cell::Lizard;
    document.setup.answered = false;
  });
}

void Solving::drag(std::span<const Square> cells) {
  if (!brush_ || cells.empty()) return;
  editor_->amend([&](Document& document) {
    Setup& setup = document.setup;
    for (const Square cell : cells) {
      if (!setup.board.contains(cell)) continue;  // An undo in mid-stroke may have shrunk it.
      if (setup.board[cell] == Cell::Tree || brush_ == Cell::Tree) setup.set(cell, *brush_);
    }
  });
}

void Solving::ask(Aim aim, bool undoable) {
  if (aim != Aim::Solve && editor_->scene().solved) {
    if (!maximising_ && !browsing_) document_changed();
    editor_->host().notify(Tone::Neutral, "The board is already finished.");
    return editor_->restage();
  }
  document_changed();
  const HintRequest request = request_for(aim, editor_->setup());
  aim_ = aim;
  placed_before_ = count_of(editor_->setup().board, Cell::Lizard);
  hint_ = {};
  const auto on_hint = [this, undoable](lizards::Hint hint) { hear(std::move(hint), undoable); };
  const auto on_outcome = [on_hint](lizards::Outcome outcome) {
    on_hint({std::move(outcome), {}, {}, {}});
  };
  const auto on_failure = [on_outcome](std::string_view reason) { on_outcome(abandoned(reason)); };
  if (aim == Aim::Solve) {
    job_.start<lizards::Outcome>(kSolveJob, request.search, on_outcome, on_failure);
  } else {
    job_.start<lizards::Hint>(kHintJob, request, on_hint, on_failure);
  }
  editor_->restage();
}

void Solving::hear(lizards::Hint hint, bool undoable) {
  hint_ = std::move(hint);
  if (busy()) return editor_->reword();
  const Aim aim = *aim_;
  if (hint_.outcome.status == Status::Solved &&
      (aim == Aim::Solve || (aim == Aim::Finish && !hint_.dead_end))) {
    const auto adopt = [&](Document& document) {
      document.setup.board = hint_.outcome.board;
      document.setup.answered = aim == Aim::Solve;
    };
    undoable ? editor_->change(adopt) : editor_->amend(adopt);
    aim_ = aim;  // The change has ended the question, but this is its answer.
  }
  editor_->restage();
}

void Solving::stop() {
  if (maximising_) maximising_->stop();
  if (browsing_) browsing_->stop();
  if (job_.running()) {
    job_.cancel();
    hint_.outcome.status = Status::Unknown;
    hint_.outcome.reason = kCancelled;
  }
  editor_->restage();
}

void Solving::maximise() {
  const Setup& setup = editor_->setup();
  // Given lizards that clash leave nothing to count, and a search says why.
  if (lizards::conflict_among_givens(setup.task().nursery)) return ask(Aim::Solve);
  document_changed();
  maximising_.emplace(*editor_);
  editor_->restage();
}

void Solving::browse() {
  document_changed();
  browsing_.emplace(*editor_);
  editor_->restage();
}

void Solving::keep_shown() {
  const Setup best = editor_->scene();
  editor_->edit([&](Setup& setup) {
    setup.board = best.board;
    setup.lizards = best.lizards;
  });
}

Scene Solving::scene() const {
  Scene scene(editor_->setup());
  if (maximising_) maximising_->stage(scene);
  if (browsing_) browsing_->stage(scene);
  if (!aim_ || busy()) return scene;
  scene.show_proof(hint_.outcome);
  scene.dead_end = !scene.impossible && hint_.dead_end && aim_ != Aim::Hint;
  if (aim_ == Aim::Hint) {
    scene.ghost = hint_.add;
    scene.focus = hint_.add ? hint_.add : hint_.remove;
  }
  return scene;
}

void Solving::describe(const Scene& scene, View& view) const {
  if (maximising_) {
    view.card = maximising_->card();
  } else if (browsing_) {
    view.card = browsing_->card();
  } else {
    view.card = aim_ ? card(scene) : card_of(scene);
  }
}

Card Solving::card(const Scene& scene) const {
  const Status status = hint_.outcome.status;
  if (busy()) return card_of(lizards::Outcome{});
  if (aim_ == Aim::Solve || status == Status::Impossible) return card_of(hint_.outcome, scene);
  if (aim_ == Aim::Hint && hint_.remove) {
    return {Tone::Neutral, "Take back " + to_string(*hint_.remove),
            "The nursery cannot be finished from here, but there is a placement without that "
            "lizard.",
            "FAIL"};
  }
  if (hint_.dead_end) {
    return {Tone::Bad, "Not from here",
            std::string("No placement keeps all of your lizards. ") +
                (status == Status::Solved ? "Ask for a hint to see what to take back."
                                          : "Whether there is any other is not known."),
            "FAIL"};
  }
  if (!hint_.add) return card_of(hint_.outcome);
  if (aim_ == Aim::Hint) {
    return {Tone::Neutral, "Try " + to_string(*hint_.add),
            "With a lizard there, the nursery can still be finished.", "OK"};
  }
  if (aim_ == Aim::Check) {
    return {Tone::Good, "It can be finished",
            "There is a placement that keeps every lizard on the board. Keep going.", "OK"};
  }
  const std::string added = tally(editor_->setup().lizards - placed_before_, "lizard");
  return {Tone::Good, "Solved",
          placed_before_ == 0 ? fmt::format("The search placed {}.", added)
                              : fmt::format("The search added {} to the {} on the board.", added,
                                            grouped(placed_before_)),
          "OK"};
}

}  // namespace sightline::web::nursery
