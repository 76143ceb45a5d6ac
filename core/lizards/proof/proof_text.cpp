#include "core/lizards/proof/proof_text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <charconv>
#include <utility>

namespace sightline::lizards {
namespace {

// `cover` steps are nearly all of a proof's text, so for speed their terms are written straight
// into memory set aside for them. The `kLongest` constants size that memory.
/// The most digits in a row, a column or a weight.
constexpr int kLongestNumber = 5;
/// The most characters in a cell such as "+12,34", with the sign or letter before it.
constexpr int kLongestCell = (2 * kLongestNumber) + 2;
/// The most characters in a weight such as ":8192", plus one for the space before its term.
constexpr int kLongestWeight = kLongestNumber + 2;

char* put_number(char* to, int number) {
  assert(number >= 0 && number < 100'000);
  return std::to_chars(to, to + kLongestNumber, number).ptr;
}

char* put_cell(char* to, char sign, Square cell) {
  *to++ = sign;
  to = put_number(to, cell.row + 1);
  *to++ = ',';
  return put_number(to, cell.column + 1);
}

char* put_weight(char* to, int weight) {
  *to++ = ':';
  return put_number(to, weight);
}

char* put_segment(char* to, int direction, Square cell, int weight) {
  *to++ = ' ';
  return put_weight(put_cell(to, kDirectionLetters[direction], cell), weight);
}

}  // namespace

void ProofText::add_cell(Square cell) {
  std::array<char, kLongestCell> buffer{};
  text_.append(buffer.data(), put_cell(buffer.data(), ' ', cell));
}

void ProofText::header(int side, std::uint32_t bound, int version) {
  text_ += "proof " + std::to_string(version) + "\nside " + std::to_string(side) + "\nbound " +
           std::to_string(bound) + '\n';
}

void ProofText::given(std::uint32_t lizards) {
  text_ += "given " + std::to_string(lizards) + '\n';
}

void ProofText::clash(Square one, Square other) {
  text_ += "clash";
  add_cell(one);
  add_cell(other);
  text_ += '\n';
}

void ProofText::dominate(std::span<const Domination> dominations) {
  for (const auto [kept, closed] : dominations) {
    text_ += "dominate";
    add_cell(kept);
    add_cell(closed);
    text_ += '\n';
  }
}

void ProofText::assume(Square cell, bool with_lizard) {
  text_ += with_lizard ? "with" : "without";
  add_cell(cell);
  text_ += '\n';
}

void ProofText::part(const Subproblem& problem, int most) {
  text_ += "part " + std::to_string(most);
  for (const Subproblem::VertexData& vertex : problem.vertices) add_cell(vertex.cell);
  text_ += '\n';
}

void ProofText::end() {
  text_ += "end\n";
}

void ProofText::cover(const Subproblem& problem) {
  begin_cover(kUnit);
  const std::size_t before = text_.size();
  text_.resize(before + (kLongestCell * problem.members.size()) +
               (kLongestWeight * problem.cliques.size()));
  char* to = &text_[before];
  for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) {
    const int weight = problem.cliques[clique].weight;
    assert(weight >= 0 && weight <= kUnit);
    if (weight == 0) continue;
    const auto members = problem.members_of(clique);
    if (problem.is_line(clique)) {
      const Subproblem::VertexData& first = problem.vertices[members.front()];
      const auto direction = std::ranges::find(first.lines, clique) - first.lines.begin();
      to = put_segment(to, static_cast<int>(direction), first.cell, weight);
      continue;
    }
    for (const Vertex member : members) {
      to = put_cell(to, member == members.front() ? ' ' : '+', problem.vertices[member].cell);
    }
    to = put_weight(to, weight);
  }
  text_.resize(to - text_.data());
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    if (blossom.weight > 0) add_blossom(problem, blossom);
  }
  end_cover();
}

void ProofText::add_blossom(const Subproblem& problem, const Subproblem::Blossom& blossom) {
  std::array<char, kLongestCell> buffer{};
  std::uint32_t sides = 0;
  for (const Subproblem::Petal petal : problem.petals_of(blossom)) sides |= petal.sides;
  for (char sign = ' '; sides != 0; sides &= sides - 1, sign = '&') {
    for (const Subproblem::Petal petal : problem.petals_of(blossom)) {
      if ((petal.sides >> std::countr_zero(sides) & 1) == 0) continue;
      const Square cell = problem.vertices[petal.vertex].cell;
      text_.append(buffer.data(), put_cell(buffer.data(), std::exchange(sign, '+'), cell));
    }
  }
  text_.append(buffer.data(), put_weight(buffer.data(), blossom.weight));
}

void ProofText::fix(const Subproblem& problem, const OpenVertices& before,
                    const OpenVertices& after) {
  text_ += "fix";
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    if (before[vertex] > after[vertex]) add_cell(problem.vertices[vertex].cell);
  }
  text_ += '\n';
}

void ProofText::begin_cover(int unit) {
  text_ += "cover " + std::to_string(unit);
}

void ProofText::segment(int direction, Square cell, int weight) {
  std::array<char, kLongestCell + kLongestWeight> buffer{};
  text_.append(buffer.data(), put_segment(buffer.data(), direction, cell, weight));
}

void ProofText::clique(std::span<const Square> cells, int weight) {
  std::array<char, kLongestCell> buffer{};
  for (const Square cell : cells) {
    text_.append(buffer.data(), put_cell(buffer.data(), cell == cells.front() ? ' ' : '+', cell));
  }
  text_.append(buffer.data(), put_weight(buffer.data(), weight));
}

void ProofText::end_cover() {
  text_ += '\n';
}

}  // namespace sightline::lizards
