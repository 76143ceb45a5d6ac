#include "core/lizards/optimise/branching.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <optional>
#include <utility>

#include "core/base/arithmetic.hpp"
#include "core/lizards/bounds/cliques.hpp"

namespace sightline::lizards {
namespace {

/// Of the eight vertices that a node probes, this many are those that are guessed to lower the
/// bound most. The others are those that hold nearest to half a lizard in the linear relaxation.
constexpr std::size_t kProbesByGuess = 6;
/// A cell's merit, which is how far its probes beat their guesses, is a moving average over about
/// this many probes.
constexpr int kProbesRemembered = 4;
/// When vertices are ranked for probing, this percentage of a cell's `Record::merit`, which comes
/// from its past probes, is added to the guess from the linear relaxation.
constexpr int kMeritPercent = 35;
/// The `Record::merit` of a cell that was never probed, in the units of `logarithm`. It is positive
/// so that every likely cell gets a try.
constexpr std::int16_t kMeritOfUntried = 100;
/// The results of past probes are kept in a square table with this side. Cells of a larger nursery
/// share entries, which does no more harm than a poor guess.
constexpr int kRecordedSide = 64;

/// A node improves the bounds of its probes in this many rounds, and may fail after any of them.
constexpr int kProbeRounds = 3;
/// The steps in each round in which a node improves the bounds of its probes.
constexpr int kStepsPerProbeRound = 16;
/// A probe is scored by the product of how far the adjusted bound falls on its two sides. This is
/// added to each fall, in parts of `kUnit`, so that a side with no fall does not make the product
/// 0.
constexpr int kLeastFall = kUnit / 128;
/// A lane's adjusted bound, which only scores probes, is its bound plus its concentration divided
/// by this. If a direction has just as many segments as there are lizards, every side that does not
/// fail has that number as its bound. But the nearer a side is to failing, the more weight has left
/// those segments and spread over other cliques.
constexpr int kConcentrationDivisor = 16;

/// A vertex that may be branched on, and the two lanes of the relaxation that bound the subproblem
/// with a lizard on it and without one.
struct Probe {
  Vertex vertex;
  int with;
  int without;
};

/// One node of branch and bound. It probes a few vertices, and makes its branches from their
/// bounds.
class Node {
 public:
  Node(Subproblem problem, int lizards, Relaxation& relaxation, Candidates& candidates,
       ProofObserver* observer)
      : problem_(std::move(problem)),
        lizards_(lizards),
        relaxation_(relaxation),
        candidates_(candidates),
        observer_(observer) {}

