#pragma once

// The controls of each mode. The tab gives each function its place on the page.

#include <optional>

#include "web/model/lighthouses/sea_document.hpp"
#include "web/ui/app/page_host.hpp"
#include "web/ui/board/board_view.hpp"

namespace sightline::web::seas {

class Panels {
 public:
  Panels(SeaDocument& document, PageHost& host) : document_(&document), host_(&host) {}
  virtual ~Panels() = default;

  virtual void read_shortcuts(std::optional<Square> /*pointed*/) {}
  virtual void use_board(const BoardInput& /*input*/) {}
  virtual void draw_actions() = 0;
  virtual void draw_tools() = 0;
  virtual void draw_results() = 0;

 protected:
  SeaDocument& document() const { return *document_; }
  Desk& desk() const { return document_->desk(); }
  PageHost& host() const { return *host_; }

 private:
  SeaDocument* document_;
  PageHost* host_;
};

class SetPanels : public Panels {
 public:
  using Panels::Panels;

  void read_shortcuts(std::optional<Square> pointed) override;
  void use_board(const BoardInput& input) override;
  void draw_actions() override;
  void draw_tools() override;
  void draw_results() override;

 private:
  void draw_number();
  void draw_sea_tools();

  int number_ = 2;  ///< Of the next lighthouse to be placed.
};

class PublishPanels : public Panels {
 public:
  using Panels::Panels;

  void draw_actions() override;
  void draw_tools() override;
  void draw_results() override;
};

class PlayPanels : public Panels {
 public:
  using Panels::Panels;

  void read_shortcuts(std::optional<Square> pointed) override;
  void use_board(const BoardInput& input) override;
  void draw_actions() override;
  void draw_tools() override;
  void draw_results() override;

 private:
  bool has_hint_to_apply() const;
  void take_next_hint_step();
  void draw_entry_form();
};

class JudgePanels : public Panels {
 public:
  using Panels::Panels;

  void read_shortcuts(std::optional<Square> pointed) override;
  void use_board(const BoardInput& input) override;
  void draw_actions() override;
  void draw_tools() override;
  void draw_results() override;
  /// The entry on the board, between buttons for the one before and after.
  void draw_footer();

 private:
  void step(int rows);
  void draw_exercises();
  void draw_trial();
  void draw_exports();
  void draw_faults();

  std::optional<std::size_t> row_to_reveal_;
};

void draw_card(const Card& card);

/// The puzzle as players get it, with its task underneath.
void download_puzzle_picture(PageHost& host, const Puzzle& puzzle);

}  // namespace sightline::web::seas
