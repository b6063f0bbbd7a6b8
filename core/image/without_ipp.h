#pragma once

#include <opencv2/core/base.hpp>

namespace relocus::image {

/// While it lives, OpenCV does without Intel's primitives on this thread. On other makers'
/// processors they ask who made it at every call, and in a virtual machine that takes longer than a
/// small transform does. Hold one round many small calls.
class WithoutIpp {
 public:
  WithoutIpp() { cv::ipp::setUseIPP(false); }
  ~WithoutIpp() { cv::ipp::setUseIPP(was_used_); }
  WithoutIpp(const WithoutIpp&) = delete;
  WithoutIpp& operator=(const WithoutIpp&) = delete;

 private:
  bool was_used_ = cv::ipp::useIPP();
};

}  // namespace relocus::image
