#include "web/model/lizards/watch/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "core/lizards/rules/judge.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using Limit = lizards::DeadEnd::Limit;
using Order = lizards::Placed::Order;

std::string segment_name(int direction) {
  constexpr std::array kNames{"row", "column", "falling diagonal", "rising diagonal"};
  return std::string(kNames.at(static_cast<std::size_t>(direction))) + " segment";
}

std::vector<CodeLine> depth_first_code(const lizards::Pruning& pruning, bool has_givens) {
  std::vector<CodeLine> code{
      {Line::Start, "search():"},
      {Line::TooFewSegments, "   if too few segments remain: return"},
      {Line::ForwardCheck, "   if too few have a safe cell: return"},
      {Line::Bound, "   if too few columns or diagonals: return"},
      {Line::Choose, pruning.fewest_choices_first ? "   take the one with fewest safe cells"
                                                  : "   take the next row segment"},
      {Line::Loop, "   for each safe cell in it:"},
      {Line::Place, "      place a lizard; search()"},
      {Line::Lift, "      take the lizard back"},
      {Line::Skip, has_givens ? "   add none to it; search()" : "   leave it empty; search()"},
      {Line::Success, "p lizards are placed: OK"},
      {Line::Failure, "nothing is left to try: FAIL"}};
  std::erase_if(code, [&](const CodeLine& code_line) {
    return (code_line.line == Line::ForwardCheck && !pruning.forward_checking) ||
           (code_line.line == Line::Bound && !pruning.bound);
  });
  return code;
}

struct Narrator {
  const Moment* moment;
  const Setup* setup;
  bool textbook;
  std::size_t given;

  std::string opening() const {
    if (given == 0) return outline();
    return fmt::format("{} It works round {}.", outline(), tally(given, "given lizard"));
  }

  std::string outline() const {
    switch (setup->algorithm) {
      case Algorithm::Bfs:
        return textbook ? fmt::format(
                              "BFS starts from the {} board, and builds all of one level, with one "
                              "more lizard on each board, before it begins the next.",
                              given == 0 ? "empty" : "given")
                        : "Tuned BFS is a beam search: it builds one level before the next, but "
                          "keeps only the best boards of each.";
      case Algorithm::Dfs:
        return std::string(
                   "DFS adds a lizard at a time, and backs up when stuck. Trees cut lines "
                   "into segments, and each holds one lizard at most.") +
               (textbook ? "" : " A cell is open if it is safe, and in no segment left empty.");
      case Algorithm::Annealing: break;
    }
    return textbook ? "SA scatters the lizards, then moves them about until no two share a "
                      "segment. While it is hot, it also takes moves that are worse."
                    : "Tuned SA keeps the board safe: a new lizard evicts those that see it. Once "
                      "in a while, it takes a move that loses lizards.";
  }

  Narration conclusion() const {
    const std::string reason = as_sentence(moment->outcome.reason);
    const bool never_began = textbook && setup->algorithm != Algorithm::Annealing &&
                             moment->trace.step > 1 && moment->outcome.statistics.nodes == 0;
    switch (moment->outcome.status) {
      case lizards::Status::Solved:
        return {
            "Done. " + reason +
                (moment->trace.is_by_parts ? " The search on show is that of the last part." : ""),
            Line::Success};
      case lizards::Status::Impossible:
        return {"Impossible. " +
                    (never_began ? "It is stuck before it has put down a lizard." : reason),
                Line::Failure};
      default: return {"Gave up. " + reason};
    }
  }

  /// The word for a cell that DFS may choose: any safe cell for textbook DFS, but for tuned DFS
  /// only a safe cell that it has not ruled out.
  std::string_view cell_kind() const { return textbook ? "safe cell" : "open cell"; }

  std::string why_there(const lizards::Placed& step) const {
    if (step.order == Order::HighestBound) {
      return step.choices == 1 ? "the only cell left that is worth trying here"
                               : fmt::format(
                                     "the best of {} cells left to try here, by a bound "
                                     "with a little noise added",
                                     grouped(step.choices));
    }
    const std::string where =
        (step.again ? "left to try in its " : "in its ") + segment_name(step.direction);
    if (step.choices == 1) return fmt::format("the only {} {}", cell_kind(), where);
    const std::string cells = tally(step.choices, cell_kind()) + ' ' + where;
    if (step.order == Order::Leftmost) return "the first of " + cells;
    if (step.order == Order::AtRandom) return "picked at random from " + cells;
    if (step.order == Order::Likeliest) return "the likeliest, by belief propagation, of " + cells;
    return "one of " + cells + ". None of them would close fewer cells";
  }

