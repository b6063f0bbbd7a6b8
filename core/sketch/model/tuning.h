#pragma once

#include <array>

/// The numbers of the default method. Unless its comment says otherwise, a field was chosen on the
/// cases of docs/benchmarks/aligning.md. No program fits them.
///
/// Units are in brackets. A "page" is the radius of the sketch (see Layout), a "nat" is a natural
/// logarithm of odds, and [1] is a pure number. An error is a standard deviation.
namespace relocus::sketch {

/// How people draw. Evidence has the formula in which these appear.
struct SketchNoiseModel {
  // The covariance of the bend (see BendPrior), and the errors of places.
  double stretch_variance = 0.05;   ///< [1] Of an even stretch of the page.
  double smooth_variance = 0.032;   ///< [page²]
  double smooth_length = 0.9;       ///< [page]
  double rough_variance = 0.008;    ///< [page²]
  double rough_length = 0.3;        ///< [page]
  double tail_degrees = 3;          ///< [1] The fewer, the more often an error is large.
  double variance_prior_count = 6;  ///< [anchors] To learn how neat a sketch is.
  double max_chi_square = 5;        ///< [1] That one anchor adds to that estimate.
  double min_density = 1;           ///< [1/page²] Of rivals, even where the map is empty.

  // A map is often cut to the area that was sketched, and its main streets are drawn.
  double whole_map_reward = 5;         ///< [nat] For a sketch that covers the whole map.
  double whole_map_variance = 0.05;    ///< [1] Of such a sketch's middle and log scale.
  double whole_map_log_scale = -0.1;   ///< [1] Of the map's page for the sketch's.
  double passed_street_reward = 0.35;  ///< [nat] On such a map, for each side street passed.
  double covered_length_reward = 2.3;  ///< [nat/radius of the map] On such a map.

  // Junctions and streets.
  double snap_distance = 0.055;       ///< [page] By which a line may miss its junction.
  double junction_error = 0.015;      ///< [page]
  double loose_end_error = 0.1;       ///< [page]
  double waypoint_error = 0.04;       ///< [street lengths]
  double stub_waypoint_error = 0.1;   ///< [street lengths]
  double route_rival_share = 0.3;     ///< [1] Of rivals, for a junction reached by a route.
  double missing_junction_cost = 2;   ///< [nat]
  double missing_street_cost = 6;     ///< [nat]
  double missing_length_cost = 7;     ///< [nat/page]
  double omitted_street_cost = 0.25;  ///< [nat] For each side street that is not drawn.
  double turn_cost = 1.5;             ///< [nat] For each right angle that is not drawn.
  double drawn_turn_share = 0.25;     ///< [1] Of that cost, for one that is drawn.
  double shared_street_cost = 1;      ///< [nat] For using a street of the map twice.
  double shared_length = 0.07;        ///< [page] Of such a street, that costs another nat.
  double crossing_cost = 1.5;         ///< [nat] For routes that meet where the streets do not.
  double angle_sharpness = 10;        ///< [1] What a right angle adds to the angular cost.
  double heading_weight = 0.5;        ///< [1] Of the angles at the ends of a route.
  double arm_weight = 0.4;            ///< [1] Of the angles of a junction's arms.
  double straight_on_weight = 1;      ///< [1] Of the angle where a street carries straight on.
  double bulge_weight = 1;            ///< [1] Of the difference between two lines' curves.
  double bulge_error = 0.1;           ///< [street lengths]
  double max_loop_chord = 0.3;        ///< [street lengths] A street with a longer one is no loop.
  double stub_length_weight = 0.7;    ///< [nat] For the squared log ratio of a stub's length.
  double unfinished_stub_cost = 1.4;  ///< [nat] For a stub that stops short of a dead end.
  double stub_shortfall = 0.7;        ///< [1] Of its last street, that a stub may lack for free.
  double short_stub = 0.6;            ///< [route lengths] A shorter stub aims at the middle.

