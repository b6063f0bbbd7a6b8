#pragma once

/// How people draw: every number of the default method's model. Lengths are on the sketch's page,
/// whose radius is 1. Costs and rewards are natural logarithms of odds.
namespace relocus::sketch::model {

// The bend: the variances of an even stretch, a smooth bend and a rough one, and their reaches.
inline constexpr double kStretchVariance = 0.05;
inline constexpr double kSmoothVariance = 0.032;
inline constexpr double kSmoothReach = 0.9;
inline constexpr double kRoughVariance = 0.008;
inline constexpr double kRoughReach = 0.3;
/// The degrees of freedom of the errors; the fewer, the more often a large one is met.
inline constexpr double kTails = 3;
/// How many features it takes to learn how neat a sketch is.
inline constexpr double kNeatnessMemory = 6;
/// The reward for covering the whole map, which is usually cut to the area that was sketched.
inline constexpr double kWholeMapReward = 5;

/// On such a map the streets that are not drawn are the same in any reading, and the main ones are
/// drawn. These are the further rewards, for each side street passed and each unit of length.
inline constexpr double kPassedStreetReward = 0.35;
inline constexpr double kCoveredLengthReward = 2.3;
/// Features per unit of area that count as rivals even where the map is empty.
inline constexpr double kLeastDensity = 1;

// Junctions and streets.
/// By how much a line may miss or overshoot its junction.
inline constexpr double kShake = 0.055;
inline constexpr double kJunctionError = 0.015;
/// A junction that is reached by a route has few rivals; this share of them counts.
inline constexpr double kRouteRivalShare = 0.3;
inline constexpr double kMissingJunctionCost = 2;
inline constexpr double kMissingStreetCost = 6;
inline constexpr double kMissingLengthCost = 7;
inline constexpr double kOmittedStreetCost = 0.25;
inline constexpr double kTurnCost = 1.5;
inline constexpr double kSharedStreetCost = 1;
inline constexpr double kSharedLength = 0.07;
inline constexpr double kCrossingCost = 1.5;
inline constexpr double kHeadingWeight = 0.5;
inline constexpr double kArmWeight = 0.4;
inline constexpr double kStraightOnWeight = 1;
inline constexpr double kCourseWeight = 1;
inline constexpr double kStubLengthWeight = 0.7;
/// For a stub that stops short of a dead end or the edge of the map.
inline constexpr double kUnfinishedStubCost = 1.4;

// Landmarks and parcels.
inline constexpr double kLandmarkError = 0.05;
/// The share of a landmark's own spread that adds to the variance of its place.
inline constexpr double kSpreadShare = 0.3;
inline constexpr double kMissingLandmarkCost = 5;
inline constexpr double kSharedLandmarkCost = 2.5;
inline constexpr double kWrongSideCost = 3;
/// The logarithm of how much wider than life a landmark is drawn, and its standard deviation.
inline constexpr double kEnlargement = 0.3;
inline constexpr double kSizeError = 0.5;
inline constexpr double kElongationError = 0.65;
/// People draw the larger buildings: the odds grow with the width to this power.
inline constexpr double kSalience = 0.5;
inline constexpr double kTouchReward = 1;

// One drawn block for several houses: how far outside it they may lie and how far apart, in their
// widths; how much area they may have for its own; and the smallest, for the first one's area.
inline constexpr double kBlockMargin = 0.4;
inline constexpr double kBlockGap = 1;
inline constexpr double kBlockFill = 1.2;
inline constexpr double kSmallestPart = 0.1;

/// The evidence is not all independent, so scores are divided by this to become chances.
inline constexpr double kTemperature = 2;

/// A line that no junctions tie down is as likely wrong as right at this gap from its counterpart,
/// as a share of its length. The two after it are added to the gap and to the length.
inline constexpr double kEvenGap = 0.4;
inline constexpr double kLeastGap = 0.02;
inline constexpr double kLeastLength = 0.1;
/// How often the first of the houses under a drawn block is one that was meant.
inline constexpr double kBlockSureness = 0.9;

// Names and the user's word.
inline constexpr double kSameNameReward = 7;
inline constexpr double kOtherNameCost = 1;
inline constexpr double kBrokenPinCost = 25;

}  // namespace relocus::sketch::model