  Narration operator()(const lizards::Placed& step) const {
    const bool fewest = textbook && setup->watch.pruning.fewest_choices_first && !step.again;
    const std::string lizard = moment->trace.is_by_parts ? grouped(step.depth) + " of this part"
                                                         : grouped(given + step.depth);
    return {fmt::format("Lizard {} goes on {}, {}.{}", lizard, to_string(step.square),
                        why_there(step), fewest ? " No remaining row segment has fewer." : ""),
            Line::Place};
  }

  Narration operator()(const lizards::SegmentSkipped& step) const {
    if (const std::optional<Square> holder = given_in(step, *setup)) {
      return {fmt::format("The {} through {} has a given lizard, so DFS adds none there.",
                          segment_name(step.direction), to_string(*holder)),
              Line::Skip};
    }
    return {fmt::format("The {} through {} has no {}{}, so it stays empty.",
                        segment_name(step.direction), to_string(step.square), cell_kind(),
                        step.tried ? " left to try" : ""),
            Line::Skip};
  }

  Narration operator()(const lizards::DeadEnd& step) const {
    const Line check = step.direction == lizards::kRow ? Line::ForwardCheck : Line::Bound;
    return {why_stuck(step, textbook),
            step.limit == Limit::SegmentsLeft ? Line::TooFewSegments : check};
  }

  Narration operator()(const lizards::Lifted& step) const {
    return {
        fmt::format("All that was left to try after {} has failed, so that lizard is taken back.",
                    to_string(step.square)),
        Line::Lift};
  }

  Narration operator()(const lizards::Restarted& step) const {
    if (setup->algorithm == Algorithm::Dfs) {
      return {"It has met as many dead ends as this attempt may, so " +
              (step.resumes ? "it clears the board, and goes back to the exhaustive attempt that "
                              "it had set aside."
                            : fmt::format("attempt {} clears the board and tries another order.",
                                          step.attempt))};
    }
    if (step.resumes) {
      return {fmt::format("It tried a short, much hotter run, which ended with fewer lizards. So "
                          "attempt {} goes back to the board from before that, and cools again.",
                          step.attempt),
              Line::Cool};
    }
    // The runs of tuned SA differ in where they start, and some are shorter than the last.
    return {fmt::format("It has cooled and has no answer, so attempt {} {}.", step.attempt,
                        textbook ? "goes back to the starting temperature, and takes longer over "
                                   "each round"
                                 : "heats up, and cools again"),
            Line::Cool};
  }

  Narration operator()(const lizards::Expanded& step) const {
    const std::string board =
        fmt::format("Board {} of {} in level {}", grouped(step.index + 1),
                    grouped(moment->outcome.statistics.levels.at(step.level)), step.level);
    if (!textbook && step.children == 0) {
      return {board + " is pruned: a bound rules out the cells that are left to it."};
    }
    if (!textbook) {
      return {fmt::format("{} offers {} for its next lizard. The best of the whole level are kept.",
                          board, tally(step.children, "candidate"))};
    }
    const std::string children = tally(step.children, "child", "children");
    if (step.cut_short) {
      return {fmt::format("{} queues {}, and the memory is full.", board, children), Line::Queue};
    }
    const std::string cell =
        fmt::format("safe cell in a {}row segment that leaves enough segments for the rest",
                    step.level == 0 ? "" : "later ");
    if (step.children == 0) return {board + " is a dead end: it has no " + cell + ".", Line::Loop};
    return {fmt::format("{} queues {}: one for each {}.", board, children, cell), Line::Queue};
  }

  Narration operator()(const lizards::LevelBuilt& step) const {
    if (step.stopped_early) {
      return {
          fmt::format("Any board of level {} is an answer, so BFS builds just one.", step.level)};
    }
    const std::string boards = step.size == 0
                                   ? "no board"
                                   : tally(step.size, "board") + " with " +
                                         tally(step.level, given == 0 ? "lizard" : "added lizard") +
                                         (moment->trace.is_by_parts ? " in this part" : "");
    std::string sentence = fmt::format("Level {} is used up. Level {} {} {}.", step.level - 1,
                                       step.level, textbook ? "has" : "keeps", boards);
    if (step.ruled_out > 0) {
      sentence += fmt::format(
          " It rules out {} for lack of room, or for leaving the same cells "
          "open as another.",
          tally(step.ruled_out, "candidate"));
    }
    if (step.dropped > 0) {
      sentence += fmt::format(" It drops {} to keep to a beam width of {}.",
                              tally(step.dropped, "candidate"), grouped(step.width));
    }
    return {sentence, Line::NextLevel};
  }

