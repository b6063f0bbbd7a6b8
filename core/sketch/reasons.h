#pragma once

#include "core/sketch/bend/bend.h"

namespace relocus::sketch {

/// Something that the sketch says about a feature, and whether the map bears it out.
struct Reason {
  bool speaks_for = true;
  std::string_view relation;  ///< A CalculusName, or "name", "type", "position" or "pin".
  int other = kNone;          ///< The feature of the sketch that it involves.
  std::string text;           ///< In plain words.
};

/// Tells why features were matched, by comparing the relations of each to its matched neighbours in
/// the sketch with those of their counterparts on the map.
class Explainer {
 public:
  /// Both must outlive it.
  Explainer(const Session& session, const Alignment& alignment)
      : session_(session), alignment_(alignment), bend_(RoughBend(session, alignment)) {}

  /// For and against the feature's match; those against come first.
  std::vector<Reason> Explain(int feature) const;

 private:
  const Session& session_;
  const Alignment& alignment_;
  std::optional<PageTransform> bend_;
};

}  // namespace relocus::sketch
