#pragma once

#include "core/sketch/elastic/evidence.h"

namespace relocus::sketch {

/// A way to extend a hypothesis.
struct Offer {
  int parent = 0;
  int choice = kNone;  ///< The map's junction or landmark.
  Course course;
  Complexd surprise;
  double misfit = 0;
  double score = 0;
  double coverage = 0;
  double pose_reward = 0;
};

/// Keeps the best of the offers that one step of a search makes.
class BestOffers {
 public:
  void Reset(int width) {
    width_ = width;
    floor_ = kImpossible;
    offers_.clear();
  }

  /// The score that an offer must beat.
  double Floor() const { return floor_; }

  void Add(const Offer& offer) {
    if (!(offer.score > floor_)) return;
    offers_.push_back(offer);
    if (Count(offers_) >= 2 * width_) Trim();
  }

  /// The best first, and none that is far behind it.
  const std::vector<Offer>& Ranked() {
    constexpr double kMargin = 20;
    Trim();
    std::ranges::sort(offers_, std::greater(), &Offer::score);
    while (!offers_.empty() && offers_.back().score < offers_[0].score - kMargin)
      offers_.pop_back();
    return offers_;
  }

 private:
  void Trim() {
    if (Count(offers_) <= width_) return;
    std::ranges::nth_element(offers_, offers_.begin() + width_, std::greater(), &Offer::score);
    floor_ = offers_[width_].score;
    offers_.resize(width_);
  }

  std::vector<Offer> offers_;
  int width_ = 1;
  double floor_ = kImpossible;
};

}  // namespace relocus::sketch
