#include "ui/align/review.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QUndoStack>

#include <numbers>

#include "ui/common/undo.h"
#include "ui/qgis/convert.h"
#include "ui/qgis/palette.h"

namespace relocus::ui {
namespace {

//! Gives each feature the colour whose nearest bearer is farthest away. Yellow is for the
//! selection.
std::vector<QColor> colorsOf(const sketch::Layout& layout) {
  constexpr std::size_t kColors = 6;
  std::vector<QColor> result;
  std::array<Path<DrawingSpace>, kColors> bearers;
  for (const sketch::Layout::Item& item : layout.Items()) {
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

QJsonArray pairsToJson(const std::vector<sketch::Choices::IdPair>& pairs) {
  QJsonArray json;
  for (const auto& [drawn, real] : pairs)
    json.append(QJsonArray{toQString(drawn), toQString(real)});
  return json;
}

std::vector<sketch::Choices::IdPair> pairsFromJson(const QJsonArray& json) {
  std::vector<sketch::Choices::IdPair> pairs;
  for (const QJsonValue pair : json)
    pairs.emplace_back(pair[0].toString().toStdString(), pair[1].toString().toStdString());
  return pairs;
}

}  // namespace

QJsonObject choicesToJson(const sketch::Choices& choices) {
  QJsonArray ids;
  for (const std::string& id : choices.left_out) ids.append(toQString(id));
  return {{"pins", pairsToJson(choices.pins)},
          {"rejections", pairsToJson(choices.rejections)},
          {"leftOut", ids}};
}

sketch::Choices choicesFromJson(const QJsonObject& json) {
  sketch::Choices choices{
      pairsFromJson(json["pins"].toArray()), pairsFromJson(json["rejections"].toArray()), {}};
  for (const QString& id : json["leftOut"].toVariant().toStringList())
    choices.left_out.push_back(id.toStdString());
  return choices;
}

AlignResult::AlignResult(std::shared_ptr<sketch::Session> solver, sketch::AlignOptions options,
                         const sketch::Choices& choices, const Progress& progress)
    : session(std::move(solver)) {
  options.constraints = choices.ConstraintsFor(*session);
  alignment = session->Solve(options, progress);
  bend = sketch::Bend::Fit(*session, alignment, progress.Silent());
  for (int i = 0; bend && i < Count(alignment.matches); ++i)
    bent.push_back({.shape = bend->BentShape(i)});
  // In whole steps, so that the view keeps still while the user corrects.
  constexpr double kStep = 15;
  heading = kStep * std::round(sketch::HeadingOf(*session, alignment) / kStep);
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
                       const std::function<void(sketch::Choices&)>& change) {
  if (mSelected < 0) return;
  sketch::Choices after = mChoices;
  change(after);
  select(mSelected, false);
  if (after == mChoices) return;
  mUndoStack->push(new ValueCommand<sketch::Choices>(description, mChoices, after,
                                                     [this](const sketch::Choices& choices) {
                                                       mChoices = choices;
                                                       emit choicesChanged();
                                                     }));
}

void AlignReview::pin(int mapFeature, bool adds) {
  edit(tr("Pin a pair"), [&](sketch::Choices& choices) {
    choices.Pin({selectedId(), mResult->session->Map().features[mapFeature].id}, adds);
  });
}

void AlignReview::confirm() {
  if (mSelected < 0) return;
  const std::vector<int>& counterparts = mResult->alignment.matches[mSelected].map;
  if (!counterparts.empty()) pin(counterparts[0]);
}

void AlignReview::reject() {
  edit(tr("Reject a pair"), [&](sketch::Choices& choices) {
    for (const int other : mResult->alignment.matches[mSelected].map)
      choices.Reject({selectedId(), mResult->session->Map().features[other].id});
  });
}

void AlignReview::leaveOut() {
  edit(tr("Mark as not on the map"),
       [&](sketch::Choices& choices) { choices.LeaveOut(selectedId()); });
}

void AlignReview::release() {
  edit(tr("Reset a feature"), [&](sketch::Choices& choices) { choices.Forget(selectedId()); });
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

}  // namespace relocus::ui
