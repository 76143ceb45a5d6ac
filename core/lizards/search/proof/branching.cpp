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

/// Vertices with a large share, among neighbours about which the relaxation is undecided: settling
/// those moves the bound most.
std::vector<Vertex> choose_vertices(const Subproblem& problem) {
  const auto doubt_of = [&](Vertex vertex) {
    const int share = problem.vertices[vertex].share;
    return share * (kUnit - share) / kUnit;
  };
  std::vector<std::int32_t> doubt_on(problem.line_count);
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    for (const Vertex vertex : problem.members_of(line)) doubt_on[line] += doubt_of(vertex);
  }
  std::vector<std::pair<std::int64_t, Vertex>> ranked(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    std::int64_t around = 1;
    for (const std::uint32_t line : problem.vertices[vertex].lines) {
      if (problem.is_line(line)) around += doubt_on[line] - doubt_of(vertex);
    }
    ranked[vertex] = {-(problem.vertices[vertex].share + 1) * around, vertex};
  }
  const auto count = std::min<std::ptrdiff_t>(kLanes / 2, std::ssize(ranked));
  std::ranges::partial_sort(ranked, ranked.begin() + count);
  std::vector<Vertex> vertices(count);
  for (int index = 0; index < count; ++index) vertices[index] = ranked[index].second;
  return vertices;
}

/// One node: its probes, and what follows from their bounds.
class Node {
 public:
  Node(Subproblem problem, int lizards, Relaxation& relaxation, ProofSteps* proof)
      : problem_(std::move(problem)), lizards_(lizards), relaxation_(relaxation), proof_(proof) {}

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
    std::vector<Branch> branches;
    if (std::optional<Branch> only = fix_by_probing()) {
      branches.push_back(std::move(*only));
      return branches;
    }
    const Probe probe = strongest_probe();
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
    for (const Vertex vertex : choose_vertices(problem_)) {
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
  Probe strongest_probe() const {
    std::int64_t highest = 0;
    for (const Probe& probe : probes_) {
      highest =
          std::max({highest, relaxation_.bound(probe.with), relaxation_.bound(probe.without)});
    }
    const auto fall = [&](int lane) { return kLeastFall + highest - relaxation_.bound(lane); };
    return *std::ranges::max_element(
        probes_, {}, [&](const Probe& probe) { return fall(probe.with) * fall(probe.without); });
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
  ProofSteps* proof_;
  std::vector<Probe> probes_;
};

}  // namespace

std::vector<Branch> branch(Subproblem problem, int lizards, Relaxation& relaxation, Budget& budget,
                           ProofSteps* proof) {
  return Node(std::move(problem), lizards, relaxation, proof).branches(budget);
}

}  // namespace sightline::lizards
