#pragma once

// What the feedback pages share. A page is one file, with no script and nothing to fetch.

#include <string>
#include <string_view>

namespace sightline::grader {

/// A whole HTML page, with its style sheet. `title` is plain text, and `body` is HTML.
std::string html_page(const std::string& title, const std::string& body);

/// Whether a file that starts with `start` is a page that `html_page` made, in any version.
bool is_our_page(std::string_view start);

/// `text`, escaped, in a <pre> element. Empty if `text` is.
std::string html_preformatted(std::string_view text);

/// The HTML of a bar for a chart, filled to the fraction `share`, from 0 to 1.
std::string html_bar(double share);

}  // namespace sightline::grader
