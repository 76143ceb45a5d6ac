#pragma once

// A proof that has been checked, as a tree whose leaves are the cases that a reader must go
// through.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lizards/proof/claim.hpp"

namespace sightline::lizards {

/// One leaf of a proof. Its `start` and the weights of its groups add up to less than one more than
/// the bound, which is what refutes it.
struct ProofCase {
  Grid<Standing> cells;
  std::vector<Square> lizards;  ///< Where it supposes a lizard, in the order of the proof.
  std::vector<Square> empty;    ///< Where it supposes that there is none.
  std::uint32_t placed = 0;     ///< The lizards among `cells`, the given ones included.
  std::uint32_t elsewhere = 0;  ///< The most lizards that other cases allow in other parts.
  /// The cover of the `Standing::Open` cells. Its groups are in reading order, and its weights in
  /// lowest terms. Groups of whole weight do not overlap.
  ProofCover cover;

  std::uint32_t start() const { return placed + elsewhere; }
  /// `start` and the first `groups` groups together, in parts of the cover's unit.
  std::uint64_t total(std::size_t groups) const;
};

class ProofTree {
 public:
  enum class Turn : std::uint8_t { Root, Lizard, Empty, Part, Rest };

  /// A claim within the proof. Unless it is a case, it has two children: the next node, and
  /// `second`.
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t second = 0;
    Turn turn = Turn::Root;
    Square cell{};  ///< The cell that its turn supposes to have a lizard, or to be empty.
    std::uint32_t first_case = 0;
    std::uint32_t cases = 0;
    std::uint32_t begin = 0;  ///< Where its steps start in the text.
  };

  /// The tree of a proof, if every step of it holds in this nursery.
  static std::optional<ProofTree> check(Nursery nursery, std::string proof);

  const Nursery& nursery() const { return nursery_; }
  const std::string& text() const { return text_; }
  /// The proof shows that no placement has more lizards than this.
  std::uint32_t bound() const { return bound_; }
  /// The proof shows that no placement has fewer lizards than this, since they are given.
  std::uint32_t least() const { return least_; }

  /// Each parent before its children. Empty if given lizards clash.
  const std::vector<Node>& nodes() const { return nodes_; }
  /// The node of each case.
  const std::vector<std::uint32_t>& leaves() const { return leaves_; }
  ProofCase case_at(std::size_t index) const;

 private:
  ProofTree(Nursery nursery, std::string proof);

  bool check_steps();
  bool check_claims(std::string_view rest);
  /// A step without a name if the line cannot be read.
  ProofStep next_step(std::string_view& rest) const;
  void add_node(std::uint32_t parent, const ProofStep& fork, bool second, std::string_view rest);

  Nursery nursery_;
  SharedSegments segments_;
  std::string text_;
  std::uint32_t bound_ = 0;
  std::uint32_t least_ = 0;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> leaves_;
};

}  // namespace sightline::lizards