  Narration operator()(const lizards::Widened& step) const {
    return {
        fmt::format("It ran dry after dropping boards, which proves nothing, so it starts "
                    "again with room for {} a level.",
                    grouped(step.width))};
  }

  Narration operator()(const lizards::PartBegun& part) const {
    std::string sentence;
    if (part.previous) {
      constexpr std::array kEndings{"now has", "cannot hold", "is left short of"};
      sentence = fmt::format("The part at {} {} {}. ", to_string(part.previous->square),
                             kEndings.at(static_cast<std::size_t>(part.previous->how)),
                             tally(part.previous->lizards, "lizard"));
    }
    sentence += fmt::format(
        "With {} to go, a new search starts afresh on the part at {}, which no other part sees, "
        "and tries for {} there.",
        tally(part.missing, "lizard"), to_string(part.square), grouped(part.lizards));
    if (part.copies > 1) {
      sentence += fmt::format(" What it finds is copied to {} of the same shape.",
                              tally(part.copies - 1, "other part"));
    }
    return {sentence};
  }

  Narration operator()(const lizards::MoveTried& move) const {
    const std::string proposal = textbook ? describe_move(move) : describe_eviction(move);
    if (move.chance == 1) return {proposal + ", so it is taken.", Line::NoWorse};
    const Odds odds = odds_of(move);
    const std::string chance = move.worsening == 0
                                   ? "This swap has a chance of " + odds.chance
                                   : fmt::format("At temperature {} its chance is {}",
                                                 as_temperature(move.temperature), odds.chance);
    const char* fate = move.accepted ? "taken" : "refused";
    const std::string decision =
        move.roll
            ? fmt::format("The roll is {}, which is {}under that, so it is {}", odds.roll,
                          move.accepted ? "" : "not ", fate)
            : fmt::format("Tuned SA draws ahead which such moves will pass, and this one is {}",
                          fate);
    return {fmt::format("{}. {}. {}.", proposal, chance, decision),
            move.accepted ? Line::AcceptWorse : Line::Stay};
  }

  static std::string describe_move(const lizards::MoveTried& move) {
    const std::string effect =
        move.worsening == 0
            ? "leaves as many clashing pairs"
            : (move.worsening > 0 ? "adds " : "removes ") +
                  tally(static_cast<std::uint64_t>(std::abs(move.worsening)), "clashing pair");
    return fmt::format("Moving {} to {} {}", to_string(move.leaving[0]), to_string(move.square),
                       effect);
  }

  static std::string describe_eviction(const lizards::MoveTried& move) {
    const std::string lizard = "A lizard on " + to_string(move.square);
    if (move.leaving_count == 0) return lizard + " is safe and gains one";
    if (move.leaving_count == 1) return lizard + " would evict only " + to_string(move.leaving[0]);
    return fmt::format("{} would evict {}, a loss of {}", lizard, move.leaving_count,
                       move.worsening);
  }
};

}  // namespace

std::vector<CodeLine> pseudocode(const Setup& setup) {
  const bool has_givens = given_count(setup) > 0;
  switch (setup.algorithm) {
    case Algorithm::Bfs:
      return {{Line::Start, has_givens ? "level = [the given board]" : "level = [the empty board]"},
              {Line::Loop, "for each board in the level:"},
              {Line::Queue, "   queue it with each next safe lizard"},
              {Line::NextLevel, "the queue is the new level; repeat"},
              {Line::Success, "a level has p lizards: OK"},
              {Line::Failure, "a level is empty: FAIL"}};
    case Algorithm::Dfs: return depth_first_code(setup.watch.pruning, has_givens);
    case Algorithm::Annealing: break;
  }
  return {{Line::Start,
           has_givens ? "scatter the rest where no given one sees" : "scatter p lizards at random"},
          {Line::Loop, has_givens ? "repeat: pick one, and another such cell"
                                  : "repeat: pick a lizard and an empty cell"},
          {Line::NoWorse, "   if it is no worse there: move"},
          {Line::AcceptWorse, "   else, if a roll is under e^(−Δ/T): move"},
          {Line::Stay, "   else: stay"},
          {Line::Cool, "   each round, lower T; if frozen, reheat"},
          {Line::Success, "no two lizards clash: OK"},
          {Line::Failure, "there are too few cells: FAIL"}};
}