  // Landmarks. A size is the logarithm of the drawn width over the true one.
  double landmark_error = 0.05;              ///< [page]
  double spread_share = 0.3;                 ///< [1] Of its spread, in the variance of its place.
  double parcel_spread_share = 0.02;         ///< [1] The same for a parcel.
  double missing_landmark_cost = 5;          ///< [nat]
  double shared_landmark_cost = 2.5;         ///< [nat] For using one of the map twice.
  double wrong_side_cost = 3;                ///< [nat] For the wrong side of a street.
  double touch_reward = 1;                   ///< [nat] For each border that the map has too.
  double mean_size = 0.3;                    ///< [1] People draw landmarks too large.
  double size_error = 0.5;                   ///< [1]
  double elongation_error = 0.65;            ///< [1]
  double parcel_size_variance = 0.012;       ///< [1]
  double parcel_elongation_variance = 0.03;  ///< [1]
  double max_turn_variance = 0.1;            ///< [1] Of the bend, that adds to those two.
  double chance_size_error = 0.9;            ///< [1] Between unrelated landmarks.
  double chance_elongation_variance = 0.8;   ///< [1] Between unrelated landmarks.
  double salience = 0.5;                     ///< [1] The odds of being drawn go as width to this.
  /// [1] The least, usual and greatest log width of a drawn landmark, against the map's median.
  std::array<double, 3> salient_widths = {-1, 0.5, 2};
  /// [1] The weights of a parcel that is drawn true to form, like any landmark, or anyhow.
  std::array<double, 3> parcel_mixture = {0.8, 0.15, 0.03};
  /// [1] Those of a landmark that is drawn to form, too large (a block), or too small (a symbol).
  std::array<double, 3> landmark_mixture = {0.7, 0.3, 0.1};

  // Names, types and pins.
  double same_name_reward = 7;  ///< [nat] A pin earns it too.
  double other_name_cost = 1;   ///< [nat]
  double max_type_cost = 2;     ///< [nat] Where the names agree.
  double broken_pin_cost = 25;  ///< [nat]

  // The counterparts that Correspondence adds after the search.
  double block_margin = 0.4;      ///< [block widths] How far outside a block its houses may lie.
  double block_gap = 1;           ///< [house widths] How far apart they may lie.
  double block_fill = 1.2;        ///< [1] Their greatest area, over the block's.
  double parcel_fill = 0.9;       ///< [1] The same for the parts of a parcel.
  double min_part_area = 0.1;     ///< [1] Of a part, over the first part's.
  double max_part_area = 1.5;     ///< [1] Of a part, over the room that is left.
  double min_overlap = 0.4;       ///< [1] Of the shorter of two segments along one street.
  double stub_decay = 12;         ///< [1/route length] Of a segment's weight along a stub.
  double line_error = 0.1;        ///< [page] Across a line that has no route.
  double max_line_cost = 6;       ///< [nat] Of a piece of such a line.
  double min_doubled_line = 0.7;  ///< [page] A shorter one pays for following a routed street.

