#include "core/lizards/bounds/cliques.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/bit_set.hpp"
#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

// A vertex's share is its value in the linear relaxation, in parts of `kUnit`, which is one lizard.

/// A clique is sought only around a vertex with a larger share than this. An overfull clique may
/// lack such a vertex, but is then seldom worth the search.
constexpr int kLeastSeedShare = kUnit * 7 / 20;
/// A vertex that holds no more of a lizard than this in the linear relaxation is not tried as a
/// member of a new clique.
constexpr int kLeastMemberShare = kUnit / 16;
/// A clique is added as a cut only if the linear relaxation puts more than this in it: a little
/// over one lizard.
constexpr int kViolatedShares = kUnit + (kUnit / 18);

/// A clique is sought among at most this many of a vertex's neighbours, those with the largest
/// shares.
constexpr int kMostAround = 16;

/// A hash by which a clique is recognised. A collision only costs us a clique, which weakens the
/// bound and cannot make it false.
std::uint64_t fingerprint(std::span<const Vertex> group) {
  std::uint64_t sum = 0;
  for (const Vertex vertex : group) sum += scramble(vertex + 1);
  return sum;
}

class CliqueFinder {
 public:
  CliqueFinder(Subproblem& problem, Budget& budget) : problem_(problem), budget_(budget) {
    for (std::uint32_t clique = problem.line_count; clique < problem.cliques.size(); ++clique) {
      known_.push_back(fingerprint(problem.members_of(clique)));
    }
    std::ranges::sort(known_);
  }

  /// Searches greedily for the clique with the largest sum of shares in which no vertex has a
  /// larger share than `seed`. Adds it if it is overfull and new, and returns whether it did.
  bool add_around(Vertex seed) {
    list_lighter_neighbours(seed);
    int most = kViolatedShares - share(seed);
    Word best = 0;
    for (int second = 0; second + 1 < count_ && kDirections * shares_[second] > most; ++second) {
      budget_.spend(count_);
      Word group = 0;
      int total = 0;
      for (Word left = -bit_of(second); left != 0;) {
        const int next = std::countr_zero(left);
        group |= bit_of(next);
        total += shares_[next];
        left &= seen_after(next);
      }
      // A group on one of the seed's own segments is no news.
      if (total <= most || (group & ~on_line_[directions_[second]]) == 0) continue;
      most = total;
      best = group;
    }
    if (best == 0) return false;
    best_.assign({seed});
    for_each_bit(0, best, [&](int index) { best_.push_back(around_[index]); });
    // Make the clique maximal, or the relaxation would move its shares to the vertices left out.
    problem_.for_each_neighbour(seed, [&](Vertex vertex) {
      if (std::ranges::find(best_, vertex) == best_.end() && sees_all(vertex, best_)) {
        best_.push_back(vertex);
      }
    });
    if (std::ranges::binary_search(known_, fingerprint(best_))) return false;
    std::ranges::sort(best_);
    problem_.add_clique(best_);
    return true;
  }

 private:
  int share(Vertex vertex) const { return problem_.vertices[vertex].share; }

  bool sees_all(Vertex vertex, std::span<const Vertex> group) const {
    return std::ranges::all_of(group, [&](Vertex other) { return problem_.sees(vertex, other); });
  }

  /// Lists the neighbours of `seed` whose shares are not larger and yet count, the largest first.
  void list_lighter_neighbours(Vertex seed) {
    // A key has the share, the vertex and the direction, so one comparison sorts by all three.
    const auto key_of = [&](Vertex vertex, int direction) {
      return (static_cast<Word>(kUnit - share(vertex)) << 34) | (Word{vertex} << 2) | direction;
    };
    const Word heaviest = key_of(seed, kDirections - 1);
    const Word lightest = static_cast<Word>(kUnit - kLeastMemberShare) << 34;
    keys_.resize(problem_.degree(seed) + kDirections);
    auto end = keys_.begin();
    for (int direction = 0; direction < kDirections; ++direction) {
      const std::uint32_t line = problem_.vertices[seed].lines[direction];
      if (!problem_.is_line(line)) continue;
      for (const Vertex vertex : problem_.members_of(line)) {
        *end = key_of(vertex, direction);
        end += int{*end > heaviest} & int{*end < lightest};
      }
    }
    std::sort(keys_.begin(), end);
    count_ = static_cast<int>(std::min<std::ptrdiff_t>(end - keys_.begin(), kMostAround));
    on_line_.fill(0);
    for (int index = 0; index < count_; ++index) {
      around_[index] = static_cast<Vertex>(keys_[index] >> 2);
      directions_[index] = static_cast<int>(keys_[index] % kDirections);
      shares_[index] = share(around_[index]);
      on_line_[directions_[index]] |= bit_of(index);
    }
    budget_.spend((std::ssize(keys_) / 2) + (4 * count_));
  }

  /// Those of `around_` after the one at `index` that it sees, as bits.
  Word seen_after(int index) const {
    Word seen = 0;
    for (int other = index + 1; other < count_; ++other) {
      seen |= Word{problem_.sees(around_[index], around_[other])} << other;
    }
    return seen;
  }

  Subproblem& problem_;
  Budget& budget_;
  std::vector<std::uint64_t> known_;
  std::vector<Word> keys_;
  // The seed's lighter neighbours, their shares, and the directions in which they lie.
  int count_ = 0;
  std::array<Vertex, kMostAround> around_{};
  std::array<int, kMostAround> shares_{};
  std::array<int, kMostAround> directions_{};
  std::array<Word, kDirections> on_line_{};  ///< Those in each direction, as bits.
  std::vector<Vertex> best_;
};

}  // namespace

int add_overfull_cliques(Subproblem& problem, Budget& budget) {
  CliqueFinder finder(problem, budget);
  int added = 0;
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    if (problem.vertices[vertex].share > kLeastSeedShare) added += int{finder.add_around(vertex)};
  }
  return added;
}

}  // namespace sightline::lizards
