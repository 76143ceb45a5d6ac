#pragma once

// Which vertices are worth a probe. The shares give a first guess. As with pseudo-costs (Benichou
// and others, 1971), each cell's past probes then correct it: a cell that moved the bound more than
// was guessed tends to do so all over the tree.

#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

class Candidates {
 public:
  struct Candidate {
    Vertex vertex;
    int guess;               ///< Like all the scores here, a logarithm.
    std::int64_t score = 1;  ///< For `learn`: how well the probe did. Not a logarithm.
  };

  /// As many as the lanes can probe.
  std::vector<Candidate> choose(const Subproblem& problem);
  void learn(const Subproblem& problem, std::span<const Candidate> probed);

 private:
  struct Record {
    std::int16_t merit = 0;  ///< By how much it beat its guess, beside the others of its nodes.
    std::int16_t probes = 0;
  };
  Record& record_of(Square cell);

  std::vector<Record> records_;
};

}  // namespace sightline::lizards
