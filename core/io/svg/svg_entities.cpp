#include "core/io/svg/svg_entities.h"

#include "core/base/error.h"
#include "core/io/svg/svg_reader.h"

namespace relocus::io::svg {

Entities::Entities(std::string_view doctype) {
  constexpr std::string_view kStart = "<!ENTITY";
  constexpr std::string_view kSpace = " \t\r\n";
  constexpr std::size_t kEnd = std::string_view::npos;
  for (std::size_t at = doctype.find(kStart); at != kEnd; at = doctype.find(kStart, at)) {
    const std::size_t name = doctype.find_first_not_of(kSpace, at + kStart.size());
    const std::size_t name_end = doctype.find_first_of(kSpace, name);
    at = doctype.find_first_not_of(kSpace, name_end);
    if (at == kEnd || (doctype[at] != '"' && doctype[at] != '\'')) continue;
    const std::size_t close = doctype.find(doctype[at], at + 1);
    values_.try_emplace(doctype.substr(name, name_end - name),
                        doctype.substr(at + 1, close - at - 1));
    at = close;
  }
}

std::string Entities::Expanded(std::string_view text) {
  if (values_.empty()) return std::string(text);
  std::string result;
  Append(text, 0, result);
  return result;
}

void Entities::Append(std::string_view text, int depth, std::string& result) {
  constexpr std::size_t kLongestName = 200;
  for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
    const std::string_view tail = text.substr(at + 1, kLongestName);
    const std::size_t length = tail.find(';');
    const auto entity = values_.find(tail.substr(0, length));
    const bool is_known = length != std::string_view::npos && entity != values_.end();
    result += text.substr(0, is_known ? at : at + 1);
    text.remove_prefix(is_known ? at + length + 2 : at + 1);
    if (!is_known) continue;
    expanded_ += entity->second.size() + 1;
    if (depth == kMaxSvgDepth || expanded_ > kMaxSvgEntityBytes) {
      throw Error("The drawing's entities expand too far. Save it as plain SVG.");
    }
    Append(entity->second, depth + 1, result);
  }
  result += text;
}

}  // namespace relocus::io::svg