  std::vector<Branch> branches(Budget& budget) {
    add_overfull_cliques(problem_, budget);
    load_probes(budget);
    for (int round = 0; round < kProbeRounds; ++round) {
      relaxation_.improve(kStepsPerProbeRound, budget);
      for (const Probe& probe : probes_) {
        if (is_feasible(probe.with) || is_feasible(probe.without)) continue;
        tell_of_assumption(probe, probe.with);
        tell_of_dead_end(probe.with);
        tell_of_dead_end(probe.without);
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
    tell_of_assumption(probe, better);
    for (const int lane : {worse, better}) {
      relaxation_.store(lane, problem_);
      Branch side{problem_, relaxation_.fix_by_reduced_cost(lane, problem_, lizards_), {}};
      if (observer_ != nullptr) side.open_before_fixing = on_side(probe, lane, all_open());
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

  /// If any probe has an infeasible side: the branch in which every such probe takes its other
  /// side.
  std::optional<Branch> fix_by_probing() {
    OpenVertices open = all_open();
    int tightest = -1;
    for (const Probe& probe : probes_) {
      if (is_feasible(probe.with) && is_feasible(probe.without)) continue;
      const int lane = is_feasible(probe.with) ? probe.with : probe.without;
      OpenVertices left = relaxation_.fix_by_reduced_cost(lane, problem_, lizards_);
      std::ranges::transform(left, open, left.begin(), std::bit_and<std::uint8_t>{});
      if (observer_ != nullptr && left != open) {
        const int infeasible = probe.with + probe.without - lane;
        tell_of_assumption(probe, infeasible);
        tell_of_dead_end(infeasible);
        relaxation_.store(lane, problem_);
        tell_of_fixing(*observer_, problem_, on_side(probe, lane, std::move(open)), left);
      }
      open = std::move(left);
      if (tightest < 0 || relaxation_.bound(lane) < relaxation_.bound(tightest)) tightest = lane;
    }
    if (tightest < 0) return std::nullopt;
    relaxation_.store(tightest, problem_);
    return Branch{std::move(problem_), std::move(open), {}};
  }

  /// The probe with the largest product of the falls in its two adjusted bounds (Achterberg, 2007).
  Probe strongest_probe() {
    const auto concentrations = relaxation_.concentrations();
    const auto adjusted_bound = [&](int lane) {
      return relaxation_.bound(lane) + (concentrations[lane] / kConcentrationDivisor);
    };
    std::int64_t highest = 0;
    for (const Probe& probe : probes_) {
      highest = std::max({highest, adjusted_bound(probe.with), adjusted_bound(probe.without)});
    }
    const auto fall = [&](int lane) { return kLeastFall + highest - adjusted_bound(lane); };
    for (std::size_t index = 0; index < probes_.size(); ++index) {
      probed_[index].score = fall(probes_[index].with) * fall(probes_[index].without);
    }
    candidates_.learn(problem_, probed_);
    return probes_[std::ranges::max_element(probed_, {}, &Candidates::Candidate::score) -
                   probed_.begin()];
  }

  void tell_of_assumption(const Probe& probe, int lane) {
    if (observer_ != nullptr)
      observer_->assume(problem_.vertices[probe.vertex].cell, lane == probe.with);
  }

  void tell_of_dead_end(int lane) {
    assert(!is_feasible(lane));
    if (observer_ == nullptr) return;
    relaxation_.store(lane, problem_);
    observer_->cover(problem_);
    observer_->end();
  }

  /// The vertices of `open` that stay open in `lane`, which supposes either a lizard on the probe's
  /// vertex or none.
  OpenVertices on_side(const Probe& probe, int lane, OpenVertices open) const {
    if (lane == probe.with) {
      problem_.for_each_neighbour(probe.vertex, [&](Vertex seen) { open[seen] = 0; });
    } else {
      open[probe.vertex] = 0;
    }
    return open;
  }

  Subproblem problem_;
  int lizards_;
  Relaxation& relaxation_;
  Candidates& candidates_;
  ProofObserver* observer_;
  std::vector<Candidates::Candidate> probed_;
  std::vector<Probe> probes_;
};

}  // namespace

Candidates::Record& Candidates::record_of(Square cell) {
  return records_[(cell.row % kRecordedSide * kRecordedSide) + (cell.column % kRecordedSide)];
}

// A vertex's doubt is share * (1 - share), which is largest when it holds half a lizard in the
// relaxation. The guess favours a large share among neighbours with much doubt, and in segments
// that have much weight and few vertices, since those are the likeliest to run dry. That overlooks
// a door between rooms, which has few neighbours, so a few vertices are chosen for their own doubt
// alone.
std::vector<Candidates::Candidate> Candidates::choose(const Subproblem& problem) {
  records_.resize(std::size_t{kRecordedSide} * kRecordedSide, {kMeritOfUntried, 0});
  const auto doubt_of = [&](Vertex vertex) {
    const int share = problem.vertices[vertex].share;
    return share * (kUnit - share) / kUnit;
  };
  std::vector<std::int32_t> doubt_on(problem.line_count);
  std::vector<std::int32_t> urgency_of(problem.line_count);
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    const auto members = problem.members_of(line);
    for (const Vertex vertex : members) doubt_on[line] += doubt_of(vertex);
    urgency_of[line] = 16 * problem.cliques[line].weight / static_cast<int>(members.size());
  }
  std::vector<int> guesses(problem.size());
  std::vector<std::pair<int, Vertex>> by_guess(problem.size());
  std::vector<std::pair<int, Vertex>> by_doubt(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    const Subproblem::VertexData& data = problem.vertices[vertex];
    std::int64_t around = 1;
    std::int64_t urgency = 1;
    for (const std::uint32_t line : data.lines) {
      if (!problem.is_line(line)) continue;
      around += doubt_on[line] - doubt_of(vertex);
      urgency += urgency_of[line];
    }
    guesses[vertex] = logarithm((data.share + 1) * around) + (logarithm(urgency) * 2 / 3);
    const int merit = record_of(data.cell).merit * kMeritPercent / 100;
    by_guess[vertex] = {-guesses[vertex] - merit, vertex};
    by_doubt[vertex] = {-(2 * logarithm(doubt_of(vertex) + 1)) - merit, vertex};
  }

  std::vector<Candidate> chosen;
  const auto fill_up_to = [&](std::size_t count, std::vector<std::pair<int, Vertex>>& ranked) {
    count = std::min(count, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count));
    for (auto next = ranked.begin(); chosen.size() < count; ++next) {
      if (std::ranges::find(chosen, next->second, &Candidate::vertex) != chosen.end()) continue;
      chosen.push_back({next->second, guesses[next->second]});
    }
  };
  fill_up_to(kProbesByGuess, by_guess);
  fill_up_to(kLanes / 2, by_doubt);
  return chosen;
}

void Candidates::learn(const Subproblem& problem, std::span<const Candidate> probed) {
  const auto surprise = [](const Candidate& one) { return logarithm(one.score) - one.guess; };
  int mean = 0;
  for (const Candidate& one : probed) mean += surprise(one);
  mean /= static_cast<int>(probed.size());
  for (const Candidate& one : probed) {
    Record& record = record_of(problem.vertices[one.vertex].cell);
    if (record.probes < kProbesRemembered) ++record.probes;
    const int change = (surprise(one) - mean - record.merit) / record.probes;
    record.merit = static_cast<std::int16_t>(record.merit + change);
  }
}

void tell_of_fixing(ProofObserver& observer, const Subproblem& problem, const OpenVertices& before,
                    const OpenVertices& after) {
  assert(std::ranges::equal(before, after, std::greater_equal{}) && "no step opens a vertex");
  if (before == after) return;
  observer.cover(problem);
  observer.fix(problem, before, after);
}

std::vector<Branch> Brancher::branch(Subproblem problem, int lizards, Budget& budget,
                                     ProofObserver* observer) {
  return Node(std::move(problem), lizards, relaxation_, candidates_, observer).branches(budget);
}

}  // namespace sightline::lizards
