#pragma once

#include <optional>
#include <string>

#include "web/model/lighthouses/publish.hpp"

namespace sightline::web::seas {

/// As many ships for each cell as the usual contest has.
int usual_fleet_on(const Sea& sea);

/// Editing or generating a puzzle. It shows what Publish does, and the solution too.
class Set : public Publish {
 public:
  explicit Set(SeaEditor& editor)
      : Publish(editor), as_found_(editor.puzzle()), generator_(editor.host()) {}

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return generator_.running(); }
  void stop() override;

  /// Someone else's puzzle cannot be edited, since that would run the solver on it.
  bool editable() const { return !editor().document().guest; }
  /// Takes away a lighthouse that has this number already.
  void toggle_lighthouse(Square cell, int number);
  void remove_lighthouse(Square cell);
  void resize(int rows, int columns);
  void set_ships(std::optional<int> ships);
  void set_lit(bool lit);
  void clear();

  void prefer(const Preferences& preferences);
  /// Whether the next puzzle comes from the seed in the preferences, and not from a random one.
  bool keeps_seed() const { return keeps_seed_; }
  void keep_seed(bool keep) { keeps_seed_ = keep; }
  /// Opens a new contest of the present size and rules.
  void generate();

 private:
  void edit(const SeaEditor::Edit& change);
  void adopt(lighthouses::Generated generated, std::uint32_t seed);
  void leave_for(Draft next);

  Puzzle as_found_;
  bool keeps_seed_ = false;
  JobSlot generator_;
  std::string refusal_;  ///< Why the last request gave no puzzle.
};

}  // namespace sightline::web::seas
