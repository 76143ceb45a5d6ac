#pragma once

// Reads back a line of a proof as `ProofSteps` writes it. A proof from anywhere else is for
// `lizards-check`, which is more lenient and says what is wrong.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/lizards/search/board/segments.hpp"
#include "core/lizards/search/interface/outcome.hpp"

namespace sightline::lizards {

struct ProofStep {
  std::string_view name;
  std::uint32_t number = 0;
  std::vector<Square> cells{};         ///< None has a tree.
  std::vector<Cover::Group> groups{};  ///< Each is a clique.
};

bool see_each_other(const Segments& segments, Square one, Square other);

/// Removes the first line of `text`, and returns it.
std::string_view take_line(std::string_view& text);

std::optional<ProofStep> read_step(std::string_view line, const Nursery& nursery,
                                   const Segments& segments);

}  // namespace sightline::lizards
