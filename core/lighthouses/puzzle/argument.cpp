#include "core/lighthouses/puzzle/argument.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/base/random.hpp"
#include "core/lighthouses/solver/probing.hpp"

namespace sightline::lighthouses {
namespace {

/// How many different orders of the deductions are tried. Each may give a different argument, and
/// the easiest to follow is kept.
constexpr int kOrders = 6;
/// Once there is an argument, the work allowed for finding a shorter one, in the units of `Budget`.
constexpr std::int64_t kWorkOnShortening = 4'000'000;

bool is_sum(const Move& move) {
  return move.rule == Rule::FleetSum;
}

bool only_counts(const Move& move) {
  return move.rule == Rule::LighthouseSum || is_sum(move);
}

/// How much trouble an argument is to follow, in steps. A step that adds up all the rows or all the
/// columns counts as three.
std::ptrdiff_t effort_of(const Argument& argument) {
  return std::ssize(argument) + (2 * std::ranges::count_if(argument, is_sum));
}

std::vector<Move> direct_moves(const Propagator& board) {
  std::vector<Move> moves;
  for (int index = 0; index < std::ssize(board.lighthouses()); ++index) {
    moves.push_back({.rule = Rule::LighthouseMet, .lighthouse = index});
    moves.push_back({.rule = Rule::LighthouseNeedsAll, .lighthouse = index});
  }
  moves.push_back({.rule = Rule::FleetMet});
  moves.push_back({.rule = Rule::FleetNeedsAll});
  return moves;
}

std::vector<Move> counting_moves(const Propagator& board) {
  std::vector<Move> moves;
  for (LineId line = 0; line < board.assignment().line_count(); ++line) {
    for (const Rule rule : {Rule::LineTight, Rule::LineFull, Rule::LineCrowdsNeighbours}) {
      moves.push_back({.rule = rule, .line = line});
    }
    for (const bool at_least : {false, true}) {
      moves.push_back({.rule = Rule::FleetSum, .line = line, .at_least = at_least});
      for (const int index : board.lighthouses_on(line)) {
        moves.push_back({Rule::LighthouseSum, line, index, at_least});
      }
    }
  }
  return moves;
}

class ArgumentSearch {
 public:
  ArgumentSearch(Propagator board, Budget budget)
      : board_(std::move(board)), start_(board_.assignment().checkpoint()), budget_(budget) {}

  Argument run() {
    const std::vector<Move> direct = direct_moves(board_);
    for (const Move& move : direct) {
      if (tells(move)) return {move};
    }
    moves_ = counting_moves(board_);
    for (int order = 0; order < kOrders && may_go_on(); ++order) deduce(order);
    if (!best_.empty()) return best_;

    supposing_ = true;
    // Of the direct rules, only those that mark water are added. Under a supposition, the others
    // could put ships on cells that touch, and counting a line's room explains that more clearly.
    std::ranges::copy_if(direct, std::back_inserter(moves_), [](const Move& move) {
      return move.rule == Rule::LighthouseMet || move.rule == Rule::FleetMet;
    });
    const std::vector<Move> suppositions = refuted_suppositions(board_, budget_);
    for (int order = 0; order < kOrders; ++order) {
      for (const Move& supposition : suppositions) {
        if (best_.empty() || may_go_on()) refute(supposition, order);
      }
    }
    return best_;
  }

 private:
  bool may_go_on() {
    budget_.spend(board_.take_work());
    return !budget_.spent();
  }

  bool tells(const Move& move) {
    const Assignment::Checkpoint before = board_.assignment().checkpoint();
    const bool told = board_.make(move);
    board_.restore(before);
    return told;
  }

  bool at_goal() const {
    return supposing_ ? board_.halted() : !board_.assignment().settled_since(start_).empty();
  }

  /// The moves that would deduce something new on the board as it is. If `order` is even, moves
  /// that add up the whole fleet are given only when there are no others. From `order` 2 on, the
  /// moves are shuffled.
  std::vector<Move> next_round(int order) {
    std::vector<Move> round;
    std::ranges::copy_if(moves_, std::back_inserter(round),
                         [this](const Move& move) { return tells(move); });
    if (order % 2 == 0 && !std::ranges::all_of(round, is_sum)) std::erase_if(round, is_sum);
    if (order >= 2) random_.shuffle(round);
    return round;
  }

