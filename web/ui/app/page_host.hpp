#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/grid.hpp"
#include "web/model/host.hpp"

namespace sightline::web {

/// The host, with what only the views ask of it.
class PageHost : public Host {
 public:
  /// The pixels are RGBA, from the top row down.
  virtual void download_png(std::string_view file_name, const Grid<std::uint32_t>& pixels) = 0;
  virtual void show_licences() = 0;
  /// Opens the browser's print dialog on a sheet from `sheet_html`.
  virtual void print(std::string_view html) = 0;
  /// Copies the HTML of a frame that shows this link.
  virtual void copy_embed(std::string_view fragment, std::string_view title) = 0;
  /// Whether the page is in such a frame.
  virtual bool embedded() = 0;
  virtual void open_in_new_tab(std::string_view fragment) = 0;
  /// Asks for a frame after that time, unless one is drawn sooner.
  virtual void draw_after(int milliseconds) = 0;
  /// Whether the user has asked their system for less motion.
  virtual bool prefers_stillness() = 0;
  /// A time since 1970, as a date in the user's own language and time zone.
  virtual std::string date_text(std::uint64_t milliseconds) = 0;
};

}  // namespace sightline::web
