#include "core/lizards/search/proof/branching.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <optional>
#include <utility>

#include "core/lizards/search/bounds/cliques.hpp"
#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

namespace {

/// One vertex, with a lizard in one lane and without in another.
struct Probe {
  Vertex vertex;
  int with;
  int without;
};

/// One node: its probes, and what follows from their bounds.
class Node {
 public:
  Node(Subproblem problem, int lizards, Relaxation& relaxation, Candidates& candidates,
       ProofSteps* proof)
      : problem_(std::move(problem)),
        lizards_(lizards),
        relaxation_(relaxation),
        candidates_(candidates),
        proof_(proof) {}

  std::vector<Branch> branches(Budget& budget) {
    add_overfull_cliques(problem_, budget);
    load_probes(budget);
    for (int round = 0; round < kProbeRounds; ++round) {
      relaxation_.improve(kStepsPerProbeRound, budget);
      for (const Probe& probe : probes_) {
        if (is_feasible(probe.with) || is_feasible(probe.without)) continue;
        write_assumption(probe, probe.with);
        write_dead_end(probe.with);
        write_dead_end(probe.without);
        return {};
      }
    }
    const Probe probe = strongest_probe();
    std::vector<Branch> branches;
    if (std::optional<Branch> only = fix_by_probing()) {
      branches.push_back(std::move(*only));
      return branches;
    }
    int worse = probe.with;
    int better = probe.without;
    if (relaxation_.bound(worse) > relaxation_.bound(better)) std::swap(worse, better);
    write_assumption(probe, better);
    for (const int lane : {worse, better}) {
      relaxation_.store(lane, problem_);
      Branch side{problem_, relaxation_.fix_by_reduced_cost(lane, problem_, lizards_), {}};
      if (proof_ != nullptr) write_fixing(side.opening_steps, probe, lane, all_open(), side.open);
      branches.push_back(std::move(side));
    }
    return branches;
  }

 private:
  bool is_feasible(int lane) const { return relaxation_.allows(lane, lizards_); }
  OpenVertices all_open() const { return OpenVertices(problem_.size(), 1); }

  void load_probes(Budget& budget) {
    relaxation_.load(problem_, budget);
    int lane = 0;
    probed_ = candidates_.choose(problem_);
    for (const Candidates::Candidate& candidate : probed_) {
      const Vertex vertex = candidate.vertex;
      assert(problem_.degree(vertex) > 0 && "both sides must close a vertex, or the search loops");
      probes_.push_back({vertex, lane, lane + 1});
      relaxation_.take(lane++, problem_, vertex);
      relaxation_.close(lane++, vertex);
    }
  }

  /// What is left when every probe with an infeasible side goes the other way, if there is one.
  std::optional<Branch> fix_by_probing() {
    OpenVertices open = all_open();
    int tightest = -1;
    for (const Probe& probe : probes_) {
      if (is_feasible(probe.with) && is_feasible(probe.without)) continue;
      const int lane = is_feasible(probe.with) ? probe.with : probe.without;
      OpenVertices left = relaxation_.fix_by_reduced_cost(lane, problem_, lizards_);
      std::ranges::transform(left, open, left.begin(), std::bit_and<std::uint8_t>{});
      if (proof_ != nullptr && left != open) {
        const int infeasible = probe.with + probe.without - lane;
        write_assumption(probe, infeasible);
        write_dead_end(infeasible);
        write_fixing(*proof_, probe, lane, std::move(open), left);
      }
      open = std::move(left);
      if (tightest < 0 || relaxation_.bound(lane) < relaxation_.bound(tightest)) tightest = lane;
    }
    if (tightest < 0) return std::nullopt;
    relaxation_.store(tightest, problem_);
    return Branch{std::move(problem_), std::move(open), {}};
  }

  /// By the product of the falls in the two bounds (Achterberg, 2007).
  Probe strongest_probe() {
    std::int64_t highest = 0;
    for (const Probe& probe : probes_) {
      highest =
          std::max({highest, relaxation_.bound(probe.with), relaxation_.bound(probe.without)});
    }
    const auto fall = [&](int lane) { return kLeastFall + highest - relaxation_.bound(lane); };
    for (std::size_t index = 0; index < probes_.size(); ++index) {
      probed_[index].score = fall(probes_[index].with) * fall(probes_[index].without);
    }
    candidates_.learn(problem_, probed_);
    return probes_[std::ranges::max_element(probed_, {}, &Candidates::Candidate::score) -
                   probed_.begin()];
  }

  void write_assumption(const Probe& probe, int lane) {
    if (proof_ != nullptr) proof_->assume(problem_.vertices[probe.vertex].cell, lane == probe.with);
  }

  void write_dead_end(int lane) {
    assert(!is_feasible(lane));
    if (proof_ == nullptr) return;
    relaxation_.store(lane, problem_);
    proof_->cover(problem_);
    proof_->end();
  }

  /// Justifies the vertices that close from `before` to `after`, once the lane's side is assumed.
  void write_fixing(ProofSteps& steps, const Probe& probe, int lane, OpenVertices before,
                    const OpenVertices& after) {
    if (lane == probe.with) {
      problem_.for_each_neighbour(probe.vertex, [&](Vertex seen) { before[seen] = 0; });
    } else {
      before[probe.vertex] = 0;
    }
    assert(std::ranges::equal(before, after, std::greater_equal{}) && "no step opens a vertex");
    if (before == after) return;
    relaxation_.store(lane, problem_);
    steps.cover(problem_);
    steps.fix(problem_, before, after);
  }

  Subproblem problem_;
  int lizards_;
  Relaxation& relaxation_;
  Candidates& candidates_;
  ProofSteps* proof_;
  std::vector<Candidates::Candidate> probed_;
  std::vector<Probe> probes_;
};

}  // namespace

std::vector<Branch> Brancher::branch(Subproblem problem, int lizards, Budget& budget,
                                     ProofSteps* proof) {
  if (!std::exchange(started_, true) &&
      problem.bound() < (std::int64_t{lizards} * kUnit) + kFlatSpare) {
    relaxation_.spread_weights();
  }
  return Node(std::move(problem), lizards, relaxation_, candidates_, proof).branches(budget);
}

}  // namespace sightline::lizards
