#pragma once

// A folded tree, whose nodes are buttons. Tab reaches one of them, and the arrow keys the rest.

#include <cstddef>
#include <optional>
#include <string_view>

#include "web/model/layout/tree.hpp"

namespace sightline::web {

/// How many nodes fit in the panel's width and in `height`, given the longest label.
TreeRoom tree_room(float height, std::string_view longest_label);

/// Takes the height of all the rows that there is room for. Returns the place in `tree.items` of
/// the node that was chosen, by mouse, finger or keyboard.
std::optional<std::size_t> tree_view(std::string_view name, const FoldedTree& tree);

/// One entry of a key to the shapes. Entries flow in lines, from the one that is `first`.
void tree_key(const FoldedTree::Item& example, std::string_view meaning, bool first = false);

}  // namespace sightline::web
