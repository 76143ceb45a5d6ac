#include "core/lizards/board/reduction.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace sightline::lizards {
namespace {

/// The open cells are listed if, beside given lizards, they are at most one cell in this many.
constexpr std::uint32_t kCellsPerListedCell = 4;
/// Up to this many open cells are searched together, however many parts they make.
constexpr std::uint32_t kMostCellsLeftTogether = 100;
/// The open cells are searched together unless at least one in this many lies outside the largest
/// part.
constexpr std::uint32_t kCellsPerOutsider = 25;
/// A run holds the nursery about this many times: the caller's copy, its own, and the answer.
constexpr std::uint64_t kBoardsInARun = 3;

/// A number that `Reduction::sweep` passes from an open cell to the next in each of its segments.
using Label = std::uint32_t;
/// What a cell gets from each direction: a label, or `kNoLabel` if it is the first in its segment.
using Labels = std::array<Label, kDirections>;
constexpr Label kNoLabel = UINT32_MAX;

Label least_of(const Labels& labels) {
  return std::min({labels[0], labels[1], labels[2], labels[3]});
}

OpenCell open_cell(Square cell, const Labels& labels) {
  return OpenCell::at(cell, [&](int direction) { return labels[direction] == kNoLabel; });
}

/// Calls `visit(first, end)` with the columns of each segment of a row. A tree or the edge is at
/// `end`, and the segment is empty if one is also just before it.
template <typename Visit>
void for_each_run(const Nursery& nursery, int row, Visit visit) {
  for (int first = 0; first < nursery.columns();) {
    const int end = nursery.next_in_row(Cell::Tree, {row, first});
    visit(first, end);
    first = end + 1;
  }
}

/// Union-find over labels, which keeps the number of cells in each set.
class LabelSets {
 public:
  Label size() const { return static_cast<Label>(parents_.size()); }
  Label add() {
    parents_.push_back(size());
    cells_.push_back(0);
    return parents_.back();
  }
  Label root_of(Label label) {
    while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
    return label;
  }
  /// Merges the set of `other` with that of `root`, and returns the root of both: the lower one.
  Label join(Label root, Label other) {
    other = root_of(other);
    if (other == root) return root;
    if (other < root) std::swap(root, other);
    parents_[other] = root;
    cells_[root] += cells_[other];
    return root;
  }
  std::uint32_t& cells_in(Label root) { return cells_[root]; }

 private:
  std::vector<Label> parents_;
  std::vector<std::uint32_t> cells_;
};

}  // namespace

Reduction::Reduction(const Nursery& nursery)
    : nursery_(&nursery), given_lizards_(count_of(Cell::Lizard, nursery)) {
  if (given_lizards_ == 0) {
    open_cells_ =
        static_cast<std::uint32_t>(nursery.cells().size()) - count_of(Cell::Tree, nursery);
    return;
  }
  open_ = Grid<Word>(nursery.rows(), static_cast<int>(words_for(nursery.columns())));
  open_rows_without_givens();
  close_lines_of_givens(1);
  close_lines_of_givens(-1);
  open_cells_ = count_bits(open_.cells());
}

void Reduction::open_rows_without_givens() {
  for (int row = 0; row < nursery_->rows(); ++row) {
    int lizard = -1;
    for_each_run(*nursery_, row, [&](int first, int end) {
      if (lizard < first) lizard = nursery_->next_in_row(Cell::Lizard, {row, first});
      if (first == end || lizard < end) return;
      for_each_word(first, end, [&](unsigned word, Word bits) { open_.row(row)[word] |= bits; });
    });
  }
}

/// Closes what the given lizards see along columns and diagonals: below them if `step` is 1, and
/// above them if it is -1. The lines of sight go from row to row as bits, and end at trees.
void Reduction::close_lines_of_givens(int step) {
  struct Sight {
    Word straight = 0;
    Word rightward = 0;
    Word leftward = 0;
  };
  const int words = open_.columns();
  std::vector<Sight> sights(words + 1);
  for (int row = step > 0 ? 0 : open_.rows() - 1; row >= 0 && row < open_.rows(); row += step) {
    Word from_left = 0;
    for (int word = 0; word < words; ++word) {
      auto& [straight, rightward, leftward] = sights[word];
      rightward = (rightward << 1) | std::exchange(from_left, rightward >> kLastBit);
      leftward = (leftward >> 1) | (sights[word + 1].leftward << kLastBit);
      open_[{row, word}] &= ~(straight | rightward | leftward);
    }
    for (const Cell kind : {Cell::Tree, Cell::Lizard}) {
      nursery_->for_each_in_row(kind, row, [&](Square cell) {
        auto& [straight, rightward, leftward] = sights[cell.column / kWordBits];
        const Word bit = bit_of(cell.column);
        for (Word* line : {&straight, &rightward, &leftward}) {
          *line = kind == Cell::Lizard ? *line | bit : *line & ~bit;
        }
      });
    }
  }
}

