#include "core/io/svg/svg_reader.h"

#include <geos_c.h>
#include <pugixml.hpp>

#include <charconv>
#include <cstring>
#include <unordered_map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/geo/geos.h"
#include "core/geo/tangle.h"
#include "core/io/file/output_file.h"
#include "core/io/svg/svg_entities.h"
#include "core/io/svg/svg_geometry.h"

namespace relocus::io {
namespace {

constexpr int kTypeField = 2;
constexpr int kLayerField = 3;
/// Each takes some 50 bytes in the parsed document, so they are counted before.
constexpr std::size_t kMaxTagsAndAttributes = 5'000'000;
/// Each `use` and each shape in a named group repeats text. Images do not count.
constexpr std::size_t kMaxBytesLookedAt = 200'000'000;

using Outlines = std::vector<Path<DrawingSpace>>;

bool IsInRange(DrawingPoint point) { return std::abs(point.x) + std::abs(point.y) < 1e15; }

std::string_view LocalName(pugi::xml_node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

/// Illustrator writes a space in an id as _, and other signs as _x5F_ and the like.
std::string NameFromId(std::string_view id) {
  std::string name;
  while (!id.empty()) {
    unsigned char code = 0;
    const bool is_escape = id.size() >= 5 && id.starts_with("_x") && id[4] == '_' &&
                           std::from_chars(&id[2], &id[4], code, 16).ptr == &id[4] && code < 128;
    name += is_escape ? static_cast<char>(code) : id[0] == '_' ? ' ' : id[0];
    id.remove_prefix(is_escape ? 5 : 1);
  }
  return name;
}

/// Rings inside an odd number of others are holes.
Shape<DrawingSpace> PolygonOfRings(Outlines rings) {
  if (rings.size() == 1) return MakePolygon(std::move(rings[0]));
  const GeosGeometry lines = ToGeos(Shape<DrawingSpace>{ShapeKind::kLine, std::move(rings)});
  const GeosGeometry noded = OwnGeos(GEOSUnaryUnion_r(GeosContext(), lines.get()));
  return FromGeos<DrawingSpace>(OwnGeos(GEOSBuildArea_r(GeosContext(), noded.get())).get(),
                                ShapeKind::kPolygon);
}

class SvgWalker {
 public:
  SvgWalker(const pugi::xml_document& document, const AttributeOptions& options,
            SvgDrawing& drawing)
      : entities_(
            document
                .find_child([](pugi::xml_node node) { return node.type() == pugi::node_doctype; })
                .value()),
        drawing_(drawing),
        mapper_("sketch", drawing.field_names, options),
        names_type_field_(!options.type_field.empty()) {
    document.find_node([&](pugi::xml_node node) {
      by_id_.try_emplace(node.attribute("id").value(), node);
      return false;
    });
    by_id_.erase("");
  }

  void Walk(pugi::xml_node root) {
    const std::vector<double> view = svg::ParseNumbers(Text(root, "viewBox"));
    const DrawingPoint corner = view.size() == 4 ? DrawingPoint{view[0], view[1]} : DrawingPoint{};
    page_ = view.size() == 4 ? Vec2{view[2], view[3]}
                             : Vec2{svg::ParseLength(Text(root, "width"), 0),
                                    svg::ParseLength(Text(root, "height"), 0)};
    const Context context{.page_from_local = {{1, 0}, {0, -1}, {}}};
    VisitChildren(root, context);
    if (drawing_.paper.IsEmpty()) SetPaper(context, corner, page_);
  }

 private:
  /// What an element takes over from those around it.
  struct Context {
    svg::Matrix page_from_local;
    std::string type;
    std::string layer;
    bool is_filled = true;
    bool is_copy = false;  ///< Within a `use`, whose id then counts.
    std::string id;
    int depth = 0;
  };

  void CountBytes(std::size_t bytes) {
    bytes_looked_at_ += bytes;
    if (bytes_looked_at_ > kMaxBytesLookedAt)
      throw Error("The drawing's attributes are too long, or repeated too often. Simplify it.");
  }

  /// Every look-up runs through the element's attributes or children.
  void CountElement(pugi::xml_node node, const Context& context) {
    constexpr std::size_t kBytesOfEntry = 20;
    if (++elements_ > kMaxSvgElements)
      throw Error("The drawing has more than {} elements.", kMaxSvgElements);
    const auto entries = std::distance(node.attributes_begin(), node.attributes_end()) +
                         std::distance(node.begin(), node.end());
    CountBytes(kBytesOfEntry * entries + std::strlen(node.name()) + context.type.size() +
               context.layer.size() + context.id.size());
  }

  std::string Counted(std::string_view text) {
    CountBytes(text.size());
    return entities_.Expanded(text);
  }

  std::string Text(pugi::xml_node node, const char* attribute) {
    return Counted(node.attribute(attribute).value());
  }

  std::string FirstText(pugi::xml_node node, std::initializer_list<const char*> attributes) {
    for (const char* attribute : attributes) {
      if (std::string text = Text(node, attribute); !text.empty()) return text;
    }
    return {};
  }

  std::string Style(pugi::xml_node node, const std::string& property) {
    std::string style = ';' + Text(node, "style");
    std::erase(style, ' ');
    const std::size_t at = style.find(';' + property + ':');
    if (at == std::string::npos) return Text(node, property.c_str());
    const std::size_t start = at + property.size() + 2;
    return style.substr(start, style.find(';', start) - start);
  }

  Vec2 Lengths(pugi::xml_node node, const char* x, const char* y) {
    return {svg::ParseLength(Text(node, x), page_.x), svg::ParseLength(Text(node, y), page_.y)};
  }

  void SetPaper(const Context& context, DrawingPoint corner, Vec2 size) {
    const DrawingPoint first = context.page_from_local(corner);
    const DrawingPoint second = context.page_from_local(corner + size);
    if (size.x <= 0 || size.y <= 0 || !IsInRange(first) || !IsInRange(second)) return;
    drawing_.paper.Extend(first);
    drawing_.paper.Extend(second);
  }

  /// The transform into a nested `svg` or a `symbol` that is shown at a size.
  svg::Matrix ViewOf(pugi::xml_node node, Vec2 size) {
    const std::vector<double> view = svg::ParseNumbers(Text(node, "viewBox"));
    if (view.size() != 4 || std::min({view[2], view[3], size.x, size.y}) <= 0) return {};
    Vec2 scale{size.x / view[2], size.y / view[3]};
    const std::string rule = Text(node, "preserveAspectRatio");
    const auto has = [&](const char* word) { return rule.find(word) != std::string::npos; };
    if (!has("none")) {
      scale.x = scale.y = has("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    }
    const Vec2 share{has("xMin")   ? 0
                     : has("xMax") ? 1
                                   : 0.5,
                     has("YMin")   ? 0
                     : has("YMax") ? 1
                                   : 0.5};
    return {{scale.x, 0},
            {0, scale.y},
            {share.x * (size.x - scale.x * view[2]) - scale.x * view[0],
             share.y * (size.y - scale.y * view[3]) - scale.y * view[1]}};
  }

  void VisitChildren(pugi::xml_node parent, const Context& context) {
    for (const pugi::xml_node child : parent.children()) {
      if (child.type() == pugi::node_element) Visit(child, context);
    }
  }

  void Visit(pugi::xml_node node, Context context) {
    CountElement(node, context);
    if (++context.depth > kMaxSvgDepth) {
      throw Error("The drawing's groups are nested more than {} deep.", kMaxSvgDepth);
    }
    if (Style(node, "display") == "none") return;
    svg::Matrix& matrix = context.page_from_local;
    matrix = matrix * svg::ParseTransform(Text(node, "transform"));
    if (std::string type = Text(node, "smart_skema_type"); !type.empty()) context.type = type;
    if (const std::string fill = Style(node, "fill"); !fill.empty())
      context.is_filled = fill != "none";
    if (!context.is_copy) context.id = Text(node, "id");

    const std::string_view tag = LocalName(node);
    if (tag == "use" || tag == "svg")
      matrix = matrix * svg::Matrix{.shift = Lengths(node, "x", "y")};
    if (tag == "use") return VisitCopy(node, std::move(context));
    if (tag == "image" && drawing_.paper.IsEmpty()) {
      SetPaper(context, DrawingPoint{} + Lengths(node, "x", "y"), Lengths(node, "width", "height"));
    }
    if (tag != "g" && tag != "a" && tag != "svg" && tag != "switch") {
      return Add(node, context, OutlinesOf(node, tag));
    }
    if (tag == "svg") matrix = matrix * ViewOf(node, Lengths(node, "width", "height"));
    if (tag == "g") NameLayer(node, context);
    VisitChildren(node, context);
  }

  /// The outermost group with a name is the layer, unless an inner one is a sublayer.
  void NameLayer(pugi::xml_node group, Context& context) {
    if (!context.layer.empty() && Text(group, "inkscape:groupmode") != "layer") return;
    context.layer = FirstText(group, {"inkscape:label", "data-name"});
    if (context.layer.empty()) context.layer = NameFromId(Text(group, "id"));
  }

  void VisitCopy(pugi::xml_node use, Context context) {
    const std::string link = FirstText(use, {"href", "xlink:href"});
    const auto target = link.starts_with('#') ? by_id_.find(link.substr(1)) : by_id_.end();
    if (target == by_id_.end()) return;
    context.is_copy = true;
    if (LocalName(target->second) != "symbol") return Visit(target->second, std::move(context));
    CountElement(target->second, context);
    context.page_from_local =
        context.page_from_local * ViewOf(target->second, Lengths(use, "width", "height"));
    VisitChildren(target->second, context);
  }

  Outlines OutlinesOf(pugi::xml_node node, std::string_view tag) {
    const std::size_t vertices_left = kMaxSvgVertices - vertices_;
    const auto point = [&](const char* x, const char* y) {
      return DrawingPoint{} + Lengths(node, x, y);
    };
    if (tag == "path") return svg::ParsePath(Text(node, "d"), vertices_left);
    if (tag == "polyline") return svg::ParsePath('M' + Text(node, "points"), vertices_left);
    if (tag == "polygon") return svg::ParsePath('M' + Text(node, "points") + 'Z', vertices_left);
    if (tag == "line") return {{point("x1", "y1"), point("x2", "y2")}};
    if (tag == "ellipse") return {svg::Ellipse(point("cx", "cy"), Lengths(node, "rx", "ry"))};
    if (tag == "circle") {
      const double radius = svg::ParseLength(Text(node, "r"), Norm(page_) / std::sqrt(2));
      return {svg::Ellipse(point("cx", "cy"), {radius, radius})};
    }
    if (tag != "rect") return {};
    const DrawingPoint corner = point("x", "y");
    return MakePolygon(Box<DrawingSpace>{corner, corner + Lengths(node, "width", "height")}).paths;
  }

  void Add(pugi::xml_node node, const Context& context, Outlines outlines) {
    if (outlines.empty()) return;
    bool is_closed = true;
    bool is_finite = true;
    for (Path<DrawingSpace>& outline : outlines) {
      vertices_ += outline.size();
      if (vertices_ > kMaxSvgVertices)
        throw Error("The drawing has too many vertices. Simplify it.");
      for (DrawingPoint& point : outline) {
        point = context.page_from_local(point);
        is_finite = is_finite && IsInRange(point);
      }
      // Relative coordinates are rounded, so a ring may miss its start by a hair.
      const double gap = Distance(outline.front(), outline.back());
      if (gap < 1e-4 * Length(MakeLine(outline))) outline.back() = outline.front();
      is_closed = is_closed && outline.size() > 3 && outline.front() == outline.back();
    }
    Shape<DrawingSpace> lines{ShapeKind::kLine, std::move(outlines)};
    if (!is_finite || Length(lines) == 0) lines = {};
    is_closed = is_closed && !lines.IsEmpty() && !IsTangled(lines);
    AddFeature(RowOf(node, context), lines, is_closed, context.is_filled);
  }

  std::vector<std::string> RowOf(pugi::xml_node node, const Context& context) {
    std::string name = FirstText(node, {"name", "inkscape:label", "data-name"});
    if (name.empty()) name = Counted(node.child_value("title"));
    std::string description = Text(node, "description");
    if (description.empty()) description = Counted(node.child_value("desc"));
    std::vector<std::string> row = {context.id, name, context.type, context.layer, description};
    for (std::size_t i = row.size(); i < drawing_.field_names.size(); ++i) {
      row.push_back(Text(node, drawing_.field_names[i].c_str()));
    }
    return row;
  }

  void AddFeature(std::vector<std::string> row, const Shape<DrawingSpace>& lines, bool is_closed,
                  bool is_filled) {
    // A shape's own type outranks the name of its layer.
    const auto value_of = [&](int field) {
      return field == kLayerField && !row[kTypeField].empty() && !names_type_field_ ? std::string()
                                                                                    : row[field];
    };
    auto feature = mapper_.Map(
        ++shapes_, value_of,
        Transformed(is_closed ? PolygonOfRings(lines.paths) : lines, kRelabel<MapSpace>), false,
        drawing_.report);
    if (!feature) return;
    drawing_.features.push_back(Transformed(*feature, kRelabel<DrawingSpace>));
    // A road that runs in a ring is still a line.
    if (!is_filled && feature->feature_class == FeatureClass::kRoad) {
      drawing_.features.back().shape = lines;
    }
    drawing_.rows.push_back(std::move(row));
  }

  svg::Entities entities_;
  SvgDrawing& drawing_;
  FeatureMapper mapper_;
  bool names_type_field_;
  std::unordered_map<std::string_view, pugi::xml_node> by_id_;
  Vec2 page_;
  std::size_t elements_ = 0;
  std::size_t vertices_ = 0;
  std::size_t bytes_looked_at_ = 0;
  std::int64_t shapes_ = 0;
};

}  // namespace

SvgDrawing ReadSvg(const std::filesystem::path& path, const AttributeOptions& options) {
  std::error_code unknown;
  if (std::filesystem::file_size(path, unknown) > kMaxSvgBytes && !unknown) {
    throw Error("{} is larger than {} MB. Link its images instead of embedding them.", ToUtf8(path),
                kMaxSvgBytes / 1'000'000);
  }
  std::string bytes = ReadFile(path);
  const std::size_t signs = std::ranges::count(bytes, '<') + std::ranges::count(bytes, '=');
  if (signs > kMaxTagsAndAttributes)
    throw Error("The drawing has more than {} tags and attributes.", kMaxTagsAndAttributes);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer_inplace(
      bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
  if (!parsed) {
    throw Error("{} is damaged at byte {}: {}.", ToUtf8(path), parsed.offset, parsed.description());
  }
  if (LocalName(document.document_element()) != "svg") {
    throw Error("{} is not an SVG drawing.", ToUtf8(path));
  }
  SvgDrawing drawing{.field_names = {"id", "name", "type", "layer", "description"}};
  for (const std::string& field : {options.id_field, options.name_field, options.type_field}) {
    if (!field.empty() && std::ranges::count(drawing.field_names, field) == 0) {
      drawing.field_names.push_back(field);
    }
  }
  SvgWalker(document, options, drawing).Walk(document.document_element());
  return drawing;
}

}  // namespace relocus::io
