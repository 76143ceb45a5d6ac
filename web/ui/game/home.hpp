#pragma once

// Play's list of puzzles, where a first visit lands: today's, the levels, past dailies and random
// ones.

#include <cstddef>
#include <memory>
#include <span>

#include "web/model/workspace.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web::game {

class Home {
 public:
  /// The greatest width of the list, in pixels.
  static constexpr float kWidth = 760;

  Home(Workspace& workspace, PageHost& host) : workspace_(&workspace), host_(&host) {}

  /// `tabs` starts with a tab of each of `puzzle_types`, which draws that puzzle's emblem.
  void draw(std::span<const std::unique_ptr<Tab>> tabs);

 private:
  void draw_daily(std::size_t puzzle, const Tab& tab) const;
  void draw_unfinished() const;
  void draw_ladder(Session& session) const;
  void draw_random(Session& session);
  void draw_calendar(Session& session);

  Workspace* workspace_;
  PageHost* host_;
  /// The puzzle whose levels and calendar are shown.
  int puzzle_ = 0;
  /// How many months before this one the calendar shows.
  int months_back_ = 0;
  int random_side_ = 7;
  Difficulty random_difficulty_ = Difficulty::Easy;
};

}  // namespace sightline::web::game
