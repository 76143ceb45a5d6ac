#pragma once

// Looks for a proof by cases that is short enough for a person to read. It rests on cliques, here
// also called groups: cells that all see each other, and so hold one lizard at most.
//
// To show that at most k lizards fit, it looks for k cliques that cover all but a few cells: a near
// cover. The cells left over give the cases: a lizard on the first of them, or on the second, and
// so on, or on none (Balas and Yu, 1986). With none, the cliques prove the claim. Each case with a
// lizard is a smaller question of the same kind, with k - 1. A question has many near covers, and
// which leads to the fewest cases shows only further down. That is an AND/OR graph, which AO*
// searches (Nilsson, 1980). The first pass makes pessimistic guesses for the questions that it has
// not looked at, so as to finish some proof soon, and later passes make more hopeful ones.

#include <cstdint>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "core/lizards/board/sight_graph.hpp"
#include "core/lizards/proof/cover_search.hpp"
#include "core/lizards/proof/proof_text.hpp"

namespace sightline::lizards {

/// A proof with more cases than this is no easier to follow than the prover's.
inline constexpr std::uint32_t kMostCases = 100;

/// A proof by cases. Either a lizard stands on one of the `cells`, and each of those has its own
/// argument in `cases`; or none does, and then the cliques in `groups` cover the other open cells.
struct Argument {
  std::vector<std::uint32_t> cells;
  std::vector<Argument> cases;
  CliqueList groups;
};

/// Writes to `steps` a `cover` step, in which `groups` cover the `open` cells, and then an `end`
/// step. A group weighs 1 / `unit` for each time that it is listed.
void write_cover(const ProofGraph& graph, CliqueList groups, const CellSet& open, int unit,
                 ProofText& steps);

/// Writes why no more than `room` lizards fit on `open`, in the plainest groups that it finds.
/// Returns the number of cases, which may be fewer than the argument has.
std::uint32_t write_argument(const ProofGraph& graph, const Argument& argument, CellSet open,
                             std::uint32_t room, ProofText& steps, Budget& budget);

class CaseSearch {
 public:
  /// Prepares to show that no more than `room` lizards fit on `open`. The graph must outlive the
  /// search.
  CaseSearch(const ProofGraph& graph, const CellSet& open, std::uint32_t room);
  CaseSearch(const CaseSearch&) = delete;
  CaseSearch& operator=(const CaseSearch&) = delete;

  void step(Budget& budget);
  /// True once there is no point in going on: the argument has at most two cases, or the search has
  /// found that more lizards fit, or it has made all its passes. There may then be no argument, and
  /// a shorter one may exist.
  bool finished() const;

  /// The number of cases in the shortest argument so far, or `kNoArgument`.
  std::uint32_t cases() const { return questions_.front().cases; }
  Argument argument() const { return argument_for(questions_.front()); }

  /// What `cases()` returns while no proof has been found. It is larger than any real number of
  /// cases, so that every proof compares as shorter.
  static constexpr std::uint32_t kNoArgument = 1'000'000;

 private:
  struct Question;
  /// As many cliques as the question allows lizards, and the open cells that they leave uncovered.
  struct NearCover {
    /// The open cells that no chosen clique covers, in reading order.
    std::vector<std::uint16_t> missed;
    std::vector<std::uint32_t> groups;  ///< Indices into the question's maximal cliques.
    /// For each cell of `missed`, the question that is left once a lizard stands there.
    std::vector<Question*> cases{};
  };
  /// A claim to prove: no more than `room` lizards fit on the cells of `open`.
  struct Question {
    CellSet open;
    std::uint32_t room = 0;
    /// The near covers found for this question. Empty until `expand` is called on it.
    std::vector<NearCover> covers{};
    /// How many cases this question is expected to need, in parts of `kWholeCase`, if it uses
    /// `covers[promising]`.
    std::uint32_t estimate = 0;
    std::uint32_t promising = 0;
    /// True once every question under `covers[promising]` has been expanded.
    bool settled = false;
    /// The number of cases in this question's shortest complete proof, which uses
    /// `covers[shortest]`.
    std::uint32_t cases = kNoArgument;
    std::uint32_t shortest = 0;
  };

  void descend(Question& question, Budget& budget);
  void expand(Question& question, Budget& budget);
  void revise(Question& question, Budget& budget) const;
  void begin_next_pass(Budget& budget);
  Question& question_of(const CellSet& open, std::uint32_t room);
  Argument argument_for(const Question& question) const;

  const ProofGraph* graph_;
  std::deque<Question> questions_;
  std::map<std::pair<std::uint32_t, CellSet>, Question*> by_room_;
  std::size_t pass_ = 0;
  bool untrue_ = false;  ///< The search has come upon a placement, so there is no proof.
};

}  // namespace sightline::lizards
