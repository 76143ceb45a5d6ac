#pragma once

#include <optional>
#include <string>

#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {

/// The number of ships that makes a sea of `cells` as crowded as the usual contest, with its 12
/// ships on 10 × 10.
int usual_fleet_on(int cells);

/// Set: editing or generating a puzzle, while a worker counts its solutions.
class Set : public ModeOf<Scene> {
 public:
  explicit Set(SeaEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  /// A frozen contest's steps of undo are its entries, which this mode does not show.
  bool allows_undo() const override { return !editor_->frozen(); }
  bool busy() const override { return generator_.running(); }
  void stop() override;

  const Analysis& analysis() const { return analyser_.analysis(); }
  bool is_unique() const { return analysis().status == lighthouses::Status::Unique; }

  // These edit the puzzle on screen, unless it is frozen.
  /// Puts a lighthouse with this number on the cell, or takes it away if it is there already.
  void toggle_lighthouse(Square cell, int number);
  void remove_lighthouse(Square cell);
  void resize(int rows, int columns);
  void clear();

  // These are about the next puzzle, and leave the one on screen as it is.
  const NextPuzzle& next() const { return editor_->preferences().next; }
  void set_next(const NextPuzzle& next);
  /// Whether the next puzzle comes from the seed in `next`, and not from a random one.
  bool keeps_seed() const { return keeps_seed_; }
  void keep_seed(bool keep) { keeps_seed_ = keep; }
  /// Opens a new contest on a puzzle with one solution.
  void generate();
  /// Opens a new contest on an empty sea.
  void start_empty() const;

 private:
  void edit(const SeaEditor::Edit& change);
  void adopt(lighthouses::Generated generated, std::uint32_t seed);

  SeaEditor* editor_;
  Analyser analyser_;
  bool keeps_seed_ = false;
  JobSlot generator_;
  std::string refusal_;  ///< Why the last `generate` gave no puzzle. Empty if it did not fail.
};

}  // namespace sightline::web::lighthouses_page
