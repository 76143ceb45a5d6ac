#pragma once

#include <memory>

#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

/// Raises the best placement and lowers the upper bound until they meet. Any fixed lizards must be
/// safe from each other.
class Maximiser {
 public:
  Maximiser(Nursery nursery, const SearchOptions& options);
  Maximiser(Maximiser&& other) noexcept;
  Maximiser& operator=(Maximiser&& other) noexcept;
  ~Maximiser();

  /// True once the maximum is proved.
  bool advance(Budget& budget);

  std::uint32_t lizards() const;
  std::uint32_t upper_bound() const;
  Maximum result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
