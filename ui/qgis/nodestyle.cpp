#include "ui/qgis/nodestyle.h"

#include <map>

#include "ui/qgis/palette.h"

namespace relocus::ui {

NodeStyle NodeStyle::of(FeatureClass nodeClass) {
  using enum FeatureClass;
  using namespace colors;
  static const std::map<FeatureClass, NodeStyle> styles{{kBuilding, {kOrange}},
                                                        {kRoad, {kBlue}},
                                                        {kRiver, {kSkyBlue}},
                                                        {kRailway, {kNeutral}},
                                                        {kReligious, {kPurple}},
                                                        {kSportsGround, {kGreen}},
                                                        {kPublicBuilding, {kVermilion}},
                                                        {kCastle, {kOrange, true}},
                                                        {kFort, {kBlue, true}},
                                                        {kAirport, {kSkyBlue, true}},
                                                        {kArch, {kNeutral, true}},
                                                        {kMonument, {kPurple, true}},
                                                        {kCemetery, {kGreen, true}},
                                                        {kTower, {kVermilion, true}}};
  const auto found = styles.find(nodeClass);
  return found == styles.end() ? NodeStyle{kNeutral} : found->second;
}

void NodeStyle::paint(QPainter& painter, QPointF centre, double radius) const {
  painter.setPen(QPen(Qt::white, radius / 4));
  painter.setBrush(color);
  if (!isDiamond) {
    painter.drawEllipse(centre, radius, radius);
    return;
  }
  const QPointF right(1.4 * radius, 0);
  const QPointF down(0, 1.4 * radius);
  painter.drawPolygon(QPolygonF({centre + right, centre + down, centre - right, centre - down}));
}

}  // namespace relocus::ui
