#include "ui/align/review.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QUndoStack>

#include <numbers>

#include "ui/common/convert.h"
#include "ui/common/palette.h"
#include "ui/common/undo.h"

namespace relocus {
namespace {

//! Gives each feature the colour whose nearest bearer is farthest away. Yellow is for the
//! selection.
std::vector<QColor> colorsOf(const sketch::Layout& layout) {
  constexpr std::size_t kColors = 6;
  std::vector<QColor> result;
  std::array<Path<DrawingSpace>, kColors> bearers;
  for (const sketch::Layout::Item& item : layout.items) {
    const DrawingPoint middle = sketch::MiddleOf(item.shape);
    auto* best = std::ranges::max_element(bearers, {}, [&](const Path<DrawingSpace>& others) {
      double nearest = std::numeric_limits<double>::infinity();
      for (const DrawingPoint other : others) nearest = std::min(nearest, Distance(middle, other));
      return nearest;
    });
    best->push_back(middle);
    result.push_back(colors::series(best - bearers.begin()));
  }
  return result;
}

//! In whole steps, so that the view keeps still while the user corrects.
double headingOf(const AlignResult& result) {
  constexpr double kStep = 15;
  sketch::Complex turn;
  if (const auto rough = sketch::RoughBend(*result.session, result.alignment)) {
    const Matrix3 matrix = rough->Homography();
    turn = {matrix[0] + matrix[4], matrix[3] - matrix[1]};
  }
  return kStep * std::round(std::arg(turn) * 180 / std::numbers::pi / kStep);
}

QJsonArray pairsToJson(const std::vector<AlignChoices::IdPair>& pairs) {
  QJsonArray json;
  for (const auto& [drawn, real] : pairs)
    json.append(QJsonArray{toQString(drawn), toQString(real)});
  return json;
}

std::vector<AlignChoices::IdPair> pairsFromJson(const QJsonArray& json) {
  std::vector<AlignChoices::IdPair> pairs;
  for (const QJsonValue pair : json)
    pairs.emplace_back(pair[0].toString().toStdString(), pair[1].toString().toStdString());
  return pairs;
}

}  // namespace

sketch::Constraints AlignChoices::constraintsFor(const sketch::Session& session) const {
  const auto resolved = [&](const std::vector<IdPair>& pairs) {
    std::vector<sketch::Pair> found;
    for (const IdPair& pair : pairs) {
      const auto drawn = sketch::FindFeature(session.Sketch().features, pair.first);
      const auto real = sketch::FindFeature(session.Map().features, pair.second);
      if (drawn && real) found.push_back({*drawn, *real});
    }
    return found;
  };
  sketch::Constraints constraints{resolved(pins), resolved(rejections), {}};
  for (const std::string& id : leftOut) {
    if (const auto drawn = sketch::FindFeature(session.Sketch().features, id))
      constraints.left_out.push_back(*drawn);
  }
  return constraints;
}

void AlignChoices::forget(const std::string& id) {
  const auto isOwn = [&](const IdPair& pair) { return pair.first == id; };
  std::erase_if(pins, isOwn);
  std::erase_if(rejections, isOwn);
  std::erase(leftOut, id);
}

bool AlignChoices::concerns(const std::string& id) const {
  AlignChoices others = *this;
  others.forget(id);
  return others != *this;
}

QJsonObject AlignChoices::toJson() const {
  QJsonArray ids;
  for (const std::string& id : leftOut) ids.append(toQString(id));
  return {{"pins", pairsToJson(pins)}, {"rejections", pairsToJson(rejections)}, {"leftOut", ids}};
}

AlignChoices AlignChoices::fromJson(const QJsonObject& json) {
  AlignChoices choices{
      pairsFromJson(json["pins"].toArray()), pairsFromJson(json["rejections"].toArray()), {}};
  for (const QString& id : json["leftOut"].toVariant().toStringList())
    choices.leftOut.push_back(id.toStdString());
  return choices;
}

AlignResult::AlignResult(std::shared_ptr<sketch::Session> solver, sketch::AlignOptions options,
                         const AlignChoices& choices, const Progress& progress)
    : session(std::move(solver)) {
  options.constraints = choices.constraintsFor(*session);
  alignment = session->Solve(options, progress);
  bend = sketch::Bend::Fit(*session, alignment, progress.Silent());
  for (int i = 0; bend && i < sketch::Count(alignment.matches); ++i)
    bent.push_back({.shape = bend->BentShape(i)});
  heading = headingOf(*this);
  colors = colorsOf(sketchLayout());
}

bool AlignResult::isPlaced() const {
  return bend && (alignment.verdict == sketch::Verdict::kAligned ||
                  alignment.verdict == sketch::Verdict::kUnchecked);
}

AlignReview::AlignReview(QUndoStack* undoStack, QObject* parent)
    : QObject(parent), mUndoStack(undoStack) {}

void AlignReview::setResult(const std::shared_ptr<const AlignResult>& result) {
  if (!result || !mResult || result->session != mResult->session) {
    mSelected = mHovered = mHoveredOnMap = -1;
    mIsPinning = false;
  }
  mResult = result;
  emit resultChanged();
  emit focusChanged();
}

void AlignReview::select(int feature, bool startsPin) {
  mSelected = feature;
  mIsPinning = startsPin && feature >= 0;
  emit focusChanged();
}

int AlignReview::ownerOf(int mapFeature) const {
  const std::vector<sketch::Match>& matches = mResult->alignment.matches;
  const auto owner = std::ranges::find_if(matches, [&](const sketch::Match& match) {
    return std::ranges::count(match.map, mapFeature) > 0;
  });
  return owner == matches.end() ? -1 : static_cast<int>(owner - matches.begin());
}

void AlignReview::clickMap(int mapFeature, bool adds) {
  if (mapFeature >= 0 && mSelected >= 0 && (mIsPinning || adds)) {
    pin(mapFeature, adds);
  } else {
    select(ownerOf(mapFeature), false);
  }
}

void AlignReview::hover(int feature) {
  if (feature == mHovered && mHoveredOnMap < 0) return;
  mHovered = feature;
  mHoveredOnMap = -1;
  emit focusChanged();
}

void AlignReview::hoverMap(int mapFeature) {
  if (mapFeature == mHoveredOnMap) return;
  mHovered = ownerOf(mapFeature);
  mHoveredOnMap = mapFeature;
  emit focusChanged();
}

const std::string& AlignReview::selectedId() const {
  return mResult->session->Sketch().features[mSelected].id;
}

void AlignReview::edit(const QString& description,
                       const std::function<void(AlignChoices&)>& change) {
  if (mSelected < 0) return;
  AlignChoices after = mChoices;
  change(after);
  select(mSelected, false);
  if (after == mChoices) return;
  mUndoStack->push(new ValueCommand<AlignChoices>(description, mChoices, after,
                                                  [this](const AlignChoices& choices) {
                                                    mChoices = choices;
                                                    emit choicesChanged();
                                                  }));
}

void AlignReview::pin(int mapFeature, bool adds) {
  edit(tr("Pin a pair"), [&](AlignChoices& choices) {
    const AlignChoices::IdPair pair{selectedId(), mResult->session->Map().features[mapFeature].id};
    std::erase_if(choices.pins, [&](const auto& other) {
      return adds ? other == pair : other.first == pair.first;
    });
    std::erase(choices.rejections, pair);
    std::erase(choices.leftOut, pair.first);
    choices.pins.push_back(pair);
  });
}

void AlignReview::confirm() {
  if (mSelected < 0) return;
  const std::vector<int>& counterparts = mResult->alignment.matches[mSelected].map;
  if (!counterparts.empty()) pin(counterparts[0]);
}

void AlignReview::reject() {
  edit(tr("Reject a pair"), [&](AlignChoices& choices) {
    for (const int other : mResult->alignment.matches[mSelected].map) {
      const AlignChoices::IdPair pair{selectedId(), mResult->session->Map().features[other].id};
      std::erase(choices.pins, pair);
      choices.rejections.push_back(pair);
    }
  });
}

void AlignReview::leaveOut() {
  edit(tr("Mark as not on the map"), [&](AlignChoices& choices) {
    choices.forget(selectedId());
    choices.leftOut.push_back(selectedId());
  });
}

void AlignReview::release() {
  edit(tr("Reset a feature"), [&](AlignChoices& choices) { choices.forget(selectedId()); });
}

QString AlignReview::sketchCaption(int feature) const {
  return toQString(sketch::Caption(mResult->session->Sketch().features[feature]));
}

QString AlignReview::mapCaption(int mapFeature) const {
  return toQString(sketch::Caption(mResult->session->Map().features[mapFeature]));
}

QString AlignReview::label(int feature) const {
  constexpr int kLongest = 14;
  const Feature<DrawingSpace>& drawn = mResult->session->Sketch().features[feature];
  const sketch::Match& match = mResult->alignment.matches[feature];
  const QString text = toQString(drawn.name.empty() ? drawn.id : drawn.name).left(kLongest);
  return match.is_pinned ? text + QStringLiteral(" ✓") : match.IsDoubtful() ? text + " ?" : text;
}

}  // namespace relocus
