#pragma once

// Draws the part of a tree that fits on screen, with a button for each node. Tab reaches one of
// them, and the arrow keys the rest.

#include <cstddef>
#include <optional>
#include <string_view>

#include "web/model/layout/tree.hpp"

namespace sightline::web {

/// How many nodes fit in the panel's width and in `height`, given the longest label.
TreeRoom tree_room(float height, std::string_view longest_label);

/// Draws the tree, always `tree.room.rows` rows tall. Returns the index in `tree.items` of the node
/// that the user chose, by mouse, finger or keyboard.
std::optional<std::size_t> tree_view(std::string_view name, const FoldedTree& tree);

/// Draws one entry of the legend for the nodes' shapes. Entries flow in lines, from the one that is
/// `first`.
void tree_key(const FoldedTree::Item& example, std::string_view meaning, bool first = false);

}  // namespace sightline::web
