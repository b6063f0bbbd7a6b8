#include "ui/locate/overlaybar.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

#include "ui/qgis/convert.h"

namespace relocus::ui {

OverlayBar::OverlayBar(ScanImage* image, QgsMapCanvas* canvas, QWidget* parent)
    : QWidget(parent),
      mOverlay(new ScanOverlay(image, canvas)),
      mIsShown(new QCheckBox(tr("Overlay"))) {
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  const auto addSlider = [&](const char* name, const QString& title) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setRange(0, 100);
    slider->setMinimumWidth(40);
    slider->setToolTip(title);
    slider->setAccessibleName(title);
    layout->addWidget(slider, 1);
    return slider;
  };
  mIsShown->setChecked(true);
  layout->addWidget(mIsShown);
  QSlider* opacity = addSlider("opacity", tr("Opacity"));
  layout->addWidget(new QLabel(tr("Swipe")));
  QSlider* swipe = addSlider("swipe", tr("Swipe"));

  connect(mIsShown, &QCheckBox::toggled, this, &OverlayBar::updateVisibility);
  connect(opacity, &QSlider::valueChanged, mOverlay,
          [this](int value) { mOverlay->setOpacity(value / 100.0); });
  connect(swipe, &QSlider::valueChanged, mOverlay,
          [this](int value) { mOverlay->setSwipe(value / 100.0); });
  opacity->setValue(75);
  swipe->setValue(100);
  setFit(nullptr);
}

OverlayBar::~OverlayBar() { delete mOverlay; }

void OverlayBar::setFit(const georef::Georeference* fit) {
  setEnabled(fit != nullptr);
  if (!mOverlay) return;
  if (fit == nullptr) {
    mOverlay->setMapping({}, {});
  } else {
    mOverlay->setMapping([copy = *fit](PixelPoint pixel) { return copy.ToMap(pixel); },
                         toQgsCrs(fit->Points().crs));
  }
  setShown(true);
}

void OverlayBar::setShown(bool shown) { mIsShown->setChecked(shown); }

void OverlayBar::showEvent(QShowEvent* /*event*/) { updateVisibility(); }

void OverlayBar::hideEvent(QHideEvent* /*event*/) { updateVisibility(); }

void OverlayBar::updateVisibility() {
  if (mOverlay) mOverlay->setVisible(isVisible() && mIsShown->isChecked());
}

}  // namespace relocus::ui
