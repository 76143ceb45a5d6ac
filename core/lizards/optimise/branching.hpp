#pragma once

// Strong branching (Applegate, Bixby, Chvatal and Cook, 1995) with probing (Savelsbergh, 1994). The
// size of a proof depends above all on what it branches on. So eight vertices are probed, each with
// a lizard and without, in the sixteen lanes of the relaxation. A probe with one infeasible side
// fixes its vertex, and needs no branch. Otherwise the one that lowers both bounds most is taken.

#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/bounds/relaxation.hpp"
#include "core/lizards/bounds/subproblem.hpp"
#include "core/lizards/optimise/proof_observer.hpp"

namespace sightline::lizards {

/// Chooses the vertices to probe, that is, to bound both with a lizard and without. Their values in
/// the linear relaxation give a first guess. As with pseudo-costs (Benichou and others, 1971), each
/// cell's past probes then correct it: a cell that moved the bound more than was guessed tends to
/// do so all over the tree.
class Candidates {
 public:
  struct Candidate {
    Vertex vertex;
    int guess;  ///< The `logarithm` of the `score` that is expected of it, up to a constant.
    /// How much the probe gained with a lizard on `vertex`, times how much it gained without one.
    /// The caller sets it before `learn`.
    std::int64_t score = 1;
  };

  /// The vertices to probe: eight, since each takes two of the relaxation's sixteen lanes, or all
  /// of them if there are fewer.
  std::vector<Candidate> choose(const Subproblem& problem);
  void learn(const Subproblem& problem, std::span<const Candidate> probed);

 private:
  struct Record {
    /// By how much this cell's probes have done better than was guessed, compared with the other
    /// candidates of the same nodes. It is a moving average, in the units of `logarithm`.
    std::int16_t merit = 0;
    std::int16_t probes = 0;
  };
  Record& record_of(Square cell);

  std::vector<Record> records_;
};

/// A subproblem with some of its vertices closed since it was last compacted.
struct Branch {
  Subproblem problem;
  OpenVertices open;
  /// With an observer: the vertices that were open before reduced-cost fixing gave `open`. A proof
  /// must justify the difference when it comes to this branch.
  OpenVertices open_before_fixing{};
};

/// Tells the observer why the vertices that are open `before` and not `after` were closed, if any
/// were.
void tell_of_fixing(ProofObserver& observer, const Subproblem& problem, const OpenVertices& before,
                    const OpenVertices& after);

/// Chooses the branches at each node of one search, and learns from the nodes before.
class Brancher {
 public:
  /// None, one or two branches, the more hopeful last. If `lizards` lizards fit in `problem`, they
  /// fit in one of the branches, and each branch has closed a vertex. Every vertex of `problem`
  /// must have a neighbour. With an observer, the branches must be refuted from last to first.
  std::vector<Branch> branch(Subproblem problem, int lizards, Budget& budget,
                             ProofObserver* observer = nullptr);

 private:
  Relaxation relaxation_;
  Candidates candidates_;
};

}  // namespace sightline::lizards
