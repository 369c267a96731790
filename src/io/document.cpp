#include "io/document.hpp"

#include <algorithm>
#include <cstring>

#include <pugixml.hpp>

#include "io/limits.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

bool is_named(pugi::xml_node node, const char* name) {
  return std::strcmp(node.name(), name) == 0;
}

/// What Tiled's JSON calls the type of a layer element, or null.
const char* layer_type(pugi::xml_node node) {
  if (is_named(node, "layer")) return "tilelayer";
  const bool same =
      is_named(node, "objectgroup") || is_named(node, "imagelayer") || is_named(node, "group");
  return same ? node.name() : nullptr;
}

class XmlTranslator {
 public:
  XmlTranslator(JsonDocument& out, std::string file) : out_(out), file_(std::move(file)) {}

  void translate(std::string text) {
    survey(text);
    pugi::xml_document xml;
    const pugi::xml_parse_result parsed = xml.load_buffer_inplace(
        text.data(), text.size(), pugi::parse_default | pugi::parse_embed_pcdata);
    if (!parsed) {
      const bool at_end = static_cast<std::size_t>(parsed.offset) + 4 >= text.size();
      fail(file_ + ":" + std::to_string(line_at(parsed.offset)) + ": bad XML: " +
           lower_case(parsed.description()) + (at_end ? "; the file may have been cut off" : ""));
    }
    check_depth(xml.document_element(), 1);
    add_element(xml.document_element(), xml.document_element().name());
  }

 private:
  /// Notes where lines start. The parser takes 64 bytes a node, so it is not given a file with more
  /// of them than any map of that size has.
  void survey(std::string_view text) {
    std::size_t nodes = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      const char next = text[at + 1];
      if (text[at] == '\n') line_starts_.push_back(static_cast<std::uint32_t>(at));
      if ((text[at] == '<' && next != '/') || text[at] == '=') ++nodes;
      if (text[at] != '>') continue;
      const std::size_t content = text.find_first_not_of(" \t\r\n", at + 1);
      if (content != std::string_view::npos && text[content] != '<') ++nodes;
    }
    if (nodes > text.size() / 6 + 500'000) {
      fail(file_ + ": it has too many XML elements for a Tiled file", ErrorCode::over_limit);
    }
  }

  std::size_t line_at(std::ptrdiff_t offset) const {
    const auto after = std::lower_bound(line_starts_.begin(), line_starts_.end(), offset);
    return static_cast<std::size_t>(after - line_starts_.begin()) + 1;
  }

  void check_depth(pugi::xml_node node, std::size_t depth) const {
    if (depth > max_nesting && node.type() == pugi::node_element) {
      fail(file_ + ":" + std::to_string(line_at(node.offset_debug())) +
               ": the nesting is deeper than the limit of 64",
           ErrorCode::over_limit);
    }
    for (const pugi::xml_node child : node.children()) check_depth(child, depth + 1);
  }

  void add_pair(const char* key, const char* value) {
    out_.add_text(key);
    out_.add_text(value);
  }

  void add_attribute(pugi::xml_node node, const char* name, const char* key) {
    if (const pugi::xml_attribute found = node.attribute(name)) add_pair(key, found.value());
  }

  void add_element(pugi::xml_node node, const char* type = nullptr) {
    out_.set_line(line_at(node.offset_debug()));
    out_.open(JsonType::object);
    if (type != nullptr) add_pair("type", type);
    for (const pugi::xml_attribute attribute : node.attributes()) {
      add_pair(attribute.name(), attribute.value());
    }
    if (node.first_child() || !node.text().empty()) add_content(node);
    out_.close();
  }

  void add_list(pugi::xml_node parent, const char* name, const char* key) {
    if (!parent.child(name)) return;
    out_.add_text(key);
    out_.open(JsonType::array);
    for (const pugi::xml_node child : parent.children(name)) add_element(child);
    out_.close();
  }

  void add_child(pugi::xml_node parent, const char* name) {
    if (!parent.child(name)) return;
    out_.add_text(name);
    add_element(parent.child(name));
  }

  void add_content(pugi::xml_node node) {
    add_list(node.child("properties"), "property", "properties");
    if (const pugi::xml_node image = node.child("image")) {
      add_attribute(image, "source", "image");
      add_attribute(image, "width", "imagewidth");
      add_attribute(image, "height", "imageheight");
      add_attribute(image, "trans", "transparentcolor");
    }
    if (is_named(node, "map") || is_named(node, "group")) {
      add_list(node, "tileset", "tilesets");
      add_layers(node);
    } else if (is_named(node, "layer")) {
      add_data(node.child("data"));
    } else if (is_named(node, "chunk")) {
      add_cells(node);
    } else if (is_named(node, "objectgroup")) {
      add_list(node, "object", "objects");
    } else if (is_named(node, "object")) {
      add_object_form(node);
    } else if (is_named(node, "tileset")) {
      add_child(node, "tileoffset");
      add_list(node, "tile", "tiles");
    } else if (is_named(node, "tile")) {
      add_child(node, "objectgroup");
      add_list(node.child("animation"), "frame", "animation");
    } else if (is_named(node, "template")) {
      add_child(node, "tileset");
      add_child(node, "object");
    } else if (is_named(node, "text")) {
      add_pair("text", node.text().get());
    } else if (is_named(node, "property") || is_named(node, "item")) {
      add_list(node, "item", "value");
      if (!node.text().empty()) add_pair("value", node.text().get());
    }
  }

  void add_layers(pugi::xml_node parent) {
    out_.add_text("layers");
    out_.open(JsonType::array);
    for (const pugi::xml_node child : parent.children()) {
      if (const char* type = layer_type(child)) add_element(child, type);
    }
    out_.close();
  }

  void add_object_form(pugi::xml_node object) {
    for (const char* form : {"ellipse", "capsule", "point"}) {
      if (object.child(form)) add_pair(form, "true");
    }
    add_attribute(object.child("polygon"), "points", "polygon");
    add_attribute(object.child("polyline"), "points", "polyline");
    add_child(object, "text");
  }

  void add_data(pugi::xml_node data) {
    if (!data) return;
    out_.set_line(line_at(data.offset_debug()));
    add_attribute(data, "encoding", "encoding");
    add_attribute(data, "compression", "compression");
    add_list(data, "chunk", "chunks");
    if (!data.child("chunk")) add_cells(data);
  }

  /// One element per cell becomes CSV.
  void add_cells(pugi::xml_node holder) {
    if (!holder.child("tile")) {
      add_pair("data", holder.text().get());
      return;
    }
    std::string gids;
    for (const pugi::xml_node cell : holder.children("tile")) {
      gids.append(cell.attribute("gid").as_string("0")).push_back(',');
    }
    add_pair("data", gids.c_str());
  }

  JsonDocument& out_;
  std::string file_;
  std::vector<std::uint32_t> line_starts_;
};

}  // namespace

std::unique_ptr<JsonDocument> read_document(Sources& sources, const std::filesystem::path& file) {
  std::string text = sources.read_text(file);
  if (!trimmed(text).starts_with('<')) {
    return std::make_unique<JsonDocument>(std::move(text), path_text(file));
  }
  auto document = std::make_unique<JsonDocument>(path_text(file));
  XmlTranslator(*document, path_text(file)).translate(std::move(text));
  return document;
}

}  // namespace surefoot::io
