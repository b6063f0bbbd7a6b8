#include "core/io/svg/svg_geometry.h"

#include <charconv>
#include <complex>
#include <numbers>
#include <optional>

#include "core/base/error.h"

namespace relocus::io::svg {
namespace {

constexpr double kDegree = std::numbers::pi / 180;
constexpr double kArcStep = 10 * kDegree;

class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  std::string_view Rest() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
    return rest_;
  }

  /// Takes the next character, if it is one of these.
  char Take(std::string_view characters) {
    if (Rest().empty() || characters.find(rest_[0]) == std::string_view::npos) return 0;
    const char taken = rest_[0];
    rest_.remove_prefix(1);
    return taken;
  }

  std::optional<double> Number() {
    Take("+");
    double value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

 private:
  std::string_view rest_;
};

Matrix Translation(Vec2 shift) { return {.shift = shift}; }

Matrix Rotation(double degrees) {
  const double cosine = std::cos(degrees * kDegree);
  const double sine = std::sin(degrees * kDegree);
  return {{cosine, sine}, {-sine, cosine}, {}};
}

Matrix NamedTransform(std::string_view name, std::vector<double> values) {
  const std::size_t count = values.size();
  if (count == 0) return {};
  values.resize(6);
  const Vec2 first{values[0], values[1]};
  if (name == "matrix" && count == 6)
    return {first, {values[2], values[3]}, {values[4], values[5]}};
  if (name == "translate") return Translation(first);
  if (name == "scale") return {{first.x, 0}, {0, count > 1 ? first.y : first.x}, {}};
  if (name == "skewX") return {{1, 0}, {std::tan(first.x * kDegree), 1}, {}};
  if (name == "skewY") return {{1, std::tan(first.x * kDegree)}, {0, 1}, {}};
  if (name != "rotate") return {};
  const Vec2 centre{values[1], values[2]};
  return Translation(centre) * Rotation(first.x) * Translation(-centre);
}

class PathParser {
 public:
  PathParser(std::string_view data, std::size_t most_vertices)
      : tokens_(data), vertices_left_(most_vertices) {}

  std::vector<Path<DrawingSpace>> Parse() {
    char command = tokens_.Take("Mm");
    while (command != 0 && Run(command)) {
      if (const char next = tokens_.Take("MmLlHhVvCcSsQqTtAaZz"); next != 0) {
        command = next;
      } else if (command == 'Z' || command == 'z') {
        break;
      } else if (command == 'M' || command == 'm') {
        command = command == 'M' ? 'L' : 'l';
      }
    }
    std::erase_if(paths_, [](const auto& path) { return path.size() < 2; });
    return std::move(paths_);
  }

 private:
  /// Reads the command's arguments and draws it; false if they are missing.
  bool Run(char command) {
    constexpr std::string_view kCommands = "MLHVCSQTAZ";
    constexpr std::array kArguments = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    const bool is_relative = command >= 'a';
    const char kind = is_relative ? static_cast<char>(command - 'a' + 'A') : command;
    std::array<double, 7> values{};
    for (int i = 0; i < kArguments.at(kCommands.find(kind)); ++i) {
      // The two flags of an arc need no separator.
      const bool is_flag = kind == 'A' && (i == 3 || i == 4);
      const auto value =
          is_flag ? std::optional(tokens_.Take("01") == '1' ? 1.0 : 0.0) : tokens_.Number();
      if (!value) return false;
      values.at(i) = *value;
    }
    Draw(kind, is_relative ? at_ : DrawingPoint{}, values);
    last_kind_ = kind;
    return true;
  }

  void Draw(char kind, DrawingPoint origin, const std::array<double, 7>& values) {
    const auto point = [&](int i) { return origin + Vec2{values.at(i), values.at(i + 1)}; };
    const auto mirrored = [&](std::string_view kinds) {
      return kinds.find(last_kind_) == std::string_view::npos ? at_ : at_ + (at_ - control_);
    };
    switch (kind) {
      case 'M':
        return MoveTo(point(0));
      case 'L':
        return LineTo(point(0));
      case 'H':
        return LineTo({origin.x + values[0], at_.y});
      case 'V':
        return LineTo({at_.x, origin.y + values[0]});
      case 'C':
        return CubicTo(point(0), point(2), point(4));
      case 'S':
        return CubicTo(mirrored("CS"), point(0), point(2));
      case 'Q':
        return QuadraticTo(point(0), point(2));
      case 'T':
        return QuadraticTo(mirrored("QT"), point(0));
      case 'A':
        return ArcTo({std::abs(values[0]), std::abs(values[1])}, values[2], values[3] != 0,
                     values[4] != 0, point(5));
      default:
        LineTo(paths_.back().front());
        return MoveTo(at_);
    }
  }

  void MoveTo(DrawingPoint to) {
    if (paths_.empty() || paths_.back().size() > 1) paths_.emplace_back();
    paths_.back() = {to};
    at_ = to;
  }

