#pragma once

// Looks for a proof of few cases, with whole groups in each.
//
// If there is room for k, and k groups cover all but a few cells, then those cells are the cases: a
// lizard on the first, or on the second, or on none (Balas and Yu, 1986). Each case with a lizard
// is a smaller question of the same kind. A question has many such near covers, and which leads to
// the fewest cases shows only further down. That is an AND/OR graph, which AO* searches (Nilsson,
// 1980). It starts with pessimistic guesses for the questions that it has not looked at, so as to
// finish some proof soon, and goes through again with more hopeful ones.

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

/// A proof in whole groups. Either a lizard stands on one of the `cells`, and each of those has its
/// own argument in `cases`; or none does, and then the `groups` cover the other open cells.
struct Argument {
  std::vector<std::uint32_t> cells;
  std::vector<Argument> cases;
  CliqueList groups;
};

/// Writes a cover of `open`, and its `end`. A group weighs 1 / `unit` each time that it is listed.
void write_cover(const ProofGraph& graph, CliqueList groups, const CellSet& open, int unit,
                 ProofText& steps);

/// Writes why no more than `room` lizards fit on `open`, in the plainest groups that it finds.
/// Returns the number of cases, which may be fewer than the argument has.
std::uint32_t write_argument(const ProofGraph& graph, const Argument& argument, CellSet open,
                             std::uint32_t room, ProofText& steps, Budget& budget);

class CaseSearch {
 public:
  /// To show that no more than `room` lizards fit on `open`. The graph must outlive the search.
  CaseSearch(const ProofGraph& graph, const CellSet& open, std::uint32_t room);
  CaseSearch(const CaseSearch&) = delete;
  CaseSearch& operator=(const CaseSearch&) = delete;

  void step(Budget& budget);
  /// True if going on would find no shorter argument.
  bool finished() const;

  /// The number of cases in the shortest argument so far, or `kNoArgument`.
  std::uint32_t cases() const { return questions_.front().cases; }
  Argument argument() const { return argument_for(questions_.front()); }

  static constexpr std::uint32_t kNoArgument = 1'000'000;

 private:
  struct Question;
  /// As many cliques as a question has room for, and the cells that they leave uncovered.
  struct NearCover {
    std::vector<std::uint16_t> missed;  ///< In reading order.
    std::vector<std::uint32_t> groups;  ///< Indices into the question's maximal cliques.
    std::vector<Question*> cases{};     ///< One for each cell that is missed.
  };
  /// Is there room for no more than `room` lizards on `open`?
  struct Question {
    CellSet open;
    std::uint32_t room = 0;
    std::vector<NearCover> covers{};  ///< Empty until it is looked at.
    /// How many cases it is expected to need, in parts of `kWholeCase`, if it uses the cover at
    /// index `promising`.
    std::uint32_t estimate = 0;
    std::uint32_t promising = 0;
    bool settled = false;  ///< All the questions under that cover have been looked at.
    /// The cases of its shortest whole argument, which uses the cover at index `shortest`.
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
