#include "web/model/nursery/narration.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

using namespace std::string_view_literals;

// Each listing ends with its lines for success and for failure.

enum BfsLine : std::uint8_t { BfsStart, BfsTake, BfsQueue, BfsNextLevel };
constexpr std::array kBfs{"level = [the empty board]"sv,
                          "for each board in the level:"sv,
                          "    queue it with each next safe lizard"sv,
                          "the queue is the new level; repeat"sv,
                          "a level has p lizards: OK"sv,
                          "a level is empty: FAIL"sv};

enum DfsLine : std::uint8_t { DfsStart, DfsTurnBack, DfsEachCell, DfsPlace, DfsLift, DfsSkip };
constexpr std::array kDfs{"search(segment):"sv,
                          "    if too few segments remain: return"sv,
                          "    for each safe cell in the segment:"sv,
                          "        place a lizard; search(next)"sv,
                          "        take the lizard back"sv,
                          "    leave it empty; search(next)"sv,
                          "p lizards are placed: OK"sv,
                          "nothing is left to try: FAIL"sv};

enum SaLine : std::uint8_t { SaStart, SaPick, SaNoWorse, SaGamble, SaStay, SaReheat };
constexpr std::array kAnnealing{"scatter p lizards at random"sv,
                                "repeat: pick a lizard and an empty cell"sv,
                                "    if it is no worse there: move"sv,
                                "    else, with chance e^(−Δ/T): move"sv,
                                "    else: stay"sv,
                                "    lower T; once cold, heat up again"sv,
                                "no two lizards clash: OK"sv,
                                "there are too few cells: FAIL"sv};

std::string chance_of(const lizards::MoveTried& move) {
  const double percent = 100 * std::exp(-move.worsening / move.temperature);
  if (percent < 0.1) return "under 0.1 %";
  return fmt::format("{:.{}f} %", percent, percent < 10 ? 1 : 0);
}

struct Narrator {
  const Moment* moment;
  const Setup* setup;

  Narration opening() const {
    switch (setup->algorithm) {
      case Algorithm::Bfs:
        return {
            "BFS starts from the empty board, and tries every way to add one lizard before it adds "
            "another.",
            BfsStart};
      case Algorithm::Dfs:
        return {
            "DFS adds a lizard at a time, and backs up when stuck. Trees cut lines into segments, "
            "and each holds one lizard at most.",
            DfsStart};
      case Algorithm::Annealing: break;
    }
    return {setup->textbook ? "SA scatters the lizards, then moves them about until none clash. "
                              "While it is hot, it also takes moves that are worse."
                            : "SA keeps the board safe: a new lizard evicts those that see it. "
                              "While it is hot, it also takes moves that lose lizards.",
            SaStart};
  }

  Narration conclusion() const {
    const std::size_t lines = pseudocode(setup->algorithm).size();
    const std::string reason = as_sentence(moment->outcome.reason);
    if (moment->outcome.status == lizards::Status::Solved) return {"Done. " + reason, lines - 2};
    if (moment->outcome.status == lizards::Status::Impossible)
      return {"Impossible. " + reason, lines - 1};
    return {"Gave up. " + reason, lines};
  }

  Narration operator()(const lizards::Placed& step) const {
    const std::string why =
        step.choices <= 1 ? "the only safe cell left to try in its segment"
                          : fmt::format("the {} of {} safe cells left to try in its segment",
                                        setup->textbook ? "first" : "most promising", step.choices);
    return {
        fmt::format("Lizard {} goes on {}, {}.", grouped(step.depth), to_string(step.square), why),
        DfsPlace};
  }

  Narration operator()(const lizards::SegmentSkipped& step) const {
    return {fmt::format("The segment through {} has no safe cell left to try, so it stays empty.",
                        to_string(step.square)),
            DfsSkip};
  }

