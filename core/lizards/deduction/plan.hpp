#pragma once

#include <optional>

#include "core/lizards/deduction/deductions.hpp"

namespace sightline::lizards::deduction {

struct Deduction {
  Difficulty difficulty;  ///< Which of the three it is.
  Stretch stretch;        ///< The needy stretch that it starts from.
  CellId supposed = 0;    ///< In a supposition, the cell that is refuted,
  Chain chain{};          ///< and how.
};

/// The first deduction on a short way to the next lizard. Many cells can often be crossed out to no
/// purpose, so a way keeps only the deductions that it cannot do without. It has a supposition only
/// if no way is without one. The position must agree with some placement.
std::optional<Deduction> next_deduction(const Position& position);

}  // namespace sightline::lizards::deduction
