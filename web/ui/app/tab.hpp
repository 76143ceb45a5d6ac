#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string_view>
#include <vector>

#include "web/model/library/desk.hpp"
#include "web/ui/app/page_host.hpp"
#include "web/ui/board/board_view.hpp"

namespace sightline::web {

/// The controls of one mode. The frame gives each function a panel, wherever there is room for it.
/// A control that changes the mode ends it, so its function must return at once.
class ModePanels {
 public:
  virtual ~ModePanels() = default;

  /// Points the panels at an editor that is in their mode.
  virtual void bind(Editor& editor, PageHost& host) = 0;

  /// Before anything is drawn: shortcuts, and whatever moves with time.
  virtual void update() {}
  virtual void use_board(const BoardInput& /*input*/) {}
  /// The main button, which is always on the first screen.
  virtual void draw_actions() {}
  virtual void draw_tools() = 0;
  virtual void draw_results() = 0;
  /// A second picture, beside the board. It is drawn only where `has_room_aside`.
  virtual void draw_aside() {}
  virtual bool has_aside() const { return false; }
  /// A strip under the board, as tall as `footer_height` asks for at that width.
  virtual void draw_footer() {}
  virtual float footer_height(float /*width*/) const { return 0; }
};

template <typename OwnEditor, typename OwnMode>
class PanelsOf : public ModePanels {
 public:
  void bind(Editor& editor, PageHost& host) override {
    editor_ = &dynamic_cast<OwnEditor&>(editor);
    mode_ = editor.in<OwnMode>();
    host_ = &host;
  }

 protected:
  OwnEditor& editor() const { return *editor_; }
  OwnMode& mode() const { return *mode_; }
  PageHost& host() const { return *host_; }

 private:
  OwnEditor* editor_ = nullptr;
  OwnMode* mode_ = nullptr;
  PageHost* host_ = nullptr;
};

struct KeyHelp {
  std::string_view keys;
  std::string_view action;
};

/// For each Dot of a thumbnail.
using DotColours = std::array<ImU32, 3>;

/// One puzzle's side of the page.
class Tab {
 public:
  Tab(const Desk& desk, PageHost& host) : desk_(&desk), host_(&host) {}
  virtual ~Tab() = default;

  /// Of the mode on screen.
  ModePanels& panels() const {
    ModePanels& shown = *panels_[static_cast<std::size_t>(desk_->editor().mode_index())];
    shown.bind(desk_->editor(), *host_);
    return shown;
  }

  virtual std::string_view title() const = 0;
  /// The puzzle's own keys, whatever the mode.
  virtual void read_shortcuts() = 0;
  virtual BoardInput draw_board() = 0;
  /// On a phone, whatever the mode: what must be in view with the board, above the mode's footer.
  virtual bool has_strip() const { return false; }
  virtual void draw_strip() {}
  /// The Save menu's last row.
  virtual Download picture() const = 0;
  virtual DotColours dot_colours() const = 0;

  /// For the help: the rules in a few sentences, and the keys.
  virtual std::string_view rules() const = 0;
  virtual std::vector<KeyHelp> keys() const = 0;

 protected:
  const Desk* desk_;
  PageHost* host_;
  std::vector<std::unique_ptr<ModePanels>> panels_;  ///< In the order of the editor's modes.
};

/// One for each desk, in their order.
std::vector<std::unique_ptr<Tab>> make_tabs(const std::deque<Desk>& desks, PageHost& host);

}  // namespace sightline::web
