#pragma once

// A proof in words, which are the same on the command line and on the page.

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/lizards/proof/explanation.hpp"
#include "core/lizards/proof/proof_tree.hpp"

namespace sightline::lizards {

/// The direction of the line that two or more cells, in reading order, lie along.
std::optional<int> line_through(std::span<const Square> cells);

/// `parts` / `unit` as "5" or "5 1/2", or in decimals if `unit` is over `kLargestDenominator`. It
/// is never rounded up.
std::string as_amount(std::uint64_t parts, std::uint32_t unit);

/// The whole proof in one sentence, for `Explanation::reason`.
std::string reason_for(Explanation::Kind kind, const ProofTree& tree, std::uint32_t wanted);

// Each function from here on returns whole sentences, with their full stops.

/// A few sentences that tell a reader how the proof's cases and groups of cells work.
std::string how_to_read(const ProofTree& tree, const ProofCase& first);
/// The sentences that open a case: what it supposes, and how many lizards are already counted.
/// Empty if there is nothing to say.
std::string opening_of(const ProofTree& tree, std::size_t index, const ProofCase& one);
/// Which cells a group has, and the case's total once it is counted.
std::string group_in_words(const ProofCase& one, std::size_t group);
/// Why the passage may set aside its cell number `index`.
std::string set_aside_in_words(const ProofCase& one, std::size_t index, std::uint32_t wanted);
/// The sentence after the last group: the groups add up to too few, or cells will be set aside.
std::string closing_of(const ProofCase& one, std::uint32_t wanted);
/// The sentence that ends the proof.
std::string conclusion_of(const ProofTree& tree, std::uint32_t wanted);

}  // namespace sightline::lizards
