#pragma once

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

/// Why a task is impossible, and a student's place on the way through: the whole at a glance, then
/// each case a group at a time, and then the conclusion.
class ProofWalk {
 public:
  /// `changed` is called after each move, and when a worker has answered.
  ProofWalk(Host& host, std::function<void()> changed);

  /// Explains this task from now on, or none. The same one again changes nothing.
  void follow(std::optional<lizards::Task> task);
  /// Adds the reason, and the picture of the present step, to the scene.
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
  std::size_t groups_shown() const { return groups_shown_; }
  bool at_start() const { return place_ == Place::Start; }
  bool at_end() const { return place_ == Place::End; }
  bool in_case() const { return !at_start() && !at_end(); }
  std::uint32_t wanted() const { return task_ ? task_->lizards : 0; }
  /// The running total of the groups counted so far, in words.
  std::string total() const;
  /// That total as a share of the lizards that are wanted.
  float share() const;
  /// What the case supposes.
  std::string opening() const;
  /// What this step adds.
  std::string sentence() const;

  void next();
  void back();
  // These three show a case with all of its groups, and `next` then goes through it.
  void show_case(std::size_t index);
  void next_case();
  void previous_case();
  void to_start();
  void to_end();

  /// As much of the tree of cases as there is room for.
  const FoldedTree& folded(TreeRoom room);
  /// Shows a case under that node of it.
  void choose(Tree::Node node);

 private:
  enum class Place : std::uint8_t { Start, WholeCase, Step, End };

  void take(lizards::Explanation explanation);
  void load_case(std::size_t index);
  /// How many groups are shown at the first step of a case: none if it has a supposition to state,
  /// and otherwise one.
  std::size_t first_stop() const;
  void move_to(Place place, std::size_t groups_shown);

  std::function<void()> changed_;
  std::optional<lizards::Task> task_;
  lizards::Explanation explanation_;
  std::shared_ptr<const lizards::ProofTree> tree_;
  std::shared_ptr<const lizards::ProofCase> case_;
  Tree shape_;
  Tree::Node focus_ = 0;
  FoldedTree folded_;
  std::vector<Square> forks_;
  std::string opening_;
  Place place_ = Place::Start;
  std::size_t case_index_ = 0;
  std::size_t groups_shown_ = 0;
  JobSlot job_;
};

}  // namespace sightline::web::lizards_page
