#pragma once

// A Canvas gradebook or a Moodle grading worksheet, in which one column is filled in.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shell/grader/intake/gradebook_layout.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {

class Gradebook {
 public:
  /// `bytes` are the contents of the file at `path`. `assignment` names the column for the marks,
  /// and may be empty if only one could take them. Throws `Refusal`.
  Gradebook(std::string path, std::string bytes, const std::string& assignment,
            const ReadOptions& reading);

  const std::string& path() const { return path_; }
  const GradebookLayout& layout() const { return layout_; }
  const CsvRow& row(std::size_t index) const { return table_.rows[index]; }

  /// The student's id in the row `index`. `column` is one of `layout().ids`.
  std::string id_in(std::size_t index, std::size_t column) const;
  /// The site's own id for the student in the row `index`.
  std::string id_in(std::size_t index) const { return id_in(index, layout_.ids.front()); }
  /// The name of the student in the row `index`. Empty if marking is anonymous.
  std::string name_in(std::size_t index) const;

  /// The assignment's maximum on the site. Nothing if the file does not give it.
  std::optional<double> points_possible() const;

  /// The file to upload, with `marks`, which are keyed by row, in the assignment's column. Every
  /// other cell keeps its bytes, unless the file was UTF-16, which neither site reads.
  std::string filled(const std::map<std::size_t, double>& marks,
                     std::optional<char> separator) const;

 private:
  std::string path_;
  CsvTable table_;  ///< The cells, decoded to UTF-8.
  /// The cells of `table_` in the file's own encoding, so that the upload keeps their bytes.
  CsvTable as_saved_;
  bool has_byte_order_mark_ = false;  ///< Whether the file to upload starts with a byte order mark.
  GradebookLayout layout_;
};

}  // namespace sightline::grader
