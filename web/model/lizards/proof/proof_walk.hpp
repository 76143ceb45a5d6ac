#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/proof/explanation.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/layout/tree.hpp"
#include "web/model/lizards/document/scene.hpp"

namespace sightline::lizards {
class ProofTree;
}

namespace sightline::web::lizards_page {

/// The proof that a task is impossible, and where a student is in it: the overview, then each
/// passage of each case, and then the conclusion. A step of a passage counts one group of cells, or
/// sets one cell aside.
class ProofWalk {
 public:
  /// `changed` is called after each move through the proof, and when a worker has answered.
  ProofWalk(Host& host, std::function<void()> changed);

  /// Starts looking for a short proof that `task` is impossible, or with no task drops the proof.
  /// The same task again changes nothing.
  void follow(std::optional<lizards::Task> task);
  /// Adds to `scene` the reason that the task is impossible, and the picture of the proof's present
  /// step.
  void add_to(Scene& scene) const;

  bool busy() const { return job_.running(); }
  void stop();
  const lizards::Explanation& explanation() const { return explanation_; }
  /// Why the task is impossible, as a sentence. Empty if no task is being explained.
  std::string reason() const;

  /// Whether there is a proof to walk through. The functions below give nothing until there is.
  bool ready() const { return tree_ != nullptr; }
  std::size_t cases() const;
  std::size_t groups() const;
  std::size_t groups_shown() const { return std::min(steps_shown_, groups()); }
  /// The side, in cells, of the nursery that the proof is about.
  int side() const { return task_ ? task_->nursery.rows() : 0; }
  bool at_start() const { return place_ == Place::Start; }
  bool at_end() const { return place_ == Place::End; }
  bool in_case() const { return !at_start() && !at_end(); }
  std::uint32_t wanted() const { return task_ ? task_->lizards : 0; }
  /// Whether the student is in a passage that adds up groups of cells.
  bool has_total() const;
  /// The most lizards that the groups of cells counted so far can hold, as text.
  std::string total() const;
  /// The most lizards that the groups counted so far can hold, as a share of the lizards wanted.
  /// It is 1 at most.
  float share() const;
  /// What the present case of the proof supposes, in words. Empty outside a case.
  std::string opening() const;
  /// What the present step adds to the proof, in words.
  std::string sentence() const;
  /// What the marks of the present passage mean, where the sentences do not say. It may be empty.
  std::string key() const;

  void next();
  void back();
  // `show_case`, `next_case` and `previous_case` show the last passage of a case, with all its
  // groups of cells at once. `next` then goes through that case from its first passage.
  void show_case(std::size_t index);
  void next_case();
  void previous_case();
  void to_start();
  void to_end();

  /// As much of the proof's tree of cases as fits in `room`.
  const FoldedTree& folded(TreeRoom room);
  /// Shows a case that lies under `node` in the proof's tree of cases.
  void choose(Tree::Node node);

 private:
  /// Where the student is: at the overview, at a case shown whole, at one step of a case, or at the
  /// conclusion.
  enum class Place : std::uint8_t { Start, WholeCase, Step, End };

  void take(lizards::Explanation explanation);
  void load_passage(std::size_t index);
  /// Loads the last passage of a case.
  void load_case(std::size_t index);
  /// Goes to the first stop of a passage.
  void enter(std::size_t passage);
  /// The number of steps in the present passage: its groups, and then the cells that it sets aside.
  std::size_t steps() const;
  /// How many steps are shown at the first stop of a passage: none if it has something to say
  /// beforehand, and otherwise one.
  std::size_t first_stop() const;
  void move_to(Place place, std::size_t steps_shown);

  std::function<void()> changed_;
  std::optional<lizards::Task> task_;
  lizards::Explanation explanation_;
  std::shared_ptr<const lizards::ProofTree> tree_;
  std::shared_ptr<const lizards::ProofCase> case_;
  Tree shape_;
  Tree::Node focus_ = 0;
  FoldedTree folded_;
  std::vector<Square> forks_;
  std::string overview_;
  std::string opening_;
  Place place_ = Place::Start;
  std::size_t case_index_ = 0;
  std::size_t passage_ = 0;
  std::size_t steps_shown_ = 0;
  JobSlot job_;
};

}  // namespace sightline::web::lizards_page
