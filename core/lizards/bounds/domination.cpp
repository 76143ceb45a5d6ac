#include "core/lizards/bounds/domination.hpp"

#include <algorithm>
#include <cassert>

namespace sightline::lizards {
namespace {

/// From a cell off a line, the four directions meet that line in three cells at most.
constexpr std::uint32_t kMostSeenOnALine = 3;

class Dominator {
 public:
  Dominator(const Subproblem& problem, OpenVertices& open, Budget& budget)
      : problem_(problem), open_(open), budget_(budget), open_in_(problem.line_count) {
    for (std::uint32_t line = 0; line < problem.line_count; ++line) {
      for (const Vertex vertex : problem.members_of(line)) open_in_[line] += open[vertex];
    }
  }

  void run(std::vector<Domination>* record) {
    OpenVertices stale = open_;
    for (bool again = true; again;) {
      again = false;
      budget_.spend(problem_.size());
      for (Vertex vertex = 0; vertex < problem_.size(); ++vertex) {
        if (stale[vertex] == 0 || open_[vertex] == 0) continue;
        stale[vertex] = 0;
        if (!has_few_neighbours(vertex)) continue;
        list_neighbours(vertex);
        for (const Vertex rival : neighbours_) {
          if (!sees_all_neighbours(rival)) continue;
          assert(open_[vertex] != 0 && open_[rival] != 0);
          if (record != nullptr) {
            record->push_back({problem_.vertices[vertex].cell, problem_.vertices[rival].cell});
          }
          close(rival, stale);
          again = true;
        }
      }
    }
  }

 private:
  /// A quick test of whether `vertex` could dominate a neighbour. That neighbour shares one of the
  /// vertex's segments and must see every open cell of the other three, so those must be short.
  bool has_few_neighbours(Vertex vertex) const {
    int long_lines = 0;
    for (const std::uint32_t line : problem_.vertices[vertex].lines) {
      long_lines += int{problem_.is_line(line) && open_in_[line] > kMostSeenOnALine};
    }
    return long_lines <= 1;
  }

  void list_neighbours(Vertex vertex) {
    neighbours_.clear();
    problem_.for_each_neighbour(vertex, [&](Vertex other) {
      if (open_[other] != 0) neighbours_.push_back(other);
    });
    budget_.spend(4 + (4 * std::ssize(neighbours_)));
  }

  bool sees_all_neighbours(Vertex rival) const {
    return std::ranges::all_of(neighbours_, [&](Vertex other) {
      return problem_.sees(rival, other) || open_[other] == 0;
    });
  }

  void close(Vertex vertex, OpenVertices& stale) {
    open_[vertex] = 0;
    for (const std::uint32_t line : problem_.vertices[vertex].lines) {
      if (problem_.is_line(line)) --open_in_[line];
    }
    problem_.for_each_neighbour(vertex, [&](Vertex other) { stale[other] = 1; });
  }

  const Subproblem& problem_;
  OpenVertices& open_;
  Budget& budget_;
  std::vector<std::uint32_t> open_in_;
  std::vector<Vertex> neighbours_;
};

}  // namespace

void close_dominated(const Subproblem& problem, OpenVertices& open, Budget& budget,
                     std::vector<Domination>* record) {
  Dominator(problem, open, budget).run(record);
}

}  // namespace sightline::lizards
