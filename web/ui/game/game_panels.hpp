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

inline constexpr ScreenHelp kGameHelp{
    "Press a cell to place a piece, again to cross the cell out, and again to empty it. Drag to "
    "cross out several. Every puzzle has one solution, and needs no guess.\nHint explains the next "
    "step. A game with a hint sets no best time. Play leads back to all the puzzles.",
    "playing"};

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
  /// Draws a game's best time and streak, once it is solved.
  void draw_scores() const;
  /// Draws what a game has under More: the clock's switch, Start again, and Take a copy.
  void draw_game_tools() const;

 private:
  std::string_view main_label() const;
  void do_main_action();
  void draw_clock(float width) const;
  /// The puzzle that comes after a win, unless that is a random one.
  std::optional<Deal> next_deal() const;

  Session* session_ = nullptr;
  PageHost* host_ = nullptr;
  Confetti confetti_;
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
  Arrangement arrangement() const override {
    return session().game() != nullptr ? Arrangement::Game : Arrangement::Workbench;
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
