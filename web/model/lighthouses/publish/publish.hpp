#pragma once

#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {

/// Publish: the puzzle as players will get it, while a worker counts its solutions.
class Publish : public ModeOf<Scene> {
 public:
  explicit Publish(SeaEditor& editor) : editor_(&editor), analyser_(editor) { analyser_.follow(); }

  Scene scene() const override { return Scene(editor_->puzzle().sea); }
  void describe(const Scene& /*scene*/, View& view) const override { view.card = analyser_.card(); }
  void document_changed() override { analyser_.follow(); }
  /// A frozen contest's steps of undo are its entries, which this mode does not show.
  bool allows_undo() const override { return !editor_->frozen(); }

  const Analysis& analysis() const { return analyser_.analysis(); }

 private:
  SeaEditor* editor_;
  Analyser analyser_;
};

}  // namespace sightline::web::lighthouses_page
