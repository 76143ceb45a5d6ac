#pragma once

#include <optional>
#include <string>

#include "web/model/lighthouses/publish.hpp"

namespace sightline::web::seas {

/// Editing or generating a puzzle. It shows what Publish does, and the solution too.
class Set : public Publish {
 public:
  explicit Set(SeaEditor& editor) : Publish(editor), generator_(editor.host()) {}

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
  void clear();

  void prefer(const Preferences& preferences);
  /// Opens a new contest of the present size and fleet. If the seed gives the puzzle that is on
  /// screen, it takes the next seed.
  void generate();

 private:
  void edit(const SeaEditor::Edit& change);
  void generate(std::uint32_t seed);
  void adopt(lighthouses::Generated generated, std::uint32_t seed);

  JobSlot generator_;
  std::string refusal_;  ///< Why the last request gave no puzzle.
};

}  // namespace sightline::web::seas
