#pragma once

// The controls of Play mode that every puzzle has.

#include <cstddef>
#include <optional>

#include "web/model/game/session.hpp"
#include "web/ui/app/parts.hpp"
#include "web/ui/game/confetti.hpp"

namespace sightline::web::game {

/// Draws a piece, solid or faded.
using PiecePainter = void (*)(const Pen& pen, bool solid);

/// Draws a row of `wanted` pieces, of which those that are still to be placed are solid.
void draw_tray(std::size_t wanted, std::size_t placed, PiecePainter paint);

class GamePanels {
 public:
  void bind(Session& session, PageHost& host);

  /// Acts on the keys, and asks for a frame at the next tick of the clock.
  void update();
  /// Draws over the board: confetti, or the cover of a game that is paused.
  void draw_over(const BoardCanvas& canvas);
  /// Draws the switch between pieces and crosses, the clock, and the main button.
  void draw_actions();
  /// Draws the game's message, and under a hint of several steps the buttons that move through it.
  void draw_card();
  void draw_scores() const;
  /// Draws the controls that choose a puzzle: the daily one, a level, or a new one by size and
  /// difficulty.
  void draw_choices();
  void draw_clock_toggle() const;

 private:
  std::string_view main_label() const;
  void do_main_action();
  void draw_clock(float width) const;
  void draw_levels() const;
  void deal(const Deal& deal) const;
  void deal_at_random() const;

  Session* session_ = nullptr;
  PageHost* host_ = nullptr;
  Confetti confetti_;
  std::optional<Deal> seen_deal_;
  /// The side of the next random puzzle.
  int side_ = 7;
  /// The difficulty of the next random puzzle.
  Difficulty difficulty_ = Difficulty::Easy;
};

/// The base class for the panels of a puzzle's Play mode, to which the puzzle adds tools and
/// results of its own.
template <typename OwnEditor, typename OwnMode>
class PlayPanelsOf : public PanelsOf<OwnEditor, OwnMode> {
 public:
  void bind(Editor& editor, PageHost& host) override {
    PanelsOf<OwnEditor, OwnMode>::bind(editor, host);
    shared_.bind(session(), host);
  }
  void update() override { shared_.update(); }
  void use_board(const BoardInput& input) override {
    if (input.pressed) this->mode().press(*input.pressed, input.secondary);
    session().stroke(input.dragged);
    shared_.draw_over(input.canvas);
  }
  void draw_actions() override { shared_.draw_actions(); }

 protected:
  Session& session() const { return *this->mode().session(); }
  GamePanels& shared() { return shared_; }

 private:
  GamePanels shared_;
};

}  // namespace sightline::web::game