  Narration operator()(const lizards::DeadEnd& step) const {
    return {fmt::format("Dead end: {} to go, but what remains can hold {}.",
                        tally(step.needed, "lizard"),
                        step.room == 0 ? "none" : "at most " + grouped(step.room)),
            DfsTurnBack};
  }

  Narration operator()(const lizards::Lifted& step) const {
    return {fmt::format("Nothing works with a lizard on {}, so it is taken back.",
                        to_string(step.square)),
            DfsLift};
  }

  Narration operator()(const lizards::Restarted& step) const {
    return {
        fmt::format(
            fmt::runtime(
                setup->algorithm == Algorithm::Dfs
                    ? "This is taking long, so attempt {} clears the board and tries another order."
                    : "It has cooled without success, so attempt {} heats up again."),
            step.attempt),
        SaReheat};
  }

  Narration operator()(const lizards::Expanded& step) const {
    const auto& levels = moment->outcome.statistics.levels;
    const std::string board = fmt::format(
        "Board {}{} in level {}", grouped(step.index + 1),
        step.level < levels.size() ? " of " + grouped(levels[step.level]) : "", step.level);
    if (step.children == 0)
      return {board + " has no next lizard worth trying, so it is dropped.", BfsTake};
    return {fmt::format("{} can take its next lizard in {}, which join{} the queue.", board,
                        tally(step.children, "way"), step.children == 1 ? "s" : ""),
            BfsQueue};
  }

  Narration operator()(const lizards::LevelBuilt& step) const {
    std::string sentence =
        fmt::format("The last level is used up, so level {} is complete: {} with {}.", step.level,
                    tally(step.size, "board"), tally(step.level, "lizard"));
    if (step.dropped > 0)
      sentence += fmt::format(" Another {} did not fit its width.", grouped(step.dropped));
    return {sentence, BfsNextLevel};
  }

  Narration operator()(const lizards::Widened& step) const {
    return {fmt::format("It ran dry after dropping boards, which proves nothing, so it starts "
                        "again with room for {} a level.",
                        grouped(step.width)),
            BfsStart};
  }

  Narration operator()(const lizards::MoveTried& move) const {
    const std::string proposal = setup->textbook ? describe_move(move) : describe_eviction(move);
    if (move.worsening <= 0 && move.accepted) return {proposal + ", so it is taken.", SaNoWorse};
    if (move.worsening <= 0)
      return {proposal + ", but is skipped at random so as not to go in circles.", SaStay};
    return {fmt::format("{}. At this heat its chance is {}, and it is {}.", proposal,
                        chance_of(move), move.accepted ? "taken" : "refused"),
            move.accepted ? SaGamble : SaStay};
  }

  static std::string describe_move(const lizards::MoveTried& move) {
    const int change = std::abs(move.worsening);
    const std::string effect =
        change == 0 ? "is no worse"
                    : fmt::format("{} {} clash{}", move.worsening > 0 ? "adds" : "removes", change,
                                  change == 1 ? "" : "es");
    return fmt::format("Moving {} to {} {}", to_string(move.leaving[0]), to_string(move.square),
                       effect);
  }

  static std::string describe_eviction(const lizards::MoveTried& move) {
    const std::string lizard = "A lizard on " + to_string(move.square);
    if (move.leaving_count == 0) return lizard + " is safe and gains one";
    if (move.leaving_count == 1)
      return lizard + " evicts only " + to_string(move.leaving[0]) + " and loses nothing";
    return fmt::format("{} evicts {} others", lizard, move.leaving_count);
  }
};

}  // namespace

std::span<const std::string_view> pseudocode(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Bfs: return kBfs;
    case Algorithm::Dfs: return kDfs;
    case Algorithm::Annealing: break;
  }
  return kAnnealing;
}

Narration narrate(const Moment& moment, const Setup& setup) {
  const Narrator narrator{&moment, &setup};
  if (moment.ended()) return narrator.conclusion();
  return moment.trace.event ? std::visit(narrator, *moment.trace.event) : narrator.opening();
}

}  // namespace sightline::web::nursery
