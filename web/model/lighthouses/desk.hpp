#pragma once

// The state of the lighthouse tab, which its modes share.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/lighthouses/entry.hpp"
#include "core/lighthouses/generator.hpp"
#include "web/model/history.hpp"
#include "web/model/host.hpp"

namespace sightline::web::seas {

using lighthouses::Cell;
using lighthouses::Difficulty;
using lighthouses::Entry;
using lighthouses::Mark;
using lighthouses::Marks;
using lighthouses::Puzzle;
using lighthouses::Sea;

/// The organiser's week, in order.
enum class Mode : std::uint8_t { Set, Publish, Play, Judge };

/// Shared, so that a step of undo does not copy a large contest.
using Entries = std::shared_ptr<const std::vector<Entry>>;

Entries share(std::vector<Entry> entries);

/// What undo goes back through.
struct Work {
  Mode mode = Mode::Judge;
  Puzzle puzzle;
  Marks marks;                ///< The player's, the size of the sea.
  bool from_contest = false;  ///< It came by a contest link, so hints and the solver are off.
  Entries entries = share({});
  bool sample_entries = false;  ///< They make way for anything of the user's.

  /// Keeps the player's marks only if the puzzle is the same.
  void replace_puzzle(Puzzle other);
};

/// What survives a reload but is not undone.
struct Preferences {
  std::string player;
  bool shade_forbidden = true;
  bool show_solution = true;
  Difficulty difficulty = Difficulty::Medium;
  std::uint32_t seed = 1;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

class Desk {
 public:
  /// `on_change` runs after each change to the work.
  Desk(Host& host, Work work, std::function<void()> on_change)
      : host_(&host), work_(std::move(work)), on_change_(std::move(on_change)) {}

  Host& host() const { return *host_; }
  const Work& work() const { return work_; }
  const Puzzle& puzzle() const { return work_.puzzle; }
  const Preferences& preferences() const { return preferences_; }

  /// Makes one step of undo.
  void change(const std::function<void(Work&)>& edit);
  /// Adds to the last step.
  void amend(const std::function<void(Work&)>& edit);
  void set_preferences(Preferences preferences);

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

  /// Grows when there is something new to save.
  std::uint64_t revision() const { return revision_; }
  /// Grows when there is something new to show.
  std::uint64_t view_revision() const { return view_revision_; }
  void view_changed() { ++view_revision_; }

 private:
  void changed();

  Host* host_;
  Work work_;
  Preferences preferences_;
  History<Work> history_;
  std::function<void()> on_change_;
  std::uint64_t revision_ = 0;
  std::uint64_t view_revision_ = 1;
};

}  // namespace sightline::web::seas
