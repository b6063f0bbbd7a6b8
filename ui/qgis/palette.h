#pragma once

#include <QColor>
#include <array>

//! Okabe and Ito's colours, which colour-blind users can tell apart, on light and dark themes.
namespace relocus::ui::colors {

inline const QColor kOrange(0xE6, 0x9F, 0x00);
inline const QColor kSkyBlue(0x56, 0xB4, 0xE9);
inline const QColor kGreen(0x00, 0x9E, 0x73);
inline const QColor kYellow(0xF0, 0xE4, 0x42);
inline const QColor kBlue(0x00, 0x72, 0xB2);
inline const QColor kVermilion(0xD5, 0x5E, 0x00);
inline const QColor kPurple(0xCC, 0x79, 0xA7);

// What colours mean in every dock. Say it in words or by a shape as well.
inline const QColor kGood = kBlue;
inline const QColor kDoubtful = kOrange;
inline const QColor kBad = kVermilion;
inline const QColor kSelected = kYellow;
inline const QColor kNeutral(0x8C, 0x8C, 0x8C);

//! Colours for telling items apart; they repeat after seven.
inline QColor series(std::size_t index) {
  const std::array all = {kBlue, kOrange, kGreen, kPurple, kSkyBlue, kVermilion, kYellow};
  return all[index % all.size()];
}

inline QColor withAlpha(QColor color, int alpha) {
  color.setAlpha(alpha);
  return color;
}

}  // namespace relocus::ui::colors
