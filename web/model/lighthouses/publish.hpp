#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/model/lighthouses/analyser.hpp"

namespace sightline::web::seas {

/// The puzzle as players will get it, while a worker counts its solutions.
class Publish : public ModeOf<Scene> {
 public:
  explicit Publish(SeaEditor& editor) : editor_(&editor), analyser_(editor) { analyser_.follow(); }

  Scene scene() const override { return Scene(editor_->puzzle().sea); }
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override { analyser_.follow(); }

  const Analysis& analysis() const { return analyser_.analysis(); }
  bool is_unique() const { return analysis().status == lighthouses::Status::Unique; }

 protected:
  SeaEditor& editor() const { return *editor_; }
  /// Of the two that were found.
  std::vector<Square> ships_only_in(std::size_t solution) const;

 private:
  Card card() const;
  Card card_of_several() const;

  SeaEditor* editor_;
  Analyser analyser_;
};

/// Why the organiser may not want players to get this puzzle. Nothing if it has one solution.
std::optional<Card> doubt_about_publishing(const SeaEditor& editor);

}  // namespace sightline::web::seas
