#include "web/model/lizards/solver/document_solver.hpp"

#include <fmt/format.h>

#include "core/base/run.hpp"
#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Status;

/// The time limit of the Solve button, which is that of the command-line program.
constexpr double kSolveSeconds = RunControl().time_limit_seconds;
/// The time limit for a hint, for "Can this be finished?" and for "Finish it for me".
constexpr double kHelpSeconds = 30;
/// The search that helps a player is DFS on a nursery of up to this side. On a larger one annealing
/// is quicker.
constexpr int kLargestSideForDfs = 20;

HintRequest request_for(DocumentSolver::Aim aim, const Setup& setup) {
  HintRequest request{{setup.task(), setup.options(), kSolveSeconds}};
  if (aim == DocumentSolver::Aim::Solve) return request;
  // A player wants an answer soon, whichever search is being studied.
  request.search.task.algorithm =
      setup.side() <= kLargestSideForDfs ? Algorithm::Dfs : Algorithm::Annealing;
  request.search.options.textbook = false;
  request.search.time_limit_seconds = kHelpSeconds;
  request.placed = setup.placed();
  request.gentle = aim == DocumentSolver::Aim::Hint;
  return request;
}

/// Shows the best placement, as the answer to a task that asks for that many.
void show(const Most& most, Scene& scene) {
  if (most.placement.empty()) return;
  scene.show_search(most.placement);
  scene.setup.lizards = static_cast<std::uint32_t>(most.placement.size());
  scene.full = most.placement.size() == most.upper_bound;
}

}  // namespace

DocumentSolver::DocumentSolver(NurseryEditor& editor, bool shows_findings)
    : editor_(&editor),
      shows_findings_(shows_findings),
      shows_stored_most_(shows_findings && editor.findings().most && !stored_refutation() &&
                         editor.setup().placed().empty()),
      job_(editor.host()) {}

std::optional<lizards::Outcome> DocumentSolver::stored_refutation() const {
  const Findings& findings = editor_->findings();
  if (!shows_findings_ || findings.refuted != editor_->setup().lizards) return std::nullopt;
  lizards::Outcome outcome;
  outcome.status = Status::Impossible;
  outcome.reason = findings.reason;
  return outcome;
}

void DocumentSolver::show_stored_most() {
  forget();
  shows_stored_most_ = editor_->findings().most.has_value();
  editor_->scene_changed();
}

void DocumentSolver::forget() {
  shows_stored_most_ = false;
  job_.cancel();
  aim_.reset();
  maximising_.reset();
  browsing_.reset();
}

bool DocumentSolver::dismiss_other_board() {
  if (ProofWalk& walk = editor_->walk(); walk.in_case()) {
    walk.to_start();
    return true;
  }
  if (!shows_other_board()) return false;
  stop();  // A search for the most that fit stores its finding as it stops.
  forget();
  editor_->scene_changed();
  return true;
}

void DocumentSolver::ask(Aim aim, bool undoable) {
  if (aim != Aim::Solve && editor_->scene().solved) {
    if (!shows_other_board()) forget();
    editor_->host().notify(Tone::Neutral, "The board is already finished.");
    return editor_->scene_changed();
  }
  forget();
  const HintRequest request = request_for(aim, editor_->setup());
  aim_ = aim;
  placed_before_ = count_of(editor_->setup().board, Cell::Lizard);
  hint_ = {};
  const auto on_hint = [this, undoable](lizards::Hint hint) {
    on_report(std::move(hint), undoable);
  };
  const auto on_outcome = [on_hint](lizards::Outcome outcome) {
    on_hint({std::move(outcome), {}, {}, {}});
  };
  const auto on_failure = [on_outcome](std::string_view reason) { on_outcome(abandoned(reason)); };
  if (aim == Aim::Solve) {
    job_.start<SolveJob>(request.search, on_outcome, on_failure);
  } else {
    job_.start<HintJob>(request, on_hint, on_failure);
  }
  editor_->scene_changed();
}

void DocumentSolver::on_report(lizards::Hint hint, bool undoable) {
  hint_ = std::move(hint);
  if (busy()) return editor_->text_changed();
  const Aim aim = *aim_;
  if (hint_.outcome.status == Status::Impossible) {
    editor_->remember({editor_->findings().most, editor_->setup().lizards, hint_.outcome.reason});
  }
  if (hint_.outcome.status == Status::Solved &&
      (aim == Aim::Solve || (aim == Aim::Finish && !hint_.dead_end))) {
    const auto adopt = [&](Document& document) {
      document.setup.board = hint_.outcome.board;
      document.setup.answered = aim == Aim::Solve;
    };
    editor_->change(adopt, undoable ? UndoStep::New : UndoStep::Same);
    // Changing the document cleared `aim_`, which is still needed to show the answer.
    aim_ = aim;
  }
  editor_->scene_changed();
}

void DocumentSolver::stop() {
  if (maximising_ && maximising_->busy()) maximising_->stop();
  if (browsing_) browsing_->stop();
  if (job_.running()) {
    job_.cancel();
    hint_.outcome.status = Status::Unknown;
    hint_.outcome.reason = kCancelled;
  }
  editor_->scene_changed();
}

void DocumentSolver::maximise() {
  const Setup& setup = editor_->setup();
  // If the given lizards clash, there is no maximum to find. An ordinary search says why.
  if (lizards::conflict_among_givens(setup.task().nursery)) return ask(Aim::Solve);
  forget();
  maximising_.emplace(*editor_);
  editor_->scene_changed();
}

void DocumentSolver::browse() {
  forget();
  browsing_.emplace(*editor_);
  editor_->scene_changed();
}

void DocumentSolver::keep_shown() {
  const Setup best = editor_->scene().setup;
  editor_->change([&](Document& document) {
    document.setup.board = best.board;
    document.setup.lizards = best.lizards;
    document.setup.answered = false;
  });
}

Scene DocumentSolver::scene() const {
  Scene scene(editor_->setup());
  if (maximising_) show(maximising_->most(), scene);
  if (shows_stored_most_) show(*editor_->findings().most, scene);
  if (browsing_) browsing_->add_to(scene);
  if (!aim_ && !shows_other_board()) scene.impossible = stored_refutation().has_value();
  if (!aim_ || busy()) return scene;
  scene.show_proof(hint_.outcome);
  scene.dead_end = !scene.impossible && hint_.dead_end && aim_ != Aim::Hint;
  if (aim_ == Aim::Hint) {
    scene.ghost = hint_.add;
    scene.focus = hint_.add ? hint_.add : hint_.remove;
  }
  return scene;
}

Card DocumentSolver::card(const Scene& scene) const {
  if (maximising_) return maximising_->card();
  if (browsing_) return browsing_->card();
  if (aim_) return card_of_answer(scene);
  const std::optional<Most>& most = editor_->findings().most;
  const std::uint32_t wanted = editor_->setup().lizards;
  if (shows_stored_most_) return card_of(*most, wanted, true);
  if (const auto refutation = stored_refutation()) return card_of(*refutation, scene);
  const bool untouched = scene.lizard_count == scene.setup.given.size();
  return shows_findings_ && most && untouched ? card_of(*most, wanted, false) : card_of(scene);
}

Card DocumentSolver::card_of_answer(const Scene& scene) const {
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

}  // namespace sightline::web::lizards_page
