#pragma once

// Counts, lists and plurals as the sentences of both puzzles spell them.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/base/grid.hpp"

namespace sightline {

/// `noun` if `count` is 1. Otherwise `plural`, or if that is empty, `noun` with an "s".
std::string pluralised(std::uint64_t count, std::string_view noun, std::string_view plural = {});
/// `text` with a capital first letter, which must be a small ASCII one.
std::string capitalised(std::string text);

/// The cells as a list in words: "(1,2), (1,3) and (1,5)", if `last_joint` is " and ".
std::string listed(std::span<const Square> cells, std::string_view last_joint = " and ");

/// A number with its noun: "1 ship", "2 ships". Give `plural` if adding an "s" would be wrong.
std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural = {});

}  // namespace sightline
