#pragma once

// Values as bytes, on their way between the page and a worker. Both ends are of one build, so a
// message needs no version, and a struct needs no list of its fields: Boost.PFR finds them all.
// What is stored, and so must outlive a build, goes through storage/archive.hpp instead.

#include <boost/pfr/core.hpp>

#include <array>
#include <cstddef>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline::web {

using Message = std::string;

class MessageWriter {
 public:
  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      put_memory(std::span(&value, 1));
    } else {
      boost::pfr::for_each_field(value, [this](const auto& field) { this->put(field); });
    }
  }
  void put(const std::string& text) {
    put(text.size());
    message_ += text;
  }
  template <typename Item>
  void put(const std::vector<Item>& items) {
    put(items.size());
    for (const Item& item : items) put(item);
  }
  template <typename Item, std::size_t kSize>
  void put(const std::array<Item, kSize>& items) {
    for (const Item& item : items) put(item);
  }
  template <typename Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <typename... Kinds>
  void put(const std::variant<Kinds...>& value) {
    put(value.index());
    std::visit([this](const auto& held) { this->put(held); }, value);
  }
  template <typename Cell>
  void put(const Grid<Cell>& grid) {
    put(Square{grid.rows(), grid.columns()});
    put_memory(grid.cells());
  }

  Message take() { return std::move(message_); }

 private:
  template <typename Item>
  void put_memory(std::span<const Item> items) {
    static_assert(std::is_trivially_copyable_v<Item> && !std::is_pointer_v<Item>);
    message_.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
  }

  Message message_;
};

/// Reads what a `MessageWriter` wrote. Throws std::out_of_range if the message ends too soon.
class MessageReader {
 public:
  explicit MessageReader(std::string_view message) : rest_(message) {}

  template <typename Value>
  Value take() {
    auto value = Value();
    get(value);
    return value;
  }

 private:
  template <typename Value>
  void get(Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      get_memory(std::span(&value, 1));
    } else {
      boost::pfr::for_each_field(value, [this](auto& field) { this->get(field); });
    }
  }
  void get(std::string& text) { text = take_bytes(take<std::size_t>()); }
  template <typename Item>
  void get(std::vector<Item>& items) {
    items.resize(take<std::size_t>());
    for (Item& item : items) get(item);
  }
  template <typename Item, std::size_t kSize>
  void get(std::array<Item, kSize>& items) {
    for (Item& item : items) get(item);
  }
  template <typename Value>
  void get(std::optional<Value>& value) {
    value.reset();
    if (take<bool>()) value = take<Value>();
  }
  template <typename... Kinds>
  void get(std::variant<Kinds...>& value) {
    const std::array<void (*)(MessageReader&, std::variant<Kinds...>&), sizeof...(Kinds)> readers{
        [](MessageReader& reader, std::variant<Kinds...>& into) {
          into = reader.take<Kinds>();
        }...};
    readers.at(take<std::size_t>())(*this, value);
  }
  template <typename Cell>
  void get(Grid<Cell>& grid) {
    const auto size = take<Square>();
    grid = Grid<Cell>(size.row, size.column);
    get_memory(grid.cells());
  }

  template <typename Item>
  void get_memory(std::span<Item> items) {
    if (items.empty()) return;
    std::memcpy(items.data(), take_bytes(items.size_bytes()).data(), items.size_bytes());
  }
  std::string_view take_bytes(std::size_t count) {
    const std::string_view bytes = rest_.substr(0, count);
    rest_ = rest_.substr(count);
    return bytes;
  }

  std::string_view rest_;
};

Message to_message(const auto& value) {
  MessageWriter writer;
  writer.put(value);
  return writer.take();
}

template <typename Value>
Value from_message(std::string_view message) {
  return MessageReader(message).take<Value>();
}

}  // namespace sightline::web