Narration narrate(const Moment& moment, const Setup& setup) {
  const Narrator narrator{&moment, &setup, setup.watch.textbook, given_count(setup)};
  if (moment.ended()) return narrator.conclusion();
  if (!moment.trace.event) return {narrator.opening(), Line::Start};
  return std::visit(narrator, *moment.trace.event);
}

std::string queue_in_words(const Moment& moment) {
  const lizards::Statistics& statistics = moment.outcome.statistics;
  if (statistics.levels.empty()) return "The queue";  // No search has begun.
  if (statistics.queued == 0) return "The queue is empty";
  return (moment.queue.empty() ? "The queue holds " : "The queue, front first: ") +
         tally(statistics.queued, "board");
}

std::vector<Square> segment_through(const Nursery& board, Square square, int direction) {
  std::vector<Square> cells{square};
  for (const int way : {-1, 1}) {
    for (Square cell = lizards::advanced(square, direction, way);
         board.contains(cell) && board[cell] != Cell::Tree;
         cell = lizards::advanced(cell, direction, way)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

std::vector<Square> part_through(const Setup& setup, Square square) {
  Grid<std::uint8_t> unvisited = lizards::safe_cells(setup.task().nursery);
  std::vector<Square> cells{square};
  unvisited[square] = 0;
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Square seen : lizards::squares_seen_from(setup.board, cells[next])) {
      if (std::exchange(unvisited[seen], 0) != 0) cells.push_back(seen);
    }
  }
  return cells;
}

std::optional<Square> given_in(const lizards::SegmentSkipped& skipped, const Setup& setup) {
  for (const Square cell : segment_through(setup.board, skipped.square, skipped.direction)) {
    if (setup.is_given(cell)) return cell;
  }
  return std::nullopt;
}

std::size_t given_count(const Setup& setup) {
  return static_cast<std::size_t>(
      std::ranges::count_if(setup.given, [&](Square cell) { return setup.board.contains(cell); }));
}

std::string why_stuck(const lizards::DeadEnd& dead_end, bool textbook) {
  const std::string to_go = tally(dead_end.needed, "lizard") + " to go, but ";
  const std::string name = segment_name(dead_end.direction);
  const std::string segments =
      dead_end.room == 0 ? "no " + name : "only " + tally(dead_end.room, name);
  if (dead_end.limit == Limit::SegmentsLeft) return "Dead end: " + to_go + segments + " left.";
  if (dead_end.limit == Limit::Relaxation) {
    return fmt::format("Pruned by linear programming: {}the cells worth trying hold {}.", to_go,
                       dead_end.room == 0 ? "none" : "at most " + grouped(dead_end.room));
  }
  if (!textbook) return "Pruned: " + to_go + segments + " with an open cell.";
  if (dead_end.direction == lizards::kRow) {
    return "Pruned by forward checking: " + to_go + segments + " left with a safe cell.";
  }
  return "Pruned by the bound: " + to_go + segments +
         " with a safe cell in the row segments that are left.";
}

Odds odds_of(const lizards::MoveTried& move) {
  constexpr int kMostDigits = 10;
  if (move.chance == 1) return {"1", ""};
  if (!move.roll) {
    if (move.chance < 1e-9) return {"under 1 in a billion", ""};
    return {"1 in " + grouped(static_cast<std::uint64_t>(std::llround(1 / move.chance))), ""};
  }
  for (int digits = 3;; ++digits) {
    Odds odds{fmt::format("{:.{}f}", move.chance, digits),
              fmt::format("{:.{}f}", *move.roll, digits)};
    const bool alike = odds.chance == odds.roll && move.chance != *move.roll;
    const bool vanishes = move.chance > 0 && move.chance < std::pow(0.1, digits);
    if ((!alike && !vanishes) || digits == kMostDigits) return odds;
  }
}

std::string as_temperature(double temperature) {
  return fmt::format("{:.3g}", temperature);
}

}  // namespace sightline::web::lizards_page