  bool operator==(const SketchNoiseModel&) const = default;
};

/// How much is searched. More takes longer, and loses the best hypothesis less often.
struct SearchEffort {
  int min_roots = 2;                ///< [searches] Before a decisive score may end the rest.
  int max_roots = 5;                ///< [searches]
  int first_width = 1000;           ///< [hypotheses] Of the beam at first, on a small map.
  int last_width = 100;             ///< [hypotheses] Of the beam in the end, on a small map.
  double narrowing = 0.7;           ///< [1] Of the beam, for each anchor placed.
  double small_landmarks = 500;     ///< [landmarks] Above this, a map gets a wider beam.
  double small_junctions = 90;      ///< [junctions] Likewise.
  double junction_power = 0.75;     ///< [1] Of their number, by which the beam widens.
  double max_widening = 16;         ///< [1]
  double max_stored_choices = 1e6;  ///< [1] The width times the sketch's features.
  double max_deficit = 20;          ///< [nat] Of a hypothesis in the beam against the best.
  double gate = 20;                 ///< [variances] The squared error of a route that is tried.
  double max_junction_odds = 4;     ///< [nat] For pruning: what a junction's place may earn.
  double pruning_slack = 0.5;       ///< [nat] For pruning: what the rest may add to that.
  double max_landmark_deficit = 2;  ///< [nat] For pruning the counterparts of a non-anchor.
  int max_poses = 30'000;           ///< [pairs of places] Tried for two unconnected first anchors.
  int near_junctions = 5;           ///< [junctions] Tried for one that no street leads to.
  int near_landmarks = 6;           ///< [landmarks] Tried for each of the sketch's.
  int max_namesakes = 10;           ///< [landmarks] Up to so many are tried wherever they lie.
  int kept_per_search = 8;          ///< [hypotheses] That enter the HypothesisPool.
  double max_agreement = 0.75;      ///< [1] Of the latter half of those with any before them.
  int max_refined = 8;              ///< [hypotheses] That are searched again in the fine order.
  double max_refined_deficit = 12;  ///< [nat] Of those against the best.
  int fine_width = 24;              ///< [hypotheses]
  double waypoint_spacing = 0.3;    ///< [page]
  int line_rival_width = 6;         ///< [hypotheses] For the max-marginal of a line.
  int landmark_rival_width = 12;    ///< [hypotheses] For that of a landmark.
  int loose_landmarks = 6;          ///< [landmarks] That may move with it.
  int following_steps = 40;         ///< [steps] That are scored after it.

  bool operator==(const SearchEffort&) const = default;
};

/// How scores become a verdict and confidences. PlaceScore has the formulas.
struct VerdictCalibration {
  double chance_street_score = -2;     ///< [nat] The best that a street scores at a wrong place.
  double chance_landmark_score = 0.5;  ///< [nat] Likewise.
  double chance_parcel_score = 2;      ///< [nat] Likewise.
  double decisive_margin = 3;          ///< [nat]
  double ambiguous_margin = 2;         ///< [nat] Caps r in the x > r² of an ambiguous fit.
  int min_features = 4;                ///< [features] Derived: an affine map fits any three.
  double few_features_factor = 0.5;    ///< [1] Of the chance, with fewer features and pins.
  double slope = 1.5;                  ///< [1]
  double max_mirror_margin = 8;        ///< [nat]
  double over_chance_weight = 2;       ///< [1]
  double pin_weight = 1.5;             ///< [nat]
  double threshold = 1.7;              ///< [nat]
  double temperature = 2;              ///< [1] Divides scores, as evidence is not independent.
  double min_aligned_chance = 0.75;    ///< [1]
  double min_mirrored_chance = 0.95;   ///< [1] For turning the sketch over.
  double max_rival_agreement = 0.25;   ///< [1] Of a hypothesis that is another place.
  double max_confidence = 0.99;        ///< [1] Only the hypotheses that were found are weighed.
  double guess_doubt = 0.3;            ///< [1] Of a landmark that merely lands on its counterpart.

  // Chosen on the first three rows of `align_bench confidence`.
  double block_confidence = 0.9;  ///< [1] That the first house under a block was meant.
  double even_gap = 0.4;          ///< [lengths] At which a line is as likely wrong as right.
  double added_gap = 0.02;        ///< [page] To that gap.
  double added_length = 0.1;      ///< [page] To that length.

  bool operator==(const VerdictCalibration&) const = default;
};

struct ElasticTuning {
  SketchNoiseModel noise;
  SearchEffort effort;
  VerdictCalibration verdict;

  /// Throws std::invalid_argument if a divisor or a count is not positive.
  void Check() const;

  bool operator==(const ElasticTuning&) const = default;
};

}  // namespace relocus::sketch
