#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/grid.hpp"
#include "web/model/host.hpp"

namespace sightline::web {

/// What the drawing code in web/ui needs from the browser, on top of what the model needs, which is
/// in `Host`.
class PageHost : public Host {
 public:
  /// Saves `pixels` as a PNG file. They are RGBA, from the top row down.
  virtual void download_png(std::string_view file_name, const Grid<std::uint32_t>& pixels) = 0;
  virtual void show_licences() = 0;
  /// Shows one of the guides in docs/guides, by its file's name without the ending.
  virtual void show_guide(std::string_view name) = 0;
  /// Opens the browser's print dialog on `html`, which comes from `sheet_html`.
  virtual void print(std::string_view html) = 0;
  /// Copies the HTML of an <iframe>, with which another site can show the puzzle of the link whose
  /// text after the # is `fragment`.
  virtual void copy_embed(std::string_view fragment, std::string_view title) = 0;
  /// Whether the page is embedded in another site's <iframe>, where it shows only the board.
  virtual bool embedded() = 0;
  virtual void open_in_new_tab(std::string_view fragment) = 0;
  /// Asks for the page to be redrawn after this delay. Any redraw before then cancels the request.
  virtual void draw_after(int milliseconds) = 0;
  /// Whether the user has asked their system for less motion.
  virtual bool prefers_stillness() = 0;
  /// Writes a time, in milliseconds since 1970, as a date and time in the user's own language and
  /// time zone.
  virtual std::string date_text(std::uint64_t milliseconds) = 0;
};

}  // namespace sightline::web
