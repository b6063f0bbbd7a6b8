// Compiled into each program that links the installed core, so that it finds the shipped models.
#include "core/base/installation.h"

namespace {

[[maybe_unused]] const bool kIsPrefixSet = (relocus::SetInstallPrefix(RELOCUS_PREFIX), true);

}  // namespace