  void LineTo(DrawingPoint to) {
    if (to == at_) return;
    if (vertices_left_-- == 0) throw Error("The drawing has too many vertices. Simplify it.");
    paths_.back().push_back(to);
    at_ = to;
  }

  void CubicTo(DrawingPoint first, DrawingPoint second, DrawingPoint to) {
    const DrawingPoint from = at_;
    // A curve that hugs its chord needs few pieces.
    const double detour = Distance(from, first) + Distance(first, second) + Distance(second, to);
    const double excess = 1 - Distance(from, to) / std::max(detour, 1e-300);
    const int pieces = excess > 0.05 ? 16 : excess > 0.002 ? 6 : 2;
    for (int i = 1; i < pieces; ++i) {
      const double t = static_cast<double>(i) / pieces;
      LineTo(from + (3 * t * (1 - t) * (1 - t) * (first - from) +
                     3 * t * t * (1 - t) * (second - from) + t * t * t * (to - from)));
    }
    LineTo(to);
    control_ = second;
  }

  void QuadraticTo(DrawingPoint control, DrawingPoint to) {
    CubicTo(control + (at_ - control) / 3, control + (to - control) / 3, to);
    control_ = control;
  }

  void ArcTo(Vec2 radii, double degrees, bool is_large, bool sweeps_up, DrawingPoint to) {
    // In the ellipse's own axes, and in units of its radii, the arc is one of a unit circle.
    const DrawingPoint turned = Rotation(-degrees)(DrawingPoint{} + (to - at_));
    std::complex<double> chord(turned.x / radii.x, turned.y / radii.y);
    const double growth = std::max(1.0, std::abs(chord) / 2);
    if (!std::isfinite(std::norm(chord)) || std::norm(chord) == 0) return LineTo(to);
    chord /= growth;
    const double small_sweep = 2 * std::asin(std::min(1.0, std::abs(chord) / 2));
    const double sweep =
        (sweeps_up ? 1 : -1) * (is_large ? 2 * std::numbers::pi - small_sweep : small_sweep);
    const std::complex<double> radius = chord / (std::polar(1.0, sweep) - 1.0);
    const Matrix page_from_circle = Translation(at_ - DrawingPoint{}) * Rotation(degrees) *
                                    Matrix{{growth * radii.x, 0}, {0, growth * radii.y}, {}};
    const int pieces = 1 + static_cast<int>(std::abs(sweep) / kArcStep);
    for (int i = 1; i < pieces; ++i) {
      const std::complex<double> offset = radius * (std::polar(1.0, sweep * i / pieces) - 1.0);
      LineTo(page_from_circle({offset.real(), offset.imag()}));
    }
    LineTo(to);
  }

  Tokens tokens_;
  std::size_t vertices_left_;
  std::vector<Path<DrawingSpace>> paths_;
  DrawingPoint at_;
  DrawingPoint control_;
  char last_kind_ = 'M';
};

}  // namespace

Matrix Matrix::operator*(const Matrix& inner) const {
  const auto turn = [&](Vec2 v) { return v.x * along_x + v.y * along_y; };
  return {turn(inner.along_x), turn(inner.along_y), turn(inner.shift) + shift};
}

Matrix ParseTransform(std::string_view text) {
  Matrix matrix;
  for (text = Tokens(text).Rest(); !text.empty(); text = Tokens(text).Rest()) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')');
    if (close == std::string_view::npos || open > close) break;
    matrix = matrix * NamedTransform(text.substr(0, text.find_first_of(" \t\r\n(")),
                                     ParseNumbers(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return matrix;
}

std::vector<double> ParseNumbers(std::string_view text) {
  std::vector<double> numbers;
  Tokens tokens(text);
  while (const std::optional<double> number = tokens.Number()) numbers.push_back(*number);
  return numbers;
}

double ParseLength(std::string_view text, double whole, double fallback) {
  constexpr std::array<std::pair<std::string_view, double>, 5> kUnits = {
      {{"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}, {"pt", 96 / 72.0}, {"pc", 16}}};
  Tokens tokens(text);
  const std::optional<double> number = tokens.Number();
  if (!number) return fallback;
  for (const auto& [unit, size] : kUnits) {
    if (tokens.Rest().starts_with(unit)) return *number * size;
  }
  return tokens.Rest().starts_with('%') ? *number * whole / 100 : *number;
}

std::vector<Path<DrawingSpace>> ParsePath(std::string_view data, std::size_t most_vertices) {
  return PathParser(data, most_vertices).Parse();
}

Path<DrawingSpace> Ellipse(DrawingPoint centre, Vec2 radii) {
  constexpr int kPieces = 36;
  Path<DrawingSpace> ring;
  for (int i = 0; i <= kPieces; ++i) {
    const double angle = (i % kPieces) * kArcStep;
    ring.push_back(centre + Vec2{radii.x * std::cos(angle), radii.y * std::sin(angle)});
  }
  return ring;
}

}  // namespace relocus::io::svg
