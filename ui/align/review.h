#pragma once

#include <qgscoordinatereferencesystem.h>

#include <QColor>
#include <QJsonObject>
#include <QObject>
#include <memory>

#include "core/sketch/bend/bend.h"
#include "core/sketch/choices.h"

class QUndoStack;

namespace relocus::ui {

QJsonObject choicesToJson(const sketch::Choices& choices);
sketch::Choices choicesFromJson(const QJsonObject& json);

//! \brief A solution, with all that showing it takes. It is made in a task, and never changes.
struct AlignResult {
  AlignResult(std::shared_ptr<sketch::Session> solver, sketch::AlignOptions options,
              const sketch::Choices& choices, const Progress& progress);

  const sketch::Layout& sketchLayout() const { return session->SketchLayout(alignment); }
  //! Whether the sketch has one place, so that it may be saved.
  bool isPlaced() const;

  std::shared_ptr<sketch::Session> session;
  sketch::Alignment alignment;
  std::optional<sketch::Bend> bend;
  Scene<MapSpace> bent;        //!< Empty without a bend.
  double heading = 0;          //!< In degrees, by which the sketch's page is turned on the map.
  std::vector<QColor> colors;  //!< Of the sketch's features; neighbours differ.
};

/**
 * \brief The state that the sketch view, the map and the table share, and the user's corrections.
 *
 * Features are given by their indexes in the result's session; -1 is none.
 */
class AlignReview : public QObject {
  Q_OBJECT

 public:
  AlignReview(QUndoStack* undoStack, QObject* parent);

  //! Null before the first solution.
  const std::shared_ptr<const AlignResult>& result() const { return mResult; }
  void setResult(const std::shared_ptr<const AlignResult>& result);

  const sketch::Choices& choices() const { return mChoices; }
  //! Without an undo step or a signal.
  void resetChoices(const sketch::Choices& choices) { mChoices = choices; }

  int selected() const { return mSelected; }
  //! Whether the next click on the map pins the selected feature.
  bool isPinning() const { return mIsPinning; }
  void select(int feature, bool startsPin);
  //! Pins the selected feature to that of the map, or else selects the one that stands for it.
  void clickMap(int mapFeature, bool adds);

  int hovered() const { return mHovered; }
  int hoveredOnMap() const { return mHoveredOnMap; }
  void hover(int feature);
  void hoverMap(int mapFeature);

  // These act on the selected feature, and can be undone.
  void pin(int mapFeature, bool adds = false);
  void confirm();
  void reject();
  void leaveOut();
  void release();

  QString sketchCaption(int feature) const;
  QString mapCaption(int mapFeature) const;
  //! The short label of a feature of the sketch, in both views.
  QString label(int feature) const;

 signals:
  void resultChanged();
  void choicesChanged();
  //! The selection or what is hovered over.
  void focusChanged();

 private:
  void edit(const QString& description, const std::function<void(sketch::Choices&)>& change);
  const std::string& selectedId() const;
  int ownerOf(int mapFeature) const;

  QUndoStack* mUndoStack;
  std::shared_ptr<const AlignResult> mResult;
  sketch::Choices mChoices;
  int mSelected = -1;
  int mHovered = -1;
  int mHoveredOnMap = -1;
  bool mIsPinning = false;
};

}  // namespace relocus::ui
