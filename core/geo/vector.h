#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <optional>

#include "core/base/namespaces.h"

namespace relocus::geo {

/// A displacement in the plane.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(double k, Vec2 a) { return {k * a.x, k * a.y}; }
  friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
  constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// A position or displacement in the form in which a similarity is one multiplication. The inner
/// loops of matching use these; the single precision is for metres near a known origin.
using Complexf = std::complex<float>;
using Complexd = std::complex<double>;

inline Complexf ToComplexf(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline Complexd ToComplexd(Vec2 v) { return {v.x, v.y}; }

// One algebra serves all three forms, through their components.
constexpr double X(Vec2 v) { return v.x; }
constexpr double Y(Vec2 v) { return v.y; }
constexpr auto X(auto z) -> decltype(z.real()) { return z.real(); }
constexpr auto Y(auto z) -> decltype(z.imag()) { return z.imag(); }

template <class V>
concept PlaneVector = requires(V v) { X(v) + Y(v); };

template <PlaneVector V = Vec2>
constexpr auto Dot(V a, V b) {
  return X(a) * X(b) + Y(a) * Y(b);
}

/// Positive if `b` points to the left of `a`.
template <PlaneVector V = Vec2>
constexpr auto Cross(V a, V b) {
  return X(a) * Y(b) - Y(a) * X(b);
}

template <PlaneVector V = Vec2>
constexpr auto SquaredNorm(V v) {
  return Dot(v, v);
}

/// The length. Unlike std::abs, it spends no time on guarding against overflow.
template <PlaneVector V = Vec2>
auto Norm(V v) {
  return std::sqrt(Dot(v, v));
}

/// The vector of length 1 with the same direction, or 0.
template <PlaneVector V>
V Direction(V v) {
  return v / (Norm(v) + 1e-20F);
}

/// The vector turned a quarter turn anticlockwise.
constexpr Vec2 LeftOf(Vec2 v) { return {-v.y, v.x}; }

/// The (x, y) for which `v` is x `a` + y `b`, by Cramer's rule; not finite if those are parallel.
template <PlaneVector V = Vec2>
constexpr V InBasis(V v, V a, V b) {
  return V{Cross(v, b), Cross(a, v)} / Cross(a, b);
}

/// Where two straight lines meet: the (s, t) for which s `a` is `offset` + t `b`. None if the sine
/// of the angle between them is below `min_sine`.
template <PlaneVector V>
std::optional<V> Intersection(V offset, V a, V b, decltype(X(a)) min_sine) {
  const auto cross = Cross(a, b);
  if (cross * cross < min_sine * min_sine * SquaredNorm(a) * SquaredNorm(b)) return std::nullopt;
  return InBasis(offset, a, -b);
}

/// The multiple of `segment`, from 0 to 1, that is nearest to `offset`.
template <PlaneVector V>
constexpr double NearestShare(V offset, V segment) {
  const double squared = SquaredNorm(segment);
  return squared > 0 ? std::clamp(Dot(offset, segment) / squared, 0.0, 1.0) : 0;
}

/// The cosine of the angle between two displacements; 0 if either has no length.
inline double Cosine(Complexd a, Complexd b) {
  return Dot(a, b) / std::sqrt(std::norm(a) * std::norm(b) + 1e-60);
}

/// A linear map of the plane, as a turn with a scale plus a stretch: z to turn z + stretch conj(z).
struct LinearMap {
  Complexd turn = 1;
  Complexd stretch = 0;

  Complexd operator()(Complexd z) const { return turn * z + stretch * std::conj(z); }
  double Determinant() const { return std::norm(turn) - std::norm(stretch); }
  Complexd Undo(Complexd z) const {
    return (std::conj(turn) * z - stretch * std::conj(z)) / Determinant();
  }
};

}  // namespace relocus::geo