/// Calls `visit(cell, labels)` for the open cells in reading order. It returns the `Label` to pass
/// on from that cell, or `kNoLabel` to end the sweep with this row.
template <typename Visit>
void Reduction::sweep(Visit visit) const {
  const int side = nursery_->rows();
  std::vector<Label> lines(std::size_t{5} * side, kNoLabel);
  bool goes_on = true;
  for (int row = 0; row < side && goes_on; ++row) {
    Label* const down = lines.data();
    Label* const falling = &lines[(2 * side) - row];
    Label* const rising = &lines[(3 * side) + row];
    for_each_run(*nursery_, row, [&](int first, int end) {
      if (end < side) down[end] = falling[end] = rising[end] = kNoLabel;
      if (first == end) return;
      Label label = kNoLabel;
      for_each_word(first, end, [&](unsigned word, Word bits) {
        if (given_lizards_ > 0) bits &= open_.row(row)[word];
        for_each_bit(word, bits, [&](int at) {
          label = visit(Square{row, at}, Labels{label, down[at], falling[at], rising[at]});
          down[at] = falling[at] = rising[at] = label;
          goes_on = goes_on && label != kNoLabel;
        });
      });
    });
  }
}

bool Reduction::is_sparse() const {
  return given_lizards_ > 0 && open_cells_ <= nursery_->cells().size() / kCellsPerListedCell;
}

SharedSegments Reduction::segments() const {
  if (!is_sparse()) return std::make_shared<const Segments>(*nursery_);
  std::vector<OpenCell> cells;
  cells.reserve(open_cells_);
  sweep([&](Square cell, const Labels& labels) {
    cells.push_back(open_cell(cell, labels));
    return Label{0};
  });
  return std::make_shared<const Segments>(cells, nursery_->rows(), given_lizards_);
}

std::uint64_t Reduction::bytes_to_search() const {
  if (!is_sparse()) return lizards::bytes_to_search(*nursery_, false);
  return (kBoardsInARun * nursery_->cells().size()) + (ListedCells::kBytesPerCell * open_cells_);
}

// Two-pass connected-component labelling (Rosenfeld and Pfaltz, 1966). A cell that no earlier cell
// sees gets a new label, and labels that meet at a cell belong to one part.
std::optional<Parts> Reduction::parts(std::uint32_t most_cells, std::uint64_t memory_bytes) const {
  if (open_cells_ <= kMostCellsLeftTogether || Parts::kBytesPerCell * open_cells_ > memory_bytes) {
    return std::nullopt;
  }
  most_cells = std::min(most_cells, open_cells_ - 1 - (open_cells_ / kCellsPerOutsider));
  LabelSets sets;
  bool has_giant = false;
  sweep([&](Square /*cell*/, const Labels& labels) {
    const Label least = least_of(labels);
    Label root = least == kNoLabel ? sets.add() : sets.root_of(least);
    for (const Label other : labels) {
      if (other != kNoLabel && other != root) root = sets.join(root, other);
    }
    has_giant = ++sets.cells_in(root) > most_cells || has_giant;
    return has_giant ? kNoLabel : root;
  });
  if (has_giant) return std::nullopt;

  // The second sweep sorts the cells by part. Each part's count becomes the place of its next cell.
  std::vector<std::uint32_t> sizes;
  std::uint32_t start = 0;
  for (Label label = 0; label < sets.size(); ++label) {
    if (sets.root_of(label) != label) continue;
    start += sizes.emplace_back(std::exchange(sets.cells_in(label), start));
  }
  std::vector<OpenCell> cells(open_cells_);
  Label next_new = 0;
  sweep([&](Square cell, const Labels& labels) {
    const Label least = least_of(labels);
    const Label root = least == kNoLabel ? sets.root_of(next_new++) : least;
    cells[sets.cells_in(root)++] = open_cell(cell, labels);
    return root;
  });
  return Parts(cells, sizes, nursery_->rows());
}

}  // namespace sightline::lizards
