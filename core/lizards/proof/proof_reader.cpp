#include "core/lizards/proof/proof_reader.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>

#include "core/lizards/proof/proof_text.hpp"

namespace sightline::lizards {
namespace {

std::string_view take_up_to(char separator, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::optional<std::uint32_t> read_number(std::string_view text) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

std::optional<Square> read_cell(std::string_view text, const Nursery& nursery) {
  const auto row = read_number(take_up_to(',', text));
  const auto column = read_number(text);
  if (!row || !column) return std::nullopt;
  const Square cell{static_cast<int>(*row - 1), static_cast<int>(*column - 1)};
  return nursery.contains(cell) && nursery[cell] != Cell::Tree ? std::optional(cell) : std::nullopt;
}

/// Reads a segment, or cells joined by +, and adds the cells to `found`. Returns false unless they
/// all see each other.
bool read_clique(std::string_view text, const Nursery& nursery, const Segments& segments,
                 std::vector<Square>& found) {
  if (text.empty()) return false;
  if (const auto direction = kDirectionLetters.find(text.front());
      direction != std::string_view::npos) {
    const auto cell = read_cell(text.substr(1), nursery);
    if (!cell) return false;
    segments.for_each_cell(segments.through(*cell)[direction],
                           [&](Square member) { found.push_back(member); });
    return true;
  }
  for (const std::ptrdiff_t first = std::ssize(found); !text.empty();) {
    const auto cell = read_cell(take_up_to('+', text), nursery);
    const auto sees = [&](Square other) { return see_each_other(segments, *cell, other); };
    if (!cell || !std::all_of(found.begin() + first, found.end(), sees)) return false;
    found.push_back(*cell);
  }
  return true;
}

std::optional<ProofGroup> read_term(std::string_view text, const Nursery& nursery,
                                    const Segments& segments) {
  std::string_view cliques = take_up_to(':', text);
  const auto weight = read_number(text);
  if (!weight || cliques.empty()) return std::nullopt;
  ProofGroup group{{}, *weight, 0};
  const bool is_blossom = cliques.find('&') != std::string_view::npos;
  for (; !cliques.empty(); ++group.cliques) {
    const std::ptrdiff_t first = std::ssize(group.squares);
    if (!read_clique(take_up_to('&', cliques), nursery, segments, group.squares))
      return std::nullopt;
    if (is_blossom) group.members.emplace_back(group.squares.begin() + first, group.squares.end());
  }
  std::ranges::sort(group.squares);
  if (group.cliques == 1) return group;
  const std::vector<Square> all = std::exchange(group.squares, {});
  for (std::size_t at = 1; at < all.size(); ++at) {
    if (all[at] == all[at - 1]) group.squares.push_back(all[at++]);
  }
  return group;
}

}  // namespace

bool see_each_other(const Segments& segments, Square one, Square other) {
  return one != other && !std::ranges::equal(segments.through(one), segments.through(other),
                                             std::ranges::not_equal_to{});
}

std::optional<ProofStep> read_step(std::string_view& text, const Nursery& nursery,
                                   const Segments& segments) {
  std::string_view line = take_up_to('\n', text);
  ProofStep step{take_up_to(' ', line)};
  while (!line.empty()) {
    const std::string_view item = take_up_to(' ', line);
    if (const auto number = read_number(item)) {
      step.number = *number;
    } else if (const auto cell = read_cell(item, nursery)) {
      step.cells.push_back(*cell);
    } else if (auto group = read_term(item, nursery, segments)) {
      step.groups.push_back(std::move(*group));
    } else {
      return std::nullopt;
    }
  }
  return step;
}

}  // namespace sightline::lizards
