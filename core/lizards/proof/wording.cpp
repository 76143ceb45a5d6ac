#include "core/lizards/proof/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

using Kind = Explanation::Kind;

/// A sentence lists up to this many cells, and only counts them if there are more.
constexpr std::size_t kMostCellsListed = 8;
constexpr std::array<const char*, kDirections> kLineNames{"row", "column", "diagonal", "diagonal"};

/// "(1,1), (1,3) and (2,2)", or "12 marked cells" if they are too many to list.
std::string named(std::span<const Square> cells, std::string_view last_joint) {
  return cells.size() > kMostCellsListed ? counted(cells.size(), "marked cell")
                                         : listed(cells, last_joint);
}

/// "case 3" or "cases 1, 3 and 4", for things whose indices count from 0.
std::string numbered(std::string_view noun, const auto& indices) {
  std::string text = pluralised(indices.size(), noun);
  for (std::size_t at = 0; at < indices.size(); ++at) {
    if (at > 0) text += at + 1 == indices.size() ? " and" : ",";
    text += ' ' + std::to_string(indices[at] + 1);
  }
  return text;
}

bool mentions(const ProofTree& tree, std::string_view mark) {
  return tree.text().find(mark) != std::string::npos;
}

bool sets_cells_aside(const ProofTree& tree) {
  return tree.passages() > tree.leaves().size();
}

bool lies_along(std::span<const Square> cells, int direction) {
  const Square step = kStepAlong[direction];
  return std::ranges::all_of(cells, [&](Square cell) {
    return (cell.row - cells[0].row) * step.column == (cell.column - cells[0].column) * step.row;
  });
}

/// The number and kind of the segments in `cover`, as in "8 rows", "10 row segments" or "9 lines".
std::string count_of_lines(const ProofTree& tree, const ProofCover& cover) {
  const auto& cells = tree.nursery().cells();
  const bool has_trees = std::ranges::find(cells, Cell::Tree) != cells.end();
  for (int direction = 0; direction < kDirections; ++direction) {
    const auto along = [&](const auto& group) { return lies_along(group.squares, direction); };
    if (!std::ranges::all_of(cover.groups, along)) continue;
    return counted(cover.groups.size(),
                   std::string(kLineNames[direction]) + (has_trees ? " segment" : ""));
  }
  return counted(cover.groups.size(), "line");
}

std::string cover_in_words(Kind kind, const ProofTree& tree, std::uint32_t wanted) {
  const ProofCase one = tree.case_at(0);
  const std::size_t groups = one.cover.groups.size();
  const std::uint64_t total = one.total(groups);
  const std::string placed = fmt::format("the {} already placed {}", counted(one.placed, "lizard"),
                                         pluralised(one.placed, "leaves", "leave"));
  const std::string room = fmt::format("room for {}{} at most, not {}", total / one.cover.unit,
                                       one.placed > 0 ? " in all" : "", wanted);
  if (groups == 0) {
    return (one.placed > 0 ? placed + " no cell safe: " : "no cell is free: ") + room;
  }
  const std::string cells = one.placed > 0 ? "cell that " + placed + " safe" : "free cell";
  const std::string what = kind == Kind::Lines
                               ? count_of_lines(tree, one.cover)
                               : counted(groups, "group") + " of cells that all see each other";
  const std::string covering =
      fmt::format("{} {} every {}", what, pluralised(groups, "covers", "cover"), cells);
  if (one.cover.unit == 1) {
    return fmt::format("{}, and {} holds only one lizard: {}", covering,
                       groups == 1 ? "it" : "each", room);
  }
  return fmt::format("{}, with fractions that add up to {}: {}", covering,
                     as_amount(total - one.total(0), one.cover.unit), room);
}

}  // namespace

std::optional<int> line_through(std::span<const Square> cells) {
  for (int direction = 0; direction < kDirections && cells.size() > 1; ++direction) {
    if (lies_along(cells, direction)) return direction;
  }
  return std::nullopt;
}

