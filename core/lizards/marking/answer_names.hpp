#pragma once

// Which file answers which input, by their names. The grader and the page both go by this.

#include <string>
#include <string_view>
#include <vector>

namespace sightline::lizards {

/// The names that the answer to an input file may have, in any letter case, the best first:
/// "output7.txt" and "input7.txt" for "input7.txt". The last is always the input's name with ".txt"
/// added, for a case that is a folder, and for a system that hides the endings of files.
std::vector<std::string> answer_names(std::string_view input_name);

}  // namespace sightline::lizards
