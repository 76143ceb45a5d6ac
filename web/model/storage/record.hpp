#pragma once

// A document as the Library keeps it. docs/reference/stored-formats.md describes the bytes.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "web/model/storage/archive.hpp"

namespace sightline::web {

/// The ending of the files that only this page reads: an exported Library, or a link too long for
/// an address.
inline constexpr std::string_view kFileEnding = ".sightline";

/// A thumbnail's cell. A piece is what a player places, and a fixture what the puzzle gives.
enum class Dot : std::uint8_t { Ground, Piece, Fixture };

/// What a list shows of a document, without opening it.
struct Preview {
  Grid<Dot> thumbnail;
  std::string caption;  ///< A line about the document, such as "8 × 8 nursery, 8 lizards".
};

/// Makes a thumbnail: every cell of a small board, or evenly spaced cells of a large one. `dot_at`
/// gives the `Dot` for a `Square` of the board.
Grid<Dot> thumbnail_of(int rows, int columns, const auto& dot_at) {
  // The most dots along either side of a new thumbnail.
  constexpr int kLongest = 30;
  const int stride = (std::max(rows, columns) + kLongest - 1) / kLongest;
  Grid<Dot> dots((rows + stride - 1) / stride, (columns + stride - 1) / stride);
  for (std::size_t index = 0; index < dots.cells().size(); ++index) {
    const Square dot = dots.square_at(index);
    dots[dot] = dot_at(Square{dot.row * stride, dot.column * stride});
  }
  return dots;
}

/// A stored record whose thumbnail has more dots than this along a side is taken to be damaged.
inline constexpr int kLongestStoredThumbnailSide = 64;

struct Record {
  std::string id;      ///< Names the document for as long as it lives.
  std::string puzzle;  ///< Which kind of puzzle the document is: its `PuzzleType::id`.
  std::string name;
  std::uint64_t modified = 0;  ///< When the document last changed, in milliseconds since 1970.
  /// The number of the mode in which the document was last saved.
  int mode = 0;
  Preview preview;
  Bytes content;
  /// The version of the format in which `content` is written.
  int version = kNewestVersion;
};

void fields(auto& archive, Record& record) {
  archive(record.version);
  archive.check(record.version >= 1 && record.version <= kNewestVersion);
  archive(record.id, record.puzzle, record.name, record.modified, record.mode,
          record.preview.thumbnail, record.preview.caption, record.content);
  const Grid<Dot>& dots = record.preview.thumbnail;
  archive.check(!dots.cells().empty() &&
                std::max(dots.rows(), dots.columns()) <= kLongestStoredThumbnailSide &&
                std::ranges::max(dots.cells()) <= Dot::Fixture);
}

/// A document, or part of one, that the user has deleted and can still have back.
struct Deleted {
  std::uint64_t time = 0;  ///< When it was deleted, in milliseconds since 1970.
  /// What was taken out of the document, such as "3 entries". Empty if the whole was deleted.
  std::string part;
  Record record;
};

void fields(auto& archive, Deleted& deleted) {
  constexpr int kVersion = 4;
  int version = kVersion;
  archive(version);
  archive.check(version == kVersion);
  archive(deleted.time, deleted.part, deleted.record);
}

}  // namespace sightline::web
