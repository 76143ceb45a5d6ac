#pragma once

// A proof in words, which are the same on the command line and on the page.

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/lizards/explanation.hpp"
#include "core/lizards/explanation/proof_tree.hpp"

namespace sightline::lizards {

/// The direction of the line that two or more cells, in reading order, lie along.
std::optional<int> line_through(std::span<const Square> cells);

/// "5", "5 1/2", or in decimals if the parts are small. Never rounded up.
std::string as_amount(std::uint64_t parts, std::uint32_t unit);

/// The whole argument of a tree with cases, as `Explanation::reason` has it.
std::string reason_for(Explanation::Kind kind, const ProofTree& tree, std::uint32_t wanted);

// The rest are whole sentences.

/// How to read the cases and groups that follow.
std::string how_to_read(const ProofTree& tree, const ProofCase& first);
/// What a case supposes, and where its count starts. Empty if there is nothing to say.
std::string opening_of(const ProofTree& tree, std::size_t index, const ProofCase& one);
std::string group_in_words(const ProofCase& one, std::size_t group);
/// What its groups come to.
std::string closing_of(const ProofCase& one, std::uint32_t wanted);
/// What all the cases come to.
std::string conclusion_of(const ProofTree& tree, std::uint32_t wanted);

}  // namespace sightline::lizards
