#pragma once

// Compares people's names as sites and teachers write them. A site drops spaces and punctuation
// from a file's name, may put the family name first, and may keep, strip or drop an accented
// letter.

#include <string>
#include <string_view>

namespace sightline::grader {

/// A loose comparison of two names, for confirming a match by id. It passes if `in_download`
/// contains two words of `in_gradebook`, or all of them, or nothing but such words. An accented
/// Latin letter matches any spelling, since it may have been decoded wrongly.
bool could_be_same_person(std::string_view in_download, std::string_view in_gradebook);

/// A strict comparison, for matching without an id: whether two names have the same words, in any
/// order, whatever their letter case and accents.
bool is_same_name(std::string_view one, std::string_view other);

/// Whether `in_file_name` is the two or more words of `name`, in any order and with nothing between
/// them, as Canvas writes "ekbo" for Bo Ek.
bool is_run_together(std::string_view in_file_name, std::string_view name);

/// The letters and digits of `name`, without case or accents. Two numbers keep a space between
/// them, so that Team 1.1 is not Team 11.
std::string letters_and_digits(std::string_view name);

}  // namespace sightline::grader
