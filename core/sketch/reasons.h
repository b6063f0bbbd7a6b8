#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fit/transform.h"
#include "core/sketch/qualitative/calculi.h"
#include "core/sketch/session.h"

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
  Explainer(const Session& session, const Alignment& alignment);

  /// For and against the feature's match; those against come first.
  std::vector<Reason> Explain(int feature) const;

 private:
  /// A feature as drawn, and all its counterparts as one shape.
  struct Twin {
    int feature = kNone;
    const PageShape* drawn = nullptr;
    PageShape real;
  };

  Twin TwinOf(int feature) const;
  std::string CaptionOf(int feature) const;
  std::vector<Twin> Neighbours(int feature) const;
  /// The map's lines for a sketched one, joined in its direction.
  Polyline Directed(const Twin& line) const;

  void AddOwn(const Twin& own, std::vector<Reason>& reasons) const;
  void AddContact(const Twin& own, const Twin& other, std::vector<Reason>& reasons) const;
  void AddConnection(const Twin& own, const Twin& other, std::vector<Reason>& reasons) const;
  void AddSide(const Twin& own, const Twin& other, std::vector<Reason>& reasons) const;
  void AddOrder(const Twin& own, const std::vector<Twin>& neighbours,
                std::vector<Reason>& reasons) const;

  const Session& session_;
  const Alignment& alignment_;
  std::optional<fit::Transform<DrawingSpace, DrawingSpace>> bend_;
};

}  // namespace relocus::sketch
