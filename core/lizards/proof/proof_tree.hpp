#pragma once

// A proof that has been checked, as a tree whose leaves are the cases that a reader must go
// through. It is read in passages. The last passage of a case is the cover that refutes it, and
// any before that set cells aside, for this case and perhaps for later ones.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lizards/proof/claim.hpp"

namespace sightline::lizards {

/// A cell that a `dominate` or `fix` step closes, and the reason.
struct SetAside {
  Square cell;
  /// For `dominate`: a cell to which a lizard on `cell` could move.
  std::optional<Square> better{};
  /// For `fix`: the indices of the groups that would hold fewer other lizards, with one on `cell`.
  std::vector<std::size_t> groups{};
  /// For `fix`: by how much those groups would lower the total, in parts of the cover's unit.
  std::uint64_t loss = 0;
};

/// A case of a proof, as it stands at one of its passages. At the last, it is refuted because
/// `start()` and the weights of its groups add up to less than the proof's bound plus one.
struct ProofCase {
  Grid<Standing> cells;
  /// The cells on which this case supposes a lizard, in the order of the proof.
  std::vector<Square> lizards;
  std::vector<Square> empty;  ///< The cells on which this case supposes that there is no lizard.
  std::uint32_t placed = 0;   ///< The lizards among `cells`, the given ones included.
  /// The most lizards that the proof allows on the cells that `part` steps leave to other cases.
  std::uint32_t elsewhere = 0;
  /// The weighted groups of cells that limit how many lizards fit on the cells that are still
  /// undecided (`Standing::Open`). The groups are in reading order, and the weights in lowest
  /// terms. Groups of whole weight do not overlap, unless the passage sets cells aside.
  ProofCover cover;
  /// The cells that this passage sets aside, in order. They are still open in `cells`. Empty in the
  /// last passage of a case.
  std::vector<SetAside> set_aside;
  /// The indices of the cases whose passages closed the cells that are `Standing::SetAside`.
  std::vector<std::uint32_t> set_aside_in;

  std::uint32_t start() const { return placed + elsewhere; }
  /// `start()` plus the weights of the cover's first `groups` groups, in parts of the cover's unit.
  std::uint64_t total(std::size_t groups) const;
};

class ProofTree {
 public:
  /// Which branch of its parent a node of the proof is.
  enum class Turn : std::uint8_t {
    Root,    ///< The whole proof, which has no parent.
    Lizard,  ///< The branch that supposes a lizard on `Node::cell`.
    Empty,   ///< The branch that supposes no lizard on `Node::cell`.
    Part,    ///< The branch about the cells that a `part` step names.
    Rest     ///< The branch about the open cells that a `part` step does not name.
  };

  /// A claim within the proof. Unless it is a leaf, it has two children: the node after it in
  /// `nodes()`, and the node at index `second`.
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t second = 0;
    Turn turn = Turn::Root;
    /// The cell that this node supposes to have a lizard, or to be empty, if `turn` is `Lizard` or
    /// `Empty`.
    Square cell{};
    std::uint32_t first_case = 0;
    std::uint32_t cases = 0;
    std::uint32_t begin = 0;  ///< The offset in the proof's text at which this node's steps start.
  };

  /// The tree of a proof, if every step of it holds in this nursery.
  static std::optional<ProofTree> check(Nursery nursery, std::string proof);

  const Nursery& nursery() const { return nursery_; }
  const std::string& text() const { return text_; }
  /// The proof shows that no placement has more lizards than this.
  std::uint32_t bound() const { return bound_; }
  /// The proof shows that no placement has fewer lizards than this, since they are given.
  std::uint32_t least() const { return least_; }

  /// The nodes of the tree, each parent before its children. Empty if given lizards clash.
  const std::vector<Node>& nodes() const { return nodes_; }
  /// For each case of the proof, its index in `nodes()`.
  const std::vector<std::uint32_t>& leaves() const { return leaves_; }
  /// The last passage of a case.
  ProofCase case_at(std::size_t index) const { return passage_at(first_passage_of(index + 1) - 1); }

  /// The passages are numbered through the whole proof, in the order in which they are read.
  std::size_t passages() const { return passages_.size(); }
  ProofCase passage_at(std::size_t index) const;
  /// The index of the case in which a passage is read, which is the first that relies on it.
  std::size_t case_of(std::size_t passage) const {
    return nodes_[passages_[passage].node].first_case;
  }
  /// The first passage of a case, or `passages()` for the index after the last case.
  std::size_t first_passage_of(std::size_t case_index) const;

 private:
  /// Where a passage is: at an `end`, at a `fix`, or at the first of a run of `dominate` steps.
  struct Passage {
    std::uint32_t node = 0;
    std::uint32_t begin = 0;  ///< The offset of that step in the proof's text.
  };

  ProofTree(Nursery nursery, std::string proof);

  std::uint32_t offset_of(std::string_view rest) const {
    return static_cast<std::uint32_t>(text_.size() - rest.size());
  }
  bool check_steps();
  bool check_claims(std::string_view rest);
  /// Takes the first line off `rest`, and reads it. The step has no name if the line cannot be
  /// read.
  ProofStep next_step(std::string_view& rest) const;
  void add_node(std::uint32_t parent, const ProofStep& fork, bool second, std::string_view rest);

  Nursery nursery_;
  SharedSegments segments_;
  std::string text_;
  std::uint32_t bound_ = 0;
  std::uint32_t least_ = 0;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> leaves_;
  std::vector<Passage> passages_;
};

}  // namespace sightline::lizards