std::string as_amount(std::uint64_t parts, std::uint32_t unit) {
  const std::uint64_t whole = parts / unit;
  const std::uint64_t rest = parts % unit;
  if (rest == 0) return std::to_string(whole);
  if (unit > kLargestDenominator) {
    const std::uint64_t hundredths = rest * 100 / unit;
    if (whole + hundredths == 0) return fmt::format("0.{:04}", rest * 10'000 / unit);
    return fmt::format("{}.{:02}", whole, hundredths);
  }
  const std::uint64_t common = std::gcd(rest, std::uint64_t{unit});
  const std::string fraction = fmt::format("{}/{}", rest / common, unit / common);
  return whole == 0 ? fraction : fmt::format("{} {}", whole, fraction);
}

std::string reason_for(Kind kind, const ProofTree& tree, std::uint32_t wanted) {
  const std::size_t cases = tree.leaves().size();
  const auto given = std::ranges::count(tree.nursery().cells(), Cell::Lizard);
  const std::string room =
      fmt::format("room for {} at most{}, not {}", counted(tree.bound(), "lizard"),
                  given > 0 ? fmt::format(" with the {} already placed", given) : "", wanted);
  if (kind == Kind::Cases) {
    return fmt::format("in each of {} cases, groups of cells that all see each other leave {}",
                       cases, room);
  }
  if (cases == 1 && !sets_cells_aside(tree) && !mentions(tree, "&")) {
    return cover_in_words(kind, tree, wanted);
  }
  return fmt::format(
      "no short reason was found, but a proof of {}{} {} leaves {}", counted(cases, "case"),
      cases == 1 ? " with" : ", the first with",
      counted(tree.case_at(0).cover.groups.size(), "group") + (cases == 1 ? "" : ","), room);
}

std::string how_to_read(const ProofTree& tree, const ProofCase& first) {
  std::string text = "The cells of a group all see each other, so it holds one lizard at most.";
  if (mentions(tree, "&")) {
    text +=
        " Only a blossom holds more: it is the cells that are each in two of several plain groups, "
        "so it holds half as many lizards as it has groups, rounded down.";
  }
  if (first.cover.unit > 1) {
    text +=
        " A group may count as a fraction, if those over each cell add up to 1 or more: every "
        "lizard then uses up 1 of the total.";
  }
  if (sets_cells_aside(tree)) {
    text +=
        " A cell is set aside if a lizard there would leave too little room, or could move to a "
        "cell that is as good.";
  }
  if (mentions(tree, "\npart")) {
    text += " The cells are split into parts, and the limits of the parts add up to too few.";
  }
  if (mentions(tree, "\nwith")) {
    text +=
        " A cell has a lizard or it has none, and the cases try both, so they leave nothing out.";
  }
  return text;
}

std::string opening_of(const ProofTree& tree, std::size_t index, const ProofCase& one) {
  std::string text;
  const auto say = [&](const std::string& sentence) {
    text += (text.empty() ? "" : " ") + sentence;
  };
  if (tree.leaves().size() > 1) say(fmt::format("Case {} of {}.", index + 1, tree.leaves().size()));
  if (!one.lizards.empty()) {
    say(fmt::format("Suppose {} on {}{}.", pluralised(one.lizards.size(), "a lizard", "lizards"),
                    named(one.lizards, " and "),
                    one.empty.empty() ? "" : ", and none on " + named(one.empty, " or ")));
  } else if (!one.empty.empty()) {
    say(fmt::format("Suppose no lizard on {}.", named(one.empty, " or ")));
  }
  const auto count = [&](Standing standing) {
    return static_cast<std::uint64_t>(std::ranges::count(one.cells.cells(), standing));
  };
  if (const std::uint64_t cells = count(Standing::SetAside); cells > 0) {
    say(fmt::format("{} set aside {}.",
                    tree.leaves().size() > 1 ? "Steps in " + numbered("case", one.set_aside_in)
                                             : "Earlier steps",
                    counted(cells, "cell")));
  }
  const bool is_part = one.elsewhere + count(Standing::Elsewhere) > 0;
  if (is_part) {
    say(fmt::format("This is one part. Other cases limit the rest to {}, which the total includes.",
                    counted(one.elsewhere, "lizard")));
  }
  if (one.placed > 0) {
    say(fmt::format("With {} placed{}, {}.", counted(one.placed, "lizard"),
                    is_part ? " in this part" : "",
                    counted(count(Standing::Open), "cell remains", "cells remain")));
  }
  return text;
}

std::string group_in_words(const ProofCase& one, std::size_t group) {
  const ProofGroup& told = one.cover.groups[group];
  const std::vector<Square>& cells = told.squares;
  const std::string total = as_amount(one.total(group + 1), one.cover.unit);
  const std::string weight = as_amount(told.weight, one.cover.unit);
  if (told.cliques > 1) {
    return fmt::format(
        "Group {} is a blossom, on {}. Each is in two of {} plain groups, so it holds {} at most: "
        "a lizard uses up two. It counts {} for each. Total: {}.",
        group + 1, named(cells, " and "), told.cliques, told.holds(), weight, total);
  }
  std::string what = named(cells, " and ") + (cells.size() == 1 ? " alone" : "");
  if (const auto direction = line_through(cells)) {
    const std::string line =
        *direction > 1 ? "a diagonal"
                       : fmt::format("{} {}", kLineNames[*direction],
                                     (*direction == kRow ? cells[0].row : cells[0].column) + 1);
    if (*direction <= 1 && std::ssize(cells) == one.cells.rows()) {
      what = line;
    } else if (cells.size() > 2) {
      what = fmt::format("{} cells along {} from {} to {}", cells.size(), line,
                         to_string(cells.front()), to_string(cells.back()));
    }
  }
  return fmt::format("Group {} is {}{}. Total: {}.", group + 1, what,
                     one.cover.unit == 1 ? "" : ", and counts " + weight, total);
}

std::string set_aside_in_words(const ProofCase& one, std::size_t index, std::uint32_t wanted) {
  const SetAside& told = one.set_aside[index];
  const std::string cell = to_string(told.cell);
  if (told.better) {
    return fmt::format(
        "A lizard on {0} could move to {1}, which sees no other remaining cell that {0} does not. "
        "So {0} is set aside.",
        cell, to_string(*told.better));
  }
  const std::uint32_t unit = one.cover.unit;
  return fmt::format(
      "A lizard on {0} would count 1, but would take {1} from the groups over it and any left with "
      "no cell ({2}). The total would be {3}, which is less than {4}. So {0} is set aside.",
      cell, as_amount(told.loss, unit), numbered("group", told.groups),
      as_amount(one.total(one.cover.groups.size()) + unit - told.loss, unit), wanted);
}

std::string closing_of(const ProofCase& one, std::uint32_t wanted) {
  if (!one.set_aside.empty()) {
    return fmt::format(
        "Every remaining cell is covered. Next come cells where a lizard would leave a total under "
        "{}.",
        wanted);
  }
  return fmt::format("Every remaining cell is covered, and {} is less than {}.",
                     as_amount(one.total(one.cover.groups.size()), one.cover.unit), wanted);
}

std::string conclusion_of(const ProofTree& tree, std::uint32_t wanted) {
  return fmt::format("{} is no room for {}.",
                     tree.leaves().size() > 1 ? "Every case falls short, so there" : "So there",
                     counted(wanted, "lizard"));
}

}  // namespace sightline::lizards
