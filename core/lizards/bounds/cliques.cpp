#include "core/lizards/bounds/cliques.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

// A vertex's share is its value in the linear relaxation, in parts of `kUnit`, which is one lizard.

/// A clique is sought only around a vertex with a larger share than this. A clique that is not on
/// one line has five cells at most, so an overfull one has such a vertex.
constexpr int kLeastSeedShare = kUnit / 5;
/// A vertex that holds no more of a lizard than this in the linear relaxation is not tried as a
/// member of a new clique.
constexpr int kLeastMemberShare = kUnit / 32;
/// A clique is added as a cut only if the linear relaxation puts more than this in it: a little
/// over one lizard.
constexpr int kViolatedShares = kUnit + (kUnit / 25);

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
    int most = kViolatedShares;
    best_.clear();
    for (std::size_t second = 0; second < around_.size(); ++second) {
      if (share(seed) + (kDirections * share(around_[second])) <= most) break;
      budget_.spend(std::ssize(around_));
      group_.assign({seed, around_[second]});
      const int total = grow(second + 1);
      if (total > most) {
        most = total;
        best_ = group_;
      }
    }
    if (best_.empty()) return false;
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
  auto rank(Vertex vertex) const { return (std::int64_t{kUnit - share(vertex)} << 32) + vertex; }

  bool sees_all(Vertex vertex, std::span<const Vertex> group) const {
    return std::ranges::all_of(group, [&](Vertex other) { return problem_.sees(vertex, other); });
  }

  void list_lighter_neighbours(Vertex seed) {
    around_.clear();
    problem_.for_each_neighbour(seed, [&](Vertex vertex) {
      if (share(vertex) > kLeastMemberShare && rank(vertex) > rank(seed)) around_.push_back(vertex);
    });
    std::ranges::sort(around_, {}, [&](Vertex vertex) { return rank(vertex); });
    budget_.spend(problem_.degree(seed) + (4 * std::ssize(around_)));
  }

  bool in_line_with_pair(Vertex vertex) const {
    for (int direction = 0; direction < kDirections; ++direction) {
      const std::uint32_t line = problem_.vertices[vertex].lines[direction];
      if (line == problem_.vertices[group_[0]].lines[direction]) {
        return line == problem_.vertices[group_[1]].lines[direction];
      }
    }
    return false;
  }

  /// Adds to the two vertices in `group_` each neighbour from index `from` on that sees them all.
  /// Returns the sum of their shares, or 0 if they all lie in one segment.
  int grow(std::size_t from) {
    int total = share(group_[0]) + share(group_[1]);
    bool straight = true;
    for (const Vertex vertex : std::span(around_).subspan(from)) {
      if (!sees_all(vertex, std::span(group_).subspan(1))) continue;
      straight = straight && in_line_with_pair(vertex);
      group_.push_back(vertex);
      total += share(vertex);
    }
    return straight ? 0 : total;
  }

  Subproblem& problem_;
  Budget& budget_;
  std::vector<std::uint64_t> known_;
  std::vector<Vertex> around_;
  std::vector<Vertex> group_;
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
