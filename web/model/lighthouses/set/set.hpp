#pragma once

#include <optional>
#include <string>

#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {

/// The number of ships that makes `sea` as crowded as the usual contest, with its 12 ships on 10 ×
/// 10.
int usual_fleet_on(const Sea& sea);

/// Set: editing or generating a puzzle, while a worker counts its solutions.
class Set : public ModeOf<Scene> {
 public:
  explicit Set(SeaEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return generator_.running(); }
  void stop() override;

  const Analysis& analysis() const { return analyser_.analysis(); }
  bool is_unique() const { return analysis().status == lighthouses::Status::Unique; }

  /// False for someone else's contest, since editing would run the solver and give the answer away.
  bool editable() const { return !editor_->document().guest; }
  /// Puts a lighthouse with this number on the cell, or takes it away if it is there already.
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

  SeaEditor* editor_;
  Analyser analyser_;
  Puzzle as_found_;  ///< The puzzle as it was when this mode began.
  bool keeps_seed_ = false;
  JobSlot generator_;
  std::string refusal_;  ///< Why the last `generate` gave no puzzle. Empty if it did not fail.
};

}  // namespace sightline::web::lighthouses_page
