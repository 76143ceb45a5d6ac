#pragma once

#include <string_view>
#include <vector>

#include "web/model/document.hpp"
#include "web/ui/toolkit/layout.hpp"

namespace sightline::web {

struct KeyHelp {
  std::string_view keys;
  std::string_view action;
};

/// One puzzle's side of the page. The frame gives each part a panel, wherever there is room for it:
/// side by side on a wide screen, and stacked under the board on a phone.
class Tab {
 public:
  virtual ~Tab() = default;

  virtual std::string_view title() const = 0;
  virtual Document& document() = 0;

  /// Before anything is drawn: shortcuts, and whatever moves with time.
  virtual void update() {}
  virtual void draw_board() = 0;
  /// The tab's modes and its main button. On a phone, they come right under the board.
  virtual void draw_actions() = 0;
  virtual void draw_tools() = 0;
  virtual void draw_results() = 0;
  /// A strip under the board, as tall as `footer_height` asks for at that width.
  virtual void draw_footer() {}
  virtual float footer_height(float /*width*/) const { return 0; }

  /// The rows of the Save menu. Returns true when one was chosen.
  virtual bool draw_save_menu() = 0;
  /// For the help: the rules in a few sentences, and the tab's own keys.
  virtual std::string_view rules() const = 0;
  virtual std::vector<KeyHelp> keys() const = 0;
};

}  // namespace sightline::web
