#pragma once

#include <QPointer>
#include <QWidget>

#include "core/georef/georeference.h"
#include "ui/trace/scanoverlay.h"

class QCheckBox;

namespace relocus::ui {

//! \brief Owns a scan's overlay, and sets its opacity and swipe. It is on the map while the bar is
//! in sight.
class OverlayBar : public QWidget {
  Q_OBJECT

 public:
  OverlayBar(ScanImage* image, QgsMapCanvas* canvas, QWidget* parent = nullptr);
  ~OverlayBar() override;

  //! Lays the scan on the map through a copy of the fit; null takes it away.
  void setFit(const georef::Georeference* fit);
  void setShown(bool shown);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void updateVisibility();

  QPointer<ScanOverlay> mOverlay;
  QCheckBox* mIsShown;
};

}  // namespace relocus::ui
