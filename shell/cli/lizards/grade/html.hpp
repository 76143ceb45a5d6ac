#pragma once

// What the feedback pages share. A page is one file, with no script and nothing to fetch.

#include <string>
#include <string_view>

namespace sightline::cli {

/// Anyone's text, as text: in an element, or in an attribute in double quotes.
std::string escaped(std::string_view text);

/// `title` is text, and `body` is HTML.
std::string html_page(const std::string& title, const std::string& body);

/// A bar that is `share` full, from 0 to 1.
std::string html_bar(double share);

}  // namespace sightline::cli
