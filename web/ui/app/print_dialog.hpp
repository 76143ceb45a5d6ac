#pragma once

// The ways to hand a puzzle to players outside the page: on paper, or in a frame of another site.

#include "web/model/print/printing.hpp"
#include "web/model/puzzle_type.hpp"
#include "web/ui/app/page_host.hpp"

namespace sightline::web {

class PrintDialog {
 public:
  explicit PrintDialog(PageHost& host) : host_(&host), printing_(host) {}

  /// Makes the print dialog open in the next `draw`, wherever this is called from.
  static void open();
  /// Returns whether the dialog is open. It then asks any question about publishing itself.
  bool draw(const PuzzleType& type, Editor& editor);

 private:
  void draw_options(const PuzzleType& type, const Printable& source);

  PageHost* host_;
  Printing printing_;
  PrintOptions options_;
  bool printed_ = false;
};

void copy_embed_code(const PuzzleType& type, Editor& editor, PageHost& host);

}  // namespace sightline::web
