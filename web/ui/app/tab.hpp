#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "web/model/storage/open_document.hpp"
#include "web/ui/app/page_host.hpp"
#include "web/ui/board/board_view.hpp"
#include "web/ui/toolkit/layout.hpp"

namespace sightline::web {

/// What Help says of a screen.
struct ScreenHelp {
  std::string_view text;
  std::string_view guide;  ///< The guide that says more: see `PageHost::show_guide`.
};

/// The controls of one mode, such as Play. The page's layout gives each draw function a panel,
/// wherever there is room. A control that changes the mode destroys the `Mode`, so its function
/// must then return at once.
class ModePanels {
 public:
  virtual ~ModePanels() = default;

  /// Tells the panels which editor to show. The editor must be in the mode that these panels are
  /// for.
  virtual void bind(Editor& editor, PageHost& host) = 0;

  virtual ScreenHelp help() const = 0;
  virtual Arrangement arrangement() const { return Arrangement::Workbench; }

  /// Called in each frame before anything is drawn, for shortcuts and whatever moves with time.
  virtual void update() {}
  /// Acts on what the user did on the board in this frame.
  virtual void use_board(const BoardInput& /*input*/) {}
  /// Draws the main button, which is in view without scrolling on any screen.
  virtual void draw_actions() {}
  virtual void draw_tools() = 0;
  virtual void draw_results() = 0;
  /// Whether `draw_results` has anything to show.
  virtual bool has_results() const { return true; }
  /// Draws a strip under the board, as tall as `footer_height` asks for.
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

/// The colour of each kind of `Dot` in a thumbnail.
using DotColours = std::array<ImU32, 3>;

/// The part of the page that belongs to one open document: its board, and the panels of its modes.
/// The `App` makes one for each, by calling `make_tab(puzzle, document, host)`, which the
/// puzzle's panels.hpp declares.
class Tab {
 public:
  Tab(const OpenDocument& opened, PageHost& host) : opened_(&opened), host_(&host) {}
  virtual ~Tab() = default;

  /// The panels of the mode that is on screen.
  ModePanels& panels() const {
    ModePanels& shown = *panels_[static_cast<std::size_t>(opened_->editor().mode_index())];
    shown.bind(opened_->editor(), *host_);
    return shown;
  }

  /// Acts on the keys that the puzzle has in every mode.
  virtual void read_shortcuts() = 0;
  virtual BoardInput draw_board() = 0;
  /// On a phone, whether there is a strip to keep in view right under the board, in every mode.
  virtual bool has_strip() const { return false; }
  virtual void draw_strip() {}
  /// The row of the Save menu that saves a picture of the board.
  virtual Download picture() const = 0;
  virtual DotColours dot_colours() const = 0;
  /// Draws a small picture that stands for the puzzle.
  virtual void draw_emblem(const Pen& pen) const = 0;
  /// Draws any dialog that several of the puzzle's modes can open.
  virtual void draw_dialogs() {}

  /// The rules in a few sentences, for the help.
  virtual std::string_view rules() const = 0;
  virtual std::vector<KeyHelp> keys() const = 0;

 protected:
  const OpenDocument* opened_;
  PageHost* host_;
  /// The panels of each mode, by the mode's number.
  std::vector<std::unique_ptr<ModePanels>> panels_;
};

}  // namespace sightline::web
