#include "io/formats.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/words.hpp"

namespace surefoot::io {

int read_header(Json root, const JsonFormat& format) {
  if (!root.is_object()) root.fail_expecting("an object in { }");
  const Json name = root["format"];
  if ((name || format.header_required) && folded(name.scalar_text()) != folded(format.name)) {
    name.fail_expecting(in_quotes(format.name));
  }
  const Json version = root["version"];
  if (!version && !format.header_required) return 1;
  const double number = version.number();
  if (number < 1 || number != std::floor(number)) version.fail_expecting("a whole number from 1");
  if (number > format.newest_version) {
    version.fail("the file is from a newer version of Surefoot; this one reads up to version " +
                 std::to_string(format.newest_version) + ", not " + detail::number_text(number));
  }
  return static_cast<int>(number);
}

JsonValue copied_json(Json value) {
  switch (value.type()) {
    case JsonType::flag:
      return value.flag(false);
    case JsonType::number:
      return value.number();
    case JsonType::text:
      return value.text();
    case JsonType::array: {
      JsonArray array;
      for (const Json item : value.items()) array.add(copied_json(item));
      return array;
    }
    case JsonType::object: {
      JsonObject object;
      for (const Json member : value.members()) object.add(member.key(), copied_json(member));
      return object;
    }
    default:
      return nullptr;
  }
}

std::string JsonFileWriter::text() const {
  int version = 1;
  for (const auto& [key, value] : members_) version = std::max(version, value.version());
  detail::expect(version <= format_.newest_version, "a value is newer than its file format");
  JsonObject root(JsonLayout::indented);
  root.add("format", format_.name);
  root.add("version", version);
  for (const auto& [key, value] : members_) root.add(key, value);
  return JsonValue(root).text() + "\n";
}

}  // namespace surefoot::io
