#pragma once

// What the feedback pages share. A page is one file, with no script and nothing to fetch.

#include <string>
#include <string_view>

namespace sightline::grader {

/// `title` is text, and `body` is HTML.
std::string html_page(const std::string& title, const std::string& body);

/// Whether a file that starts with `start` is a page that `html_page` made, in any version.
bool is_our_page(std::string_view start);

/// Empty for no text.
std::string html_preformatted(std::string_view text);

/// A bar that is `share` full, from 0 to 1.
std::string html_bar(double share);

}  // namespace sightline::grader
