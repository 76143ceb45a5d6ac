#pragma once

#include <string_view>

#include "web/ui/app/page_host.hpp"
#include "web/ui/board/board_art.hpp"

namespace sightline::web {

/// Downloads the whole board as a PNG on white, with `caption` under it. Call during a frame.
void download_picture(PageHost& host, std::string_view file_name, const BoardArt& art,
                      std::string_view caption);

}  // namespace sightline::web
