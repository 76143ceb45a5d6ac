#include "core/lizards/bounds/blossoms.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/base/packed_lists.hpp"
#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

// A vertex's share is its value in the linear relaxation. Shares are in parts of `kUnit`, which is
// one lizard, and so is the waste that `BlossomFinder` defines.

/// The search for blossoms ignores a vertex that holds no more of a lizard than this in the linear
/// relaxation.
constexpr int kLeastPetalShare = kUnit / 32;
/// The search for blossoms ignores a clique that holds no more of a lizard than this in the linear
/// relaxation.
constexpr int kLeastSideShares = kUnit / 2;
/// A blossom has at most this many cliques. Each takes one bit of `Petal::sides`.
constexpr std::size_t kMostSides = 25;
/// A blossom is added only if its waste is less than this, in parts of `kUnit`. The waste is the
/// number of its cliques, less twice the shares of the vertices that lie in two of them.
constexpr int kMostBlossomWaste = kUnit * 3 / 4;
/// A set of cliques stops growing once its waste (see `BlossomFinder`) reaches this, in parts of
/// `kUnit`: it is too far from being a violated blossom.
constexpr int kHopelessWaste = kUnit * 5 / 2;
/// The search does not start from a clique that is already in this many of the blossoms that it has
/// just found.
constexpr int kBlossomsPerSeed = 2;

using Petal = Subproblem::Petal;

