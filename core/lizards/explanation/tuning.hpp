#pragma once

// The constants of the search for a short proof. All count work, so a task always gets the same
// one.

#include <array>
#include <cstddef>
#include <cstdint>

namespace sightline::lizards::tuning::explanation {

/// So many cases are easier to follow than fractions...
inline constexpr std::uint32_t kFewCases = 12;
/// ...and so many are still easier than the prover's proof.
inline constexpr std::uint32_t kMostCases = 100;
inline constexpr int kLargestDenominator = 4;

/// For one cover of the whole nursery, by the cell.
inline constexpr int kSwapsForLines = 2;
inline constexpr int kSwapsForGroups = 20;
inline constexpr int kSwapsForFractions = 400;
inline constexpr int kSwapsAtATime = 20;

/// The search for cases looks at so many near covers of each question, and keeps the best.
inline constexpr int kSwapsForTheRoot = 10'000;
inline constexpr int kSwapsForACase = 600;
inline constexpr std::size_t kCoversOfTheRoot = 300;
inline constexpr std::size_t kCoversOfACase = 40;
/// Estimates are in these parts of a case.
inline constexpr std::uint32_t kWholeCase = 8;
/// In each pass, what a question that has not been looked at is guessed to cost beyond one case,
/// for each cell that its parent's best cover misses.
inline constexpr std::array<std::uint32_t, 4> kGloom{8, 3, 1, 0};
/// A pass ends when its estimate is over this.
inline constexpr std::uint32_t kHopelessCases = 4 * kMostCases;
inline constexpr std::int64_t kWorkForCases = 200'000'000;
/// A last try at each case, for lines in place of groups and for one cover in place of cases.
inline constexpr int kSwapsToSimplify = 300;

/// Beyond the first, only whole lines are counted. Beyond the second, nothing is.
inline constexpr int kLargestSideForTheProver = 200;
inline constexpr int kLargestSide = 2000;
/// A longer proof by the prover is measured, but not kept.
inline constexpr std::size_t kMostBytesKept = std::size_t{8} << 20;
inline constexpr std::int64_t kWorkForTheProver = 8'000'000'000;

/// What goes unnoticed beside the start of a process, or the drawing of a frame.
inline constexpr std::int64_t kWorkAtOnce = 50'000;
inline constexpr int kLargestSideAtOnce = 50;

}  // namespace sightline::lizards::tuning::explanation
