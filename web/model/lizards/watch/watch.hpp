#pragma once

#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/watch/watched_search.hpp"

namespace sightline::web::lizards_page {

/// Watch: the mode that steps through the search that the document names.
class Watch : public ModeOf<Scene> {
 public:
  explicit Watch(NurseryEditor& editor)
      : editor_(&editor), search_(editor.host(), [&editor] { editor.scene_changed(); }) {
    search_.start(editor.setup());
  }

  Scene scene() const override { return search_.scene(); }
  void describe(const Scene& scene, View& view) const override {
    view.card = scene.impossible ? card_of(search_.moment().outcome, scene) : search_.card();
  }
  void document_changed() override { search_.follow(editor_->setup()); }
  bool busy() const override { return search_.busy(); }
  void stop() override { search_.pause(); }

  WatchedSearch& search() { return search_; }

 private:
  NurseryEditor* editor_;
  WatchedSearch search_;
};

}  // namespace sightline::web::lizards_page