/// Finds violated blossoms by growing a set of cliques greedily. The waste of a set is the number
/// of its cliques, less twice the shares of the vertices that lie in two of them. An odd set whose
/// waste is under one lizard is a blossom that the linear relaxation overfills.
class BlossomFinder {
 public:
  BlossomFinder(Subproblem& problem, Budget& budget)
      : problem_(problem), budget_(budget), sides_of_(problem.size()) {
    for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) list_if_full(clique);
    cliques_of_ = transposed(cliques_, problem.size());
    gain_.resize(cliques_.size());
    state_.resize(cliques_.size());
    used_.resize(cliques_.size());
    budget_.spend(2 * std::ssize(problem.members));
  }

  void run() {
    for (std::uint32_t seed = 0; seed < cliques_.size(); ++seed) {
      if (used_[seed] >= kBlossomsPerSeed) continue;
      grow_from(seed);
      if (best_.empty()) continue;
      for (const std::uint32_t clique : best_) ++used_[clique];
      add_best();
    }
  }

 private:
  /// Where a clique stands while a set grows: `Chosen` is in the set, `Near` shares a vertex with a
  /// chosen clique, and `Far` does not.
  enum State : std::uint8_t { Far, Near, Chosen };

  int share(Vertex vertex) const { return problem_.vertices[vertex].share; }

  void list_if_full(std::uint32_t clique) {
    int total = 0;
    for (const Vertex vertex : problem_.members_of(clique)) {
      if (share(vertex) <= kLeastPetalShare) continue;
      cliques_.items.push_back(vertex);
      total += share(vertex);
    }
    if (total > kLeastSideShares && cliques_.items.size() > cliques_.starts.back() + 1) {
      cliques_.end_list();
    } else {
      cliques_.items.resize(cliques_.starts.back());
    }
  }

  /// Adds `clique` to the growing set, and updates every clique's `gain_`: the sum of the shares of
  /// its vertices that lie in exactly one chosen clique.
  void choose(std::uint32_t clique) {
    state_[clique] = Chosen;
    chosen_.push_back(clique);
    for (const Vertex vertex : cliques_[clique]) {
      const std::uint32_t times = ++sides_of_[vertex];
      if (times > 2) continue;
      const int change = times == 1 ? share(vertex) : -share(vertex);
      for (const std::uint32_t other : cliques_of_[vertex]) {
        gain_[other] += change;
        if (state_[other] != Far) continue;
        state_[other] = Near;
        near_.push_back(other);
      }
    }
  }

  void grow_from(std::uint32_t seed) {
    best_.clear();
    int least_waste = kMostBlossomWaste;
    choose(seed);
    for (int waste = kUnit;
         !near_.empty() && chosen_.size() < kMostSides && waste < kHopelessWaste;) {
      budget_.spend(20 + (std::ssize(near_) / 2));
      const auto next = std::ranges::max_element(near_, {}, [&](auto one) { return gain_[one]; });
      const std::uint32_t clique = *next;
      *next = near_.back();
      near_.pop_back();
      waste += kUnit - (2 * gain_[clique]);
      choose(clique);
      if (chosen_.size() % 2 == 0 || chosen_.size() < 5 || waste >= least_waste) continue;
      least_waste = waste;
      best_ = chosen_;
    }
    for (const std::uint32_t clique : chosen_) {
      for (const Vertex vertex : cliques_[clique]) sides_of_[vertex] = 0;
      near_.push_back(clique);
    }
    for (const std::uint32_t clique : near_) {
      gain_[clique] = 0;
      state_[clique] = Far;
    }
    near_.clear();
    chosen_.clear();
  }

  void add_best() {
    petals_.clear();
    sides_.resize(best_.size());
    for (std::size_t side = 0; side < best_.size(); ++side) {
      sides_[side].clear();
      for (const Vertex vertex : cliques_[best_[side]]) note_side(vertex, side);
    }
    take_petals();
    std::uint64_t fingerprint = 0;
    for (const Petal& petal : petals_) fingerprint += scramble(petal.vertex + 1);
    if (std::ranges::find(known_, fingerprint) != known_.end()) return;
    known_.push_back(fingerprint);

    // Add every vertex that fits, or the relaxation would move its shares to those left out.
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      if (sides_[side].empty()) continue;
      budget_.spend(2 * problem_.degree(sides_[side].front()));
      problem_.for_each_neighbour(sides_[side].front(), [&](Vertex vertex) {
        if (fits(vertex, side)) note_side(vertex, side);
      });
    }
    // Forget the vertices that are in the blossom already, so that none is added twice.
    for (const Petal& petal : petals_) sides_of_[petal.vertex] = 0;
    take_petals();
    std::ranges::sort(petals_, {}, &Petal::vertex);
    if (petals_.size() > 1) problem_.add_blossom(petals_, 0);
  }

  bool fits(Vertex vertex, std::size_t side) const {
    return std::ranges::all_of(sides_[side],
                               [&](Vertex one) { return problem_.sees(vertex, one); });
  }

  void note_side(Vertex vertex, std::size_t side) {
    if (sides_of_[vertex] == 0) noted_.push_back(vertex);
    sides_of_[vertex] |= 1U << side;
  }

  /// Adds to the blossom each vertex of `noted_` that can join two of its cliques, by seeing all
  /// the vertices that those two have so far.
  void take_petals() {
    for (const Vertex vertex : noted_) {
      std::uint32_t left = std::exchange(sides_of_[vertex], 0);
      if (std::popcount(left) < 2) continue;
      std::uint32_t pair = 0;
      for (; left != 0 && std::popcount(pair) < 2; left &= left - 1) {
        if (fits(vertex, std::countr_zero(left))) pair |= left & (0 - left);
      }
      if (std::popcount(pair) < 2) continue;
      petals_.push_back({vertex, pair});
      for (; pair != 0; pair &= pair - 1) sides_[std::countr_zero(pair)].push_back(vertex);
    }
    noted_.clear();
  }

  Subproblem& problem_;
  Budget& budget_;
  /// The cliques that may be used in a blossom, each as a list of its vertices whose share is over
  /// `kLeastPetalShare`.
  PackedLists cliques_;
  PackedLists cliques_of_;
  std::vector<int> gain_;
  std::vector<State> state_;
  std::vector<int> used_;
  /// For each vertex: how many chosen cliques hold it, while `grow_from` runs; and a bit for each
  /// clique of `best_` that holds it, while `add_best` runs.
  std::vector<std::uint32_t> sides_of_;
  std::vector<std::uint32_t> chosen_;
  std::vector<std::uint32_t> near_;
  std::vector<std::uint32_t> best_;
  std::vector<Vertex> noted_;
  std::vector<Petal> petals_;
  std::vector<std::vector<Vertex>> sides_;
  std::vector<std::uint64_t> known_;
};

}  // namespace

void renew_blossoms(Subproblem& problem, Budget& budget) {
  const std::vector<Petal> petals = std::exchange(problem.petals, {});
  for (const auto& [begin, end, weight, capacity] : std::exchange(problem.blossoms, {})) {
    if (weight > 0) problem.add_blossom(std::span(petals).subspan(begin, end - begin), weight);
  }
  BlossomFinder(problem, budget).run();
}

}  // namespace sightline::lizards
