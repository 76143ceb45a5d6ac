#pragma once

#include "web/model/nursery/solving.hpp"
#include "web/model/play/playing.hpp"

namespace sightline::web::nursery {

/// Placing the lizards by hand. A puzzle's hints give reasons, and any other nursery's come from a
/// search.
class Play : public Solving, public play::Playing {
 public:
  explicit Play(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return dealer_.running() || Solving::busy(); }
  void stop() override;
  void set_seen(bool seen) override { watch_clock(seen); }

  void press(Square cell, bool other) override;
  bool solved() const override;
  void start_again() override;

  /// Why each stretch needs a lizard. Empty unless the nursery is a puzzle.
  const std::string& premise() const;

 private:
  std::optional<play::Mark> mark_at(Square cell) const override;
  void put(std::span<const Square> cells, play::Mark mark, bool new_step) override;
  std::vector<Square> pieces() const override { return nursery_->setup().placed(); }
  void keep(const play::Game& game) override;
  void find_hint() override;
  void make(const play::Deal& deal) override;
  Link unsolved_link() const override { return nursery_->game_link(); }
  void restage() override { nursery_->restage(); }

  bool is_puzzle() const;
  /// Whether Solving has a question, which then has the board and the card.
  bool asking() const { return outcome() != nullptr || covered(); }

  NurseryEditor* nursery_;
  mutable std::optional<std::string> premise_;
};

}  // namespace sightline::web::nursery
