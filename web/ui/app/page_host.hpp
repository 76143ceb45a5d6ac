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
  /// In the user's own language and time zone.
  virtual std::string date_text(std::uint64_t milliseconds) = 0;
};

}  // namespace sightline::web
