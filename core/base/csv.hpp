#pragma once

#include <span>
#include <string>

namespace sightline {

/// Builds CSV that a spreadsheet opens with accents intact and takes no formula from: RFC 4180, in
/// UTF-8 with a byte order mark.
class CsvWriter {
 public:
  explicit CsvWriter(char separator = ',') : separator_(separator) {}

  /// The first row is the header. Whatever could pass for a formula gets a leading apostrophe.
  void add_row(std::span<const std::string> fields);

  const std::string& text() const { return text_; }

 private:
  char separator_;
  std::string text_ = "\xEF\xBB\xBF";
};

}  // namespace sightline
