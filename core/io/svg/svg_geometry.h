#pragma once

#include <string_view>
#include <vector>

#include "core/geo/shape.h"

/// The small languages inside SVG attributes. As SVG prescribes, each is read up to its first
/// error.
namespace relocus::io::svg {

/// SVG's matrix(a b c d e f).
struct Matrix {
  Vec2 along_x{1, 0};
  Vec2 along_y{0, 1};
  Vec2 shift;

  DrawingPoint operator()(DrawingPoint p) const {
    return DrawingPoint{} + (p.x * along_x + p.y * along_y + shift);
  }
  /// First `inner`, then this one.
  Matrix operator*(const Matrix& inner) const;
};

Matrix ParseTransform(std::string_view text);

std::vector<double> ParseNumbers(std::string_view text);

/// A length in user units; a percentage is one of `whole`. `fallback` if there is no number.
double ParseLength(std::string_view text, double whole, double fallback = 0);

/// The subpaths of path data, with curves and arcs made into lines. A closed one ends where it
/// starts. Throws if they have more than `most_vertices`.
std::vector<Path<DrawingSpace>> ParsePath(std::string_view data, std::size_t most_vertices);

Path<DrawingSpace> Ellipse(DrawingPoint centre, Vec2 radii);

}  // namespace relocus::io::svg