  /// Looks for an argument with no supposition: it narrows the bounds on each line's ships until
  /// some move can mark a cell.
  void deduce(int order) {
    Argument counts;
    std::vector<Move> round = next_round(order);
    for (; !round.empty() && std::ranges::all_of(round, only_counts); round = next_round(order)) {
      extend(counts, round);
      if (!may_go_on()) break;
    }
    board_.restore(start_);
    std::erase_if(round, only_counts);
    for (const Move& last : round) {
      counts.push_back(last);
      offer(trimmed(counts));
      counts.pop_back();
      if (!may_go_on()) break;
    }
  }

  void refute(const Move& supposition, int order) {
    Argument argument;
    for (std::vector round{supposition}; !round.empty(); round = next_round(order)) {
      extend(argument, round);
      if (at_goal()) break;
    }
    const bool refuted = at_goal();
    board_.restore(start_);
    if (refuted) offer(trimmed(with_facts_first(trimmed(std::move(argument)))));
  }

  /// Makes `moves` on the board until `at_goal()`, and appends to `argument` each one that deduced
  /// something new.
  void extend(Argument& argument, std::span<const Move> moves) {
    for (const Move& move : moves) {
      if (!at_goal() && board_.make(move)) argument.push_back(move);
    }
  }

  /// Whether making `moves` marks a cell or, under a supposition, reaches a contradiction. The
  /// board is left unchanged.
  bool reaches_goal(std::span<const Move> moves) {
    const Assignment::Checkpoint before = board_.assignment().checkpoint();
    const bool reached = std::ranges::any_of(moves, [this](const Move& move) {
      board_.make(move);
      return at_goal();
    });
    board_.restore(before);
    return reached;
  }

  /// The argument without the moves that it does not need. It works from the last move to the
  /// first, so each trial replays only the few that were kept.
  Argument trimmed(Argument argument) {
    for (std::size_t length = 0; std::exchange(length, argument.size()) != argument.size();) {
      std::vector<Assignment::Checkpoint> before;
      for (std::size_t index = 0; index < argument.size() && !at_goal(); ++index) {
        before.push_back(board_.assignment().checkpoint());
        board_.make(argument[index]);
      }
      Argument kept;
      for (; !before.empty(); before.pop_back()) {
        board_.restore(before.back());
        if (!reaches_goal(kept)) kept.insert(kept.begin(), argument[before.size() - 1]);
      }
      argument = std::move(kept);
    }
    return argument;
  }

  /// Reorders an argument that starts with a supposition, so that the counting moves which do not
  /// depend on the supposition come before it.
  Argument with_facts_first(Argument argument) {
    std::ptrdiff_t facts = 0;
    for (std::ptrdiff_t index = 1; index < std::ssize(argument); ++index) {
      if (!only_counts(argument[index])) continue;
      Argument moved = argument;
      std::rotate(moved.begin() + facts, moved.begin() + index, moved.begin() + index + 1);
      if (!reaches_goal(moved)) continue;
      argument = std::move(moved);
      ++facts;
    }
    return argument;
  }

  void offer(Argument argument) {
    if (best_.empty()) budget_ = Budget(std::min(budget_.left(), kWorkOnShortening));
    if (best_.empty() || effort_of(argument) < effort_of(best_)) best_ = std::move(argument);
  }

  Propagator board_;
  Assignment::Checkpoint start_;
  Budget budget_;
  std::vector<Move> moves_;
  bool supposing_ = false;
  Random random_{1};
  Argument best_;
};

}  // namespace

Argument shortest_argument(Propagator board, Budget budget) {
  Propagator ahead = board;
  ahead.revisit_all();
  if (board.halted() || !ahead.propagate()) return {};
  return ArgumentSearch(std::move(board), budget).run();
}

}  // namespace sightline::lighthouses
