#pragma once

#include <map>
#include <string>
#include <string_view>

namespace relocus::io::svg {

/// The entities that a DOCTYPE defines in place. External ones stay unknown.
class Entities {
 public:
  /// The text must outlive the object.
  explicit Entities(std::string_view doctype);

  /// Throws once all expansions together pass kMaxSvgEntityBytes.
  std::string Expanded(std::string_view text);

 private:
  void Append(std::string_view text, int depth, std::string& result);

  std::map<std::string_view, std::string_view> values_;
  std::size_t expanded_ = 0;
};

}  // namespace relocus::io::svg
