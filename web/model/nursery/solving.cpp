#include "web/model/nursery/solving.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Outcome;
using lizards::Status;

constexpr double kSolveSeconds = 280;
constexpr double kHelpSeconds = 30;
/// Beyond this, annealing is the quickest way to a placement.
constexpr int kLargestSideForDfs = 20;

/// A player wants an answer soon, whichever search is being studied.
SearchRequest request_for_help(const Setup& setup) {
  const Algorithm algorithm =
      setup.side() <= kLargestSideForDfs ? Algorithm::Dfs : Algorithm::Annealing;
  SearchRequest request{{algorithm, setup.board, setup.lizards}, setup.options(), kHelpSeconds};
  request.options.textbook = false;
  return request;
}

}  // namespace

Solving::Solving(Context context, Aim aim, std::function<void(Nursery)> adopt)
    : context_(std::move(context)), aim_(aim), adopt_(std::move(adopt)), job_(*context_.host) {
  const Setup& setup = *context_.setup;
  const SearchRequest request = aim == Aim::Solve
                                    ? SearchRequest{setup.task(), setup.options(), kSolveSeconds}
                                    : request_for_help(setup);
  has_fixed_lizards_ = count_of(request.task.nursery, Cell::Lizard) > 0;
  const auto on_outcome = [this](Outcome outcome) { hear({{}, {}, std::move(outcome)}); };
  const auto on_failure = [on_outcome](std::string_view reason) { on_outcome(abandoned(reason)); };
  if (aim == Aim::Hint) {
    job_.start<Hint>(kHintJob, request, [this](Hint hint) { hear(std::move(hint)); }, on_failure);
  } else {
    job_.start<Outcome>(kSolveJob, request, on_outcome, on_failure);
  }
}

void Solving::hear(Hint result) {
  result_ = std::move(result);
  if (busy()) return;
  if (outcome().status == Status::Solved && (aim_ == Aim::Solve || aim_ == Aim::Finish)) {
    adopt_(outcome().board);
  }
  context_.restage();
}

void Solving::stop() {
  job_.cancel();
  result_.outcome.status = Status::Unknown;
  result_.outcome.reason = "the search was cancelled";
}

Finding Solving::finding() const {
  if (busy()) return finding_of({});
  if (result_.add) {
    return {Tone::Neutral, "OK", "Try " + to_string(*result_.add),
            "With a lizard there, the nursery can still be finished."};
  }
  if (result_.remove) {
    return {
        Tone::Neutral, "FAIL", "Take back " + to_string(*result_.remove),
        "The nursery cannot be finished from here, but there is a placement without that lizard."};
  }
  Finding found = finding_of(outcome());
  if (outcome().status == Status::Solved && aim_ == Aim::Check) {
    found.title = "It can be finished";
    found.detail = "There is a placement that keeps every lizard on the board. Keep going.";
  } else if (outcome().status == Status::Impossible && has_fixed_lizards_ && aim_ != Aim::Hint) {
    found.title = "Not from here";
    found.detail += " Ask for a hint to see what to take back.";
  }
  return found;
}

void Solving::stage(Scene& scene) const {
  if (busy()) return;
  scene.ghost = result_.add;
  scene.focus = result_.add ? result_.add : result_.remove;
  scene.cover = outcome().cover;
  // This proof is about the bare nursery.
  if (outcome().status == Status::Impossible && (aim_ == Aim::Solve || aim_ == Aim::Hint)) {
    scene.board = context_.setup->task().nursery;
  }
}

}  // namespace sightline::web::nursery
