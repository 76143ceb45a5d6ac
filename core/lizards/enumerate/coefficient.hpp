#pragma once

// One coefficient of a product of polynomials, each to some power. For counting, a polynomial has a
// part's number of placements for each number of lizards, and the power is the part's copies.
//
// Only the terms between the wanted one and the nearer end of the product are worked out. So with
// every part full, or nearly, the work is about that of multiplying the answer together.

#include <cstdint>
#include <deque>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/enumerate/bit_board.hpp"

namespace sightline::lizards {

/// The coefficients from the constant term up.
using Polynomial = std::vector<BigCount>;

struct Factor {
  Polynomial terms;  ///< The constant term must not be 0.
  std::uint64_t power = 1;
};

class Coefficient {
 public:
  Coefficient(std::vector<Factor> factors, std::uint64_t degree, std::uint64_t memory_limit_bytes);

  /// Ends as Solved with the `result`, or as Unknown at the memory limit.
  work::Status advance(Budget& budget);
  work::Status status() const { return status_; }
  const BigCount& result() const { return result_; }

 private:
  void raise(Budget& budget);
  void multiply(Budget& budget);
  void finish(Budget& budget);
  BigCount next_term_of_power(Budget& budget);
  void keep(BigCount term, std::uint64_t length);

  /// The factors that are still to be raised to their powers, the next one last. The first is the
  /// longest, whose terms are used as they come and never all kept.
  std::vector<Factor> factors_;
  std::uint64_t degree_;
  std::uint64_t memory_limit_bytes_;
  /// The latest terms of the power of `factors_.back()`, as many as the next one needs.
  std::deque<BigCount> recent_;
  std::uint64_t raised_ = 0;  ///< How many terms of that power have been worked out.
  /// Polynomials that wait to be multiplied together, two from the front at a time.
  std::deque<Polynomial> waiting_{{BigCount(1)}};
  Polynomial building_;  ///< The terms so far of the next polynomial to wait.
  std::uint64_t bytes_ = 0;
  BigCount result_;
  work::Status status_ = work::Status::Running;
};

}  // namespace sightline::lizards
