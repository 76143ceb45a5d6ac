#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/lighthouses/editor.hpp"
#include "web/model/lighthouses/jobs.hpp"

namespace sightline::web::seas {

/// The puzzle as players will get it, while a worker counts its solutions.
class Publish : public ModeOf<Scene> {
 public:
  explicit Publish(SeaEditor& editor);

  Scene scene() const override { return Scene(editor_->puzzle().sea); }
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;

  bool is_unique() const { return analysis_.status == lighthouses::Status::Unique; }

 protected:
  SeaEditor& editor() const { return *editor_; }
  const Analysis& analysis() const { return analysis_; }
  /// Of the two that were found.
  std::vector<Square> ships_only_in(std::size_t solution) const;

 private:
  void analyse();
  Card card() const;
  Card card_of_several() const;

  SeaEditor* editor_;
  JobSlot analyser_;
  std::optional<Puzzle> analysed_;
  Analysis analysis_;
  std::string failure_;
};

}  // namespace sightline::web::seas
