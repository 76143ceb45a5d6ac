#include "web/model/lizards/watch/question.hpp"

#include <fmt/format.h>

#include <cmath>

#include "web/model/lizards/watch/narration.hpp"

namespace sightline::web::lizards_page {
namespace {

Question about_descent(const Moment& next, const Setup& setup) {
  const lizards::Pruning& pruning = setup.watch.pruning;
  // A segment that has a given lizard is passed over too, and is not empty.
  const std::string skips =
      given_count(setup) == 0 ? "leaves a segment empty" : "adds no lizard to a segment";
  Question question{
      fmt::format(
          "DFS takes row segments {}, and their safe cells from the left. Point at the cell "
          "that gets a lizard next, or at the lizard that is taken back. Or choose:",
          pruning.fewest_choices_first ? "with the fewest safe cells first (the topmost, "
                                         "then leftmost, of equals)"
                                       : "in reading order"),
      {"It " + skips, "It finds a dead end", "It stops"},
      true};
  const auto settle = [&question](std::size_t option, const std::string& solution) {
    question.right_option = option;
    question.solution = solution;
  };
  if (const auto* placed = next.event<lizards::Placed>()) {
    question.right_cells = {placed->square};
    question.solution = "a lizard goes on " + to_string(placed->square);
  } else if (const auto* lifted = next.event<lizards::Lifted>()) {
    question.right_cells = {lifted->square};
    question.solution = "it takes back " + to_string(lifted->square);
  } else if (next.event<lizards::SegmentSkipped>() != nullptr) {
    settle(0, "it " + skips);
  } else if (next.event<lizards::DeadEnd>() != nullptr) {
    settle(1, "it finds a dead end");
  } else {
    settle(2, "it stops");
  }
  return question;
}

Question about_expansion(const Moment& next) {
  Question question{
      "BFS takes this board from the front of the queue. Point at a cell where one of its children "
      "adds a lizard: a safe one, after the lizards placed so far, in a row segment that leaves "
      "enough for the rest. Or choose:",
      {"It has no child"},
      true,
      next.children};
  if (next.children.empty()) question.right_option = 0;
  question.solution = next.children.empty()
                          ? "it has no child"
                          : "its first child adds " + to_string(next.children.front());
  return question;
}

/// Which move annealing proposes is luck, so the question shows the move and asks what becomes of
/// it.
Question about_move(const lizards::MoveTried& move, bool about_roll) {
  const std::string proposal = fmt::format("SA proposes to move {} to {}.",
                                           to_string(move.leaving[0]), to_string(move.square));
  if (about_roll) {
    return {.prompt = fmt::format("{} That is worse. Count the clashing pairs that it adds: each "
                                  "multiplies its chance by {:.3g}, at temperature {}. The roll is "
                                  "{}. What happens?",
                                  proposal, std::exp(-1 / move.temperature),
                                  as_temperature(move.temperature), odds_of(move).roll),
            .options = {"It is taken", "It is refused"},
            .right_option = move.accepted ? 0U : 1U,
            .solution = move.accepted ? "it is taken" : "it is refused"};
  }
  Question question{proposal +
                        " Count the lizards that share a segment with it, before and after. "
                        "What happens?",
                    {"Better, so it is taken", "The same, so it is taken", "Worse, so SA rolls"}};
  question.right_option = move.worsening < 0 ? 0U : 1U + unsigned{move.worsening > 0};
  question.solution = move.worsening == 0 ? "it is the same" : "it is better";
  if (move.worsening > 0) question.solution = "it is worse";
  return question;
}

}  // namespace

std::optional<Milestone> asked_about(Algorithm algorithm) {
  if (algorithm == Algorithm::Dfs) return std::nullopt;
  return algorithm == Algorithm::Bfs ? Milestone::Expanded : Milestone::Move;
}

std::optional<Question> question_about(const Moment& next, const Setup& setup) {
  if (setup.algorithm == Algorithm::Dfs) return about_descent(next, setup);
  if (const auto* move = next.event<lizards::MoveTried>()) {
    // Only every other worse move is asked about its random roll. Otherwise "Worse" would never be
    // the answer to the question whether a move is better or worse.
    return about_move(*move, move->roll && next.trace.step % 2 == 0);
  }
  const auto* expanded = next.event<lizards::Expanded>();
  if (expanded == nullptr || expanded->children != next.children.size()) return std::nullopt;
  return about_expansion(next);
}

}  // namespace sightline::web::lizards_page
