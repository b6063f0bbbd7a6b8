#pragma once

#include <QString>
#include <span>

#include "core/base/diagnostic.h"

namespace relocus::ui {

//! The Wording of the docks: the menu or box in which a remedy is found.
std::string dockWording(const Diagnostic& diagnostic);

//! The Wording of Processing: the parameter that would help.
std::string processingWording(const Diagnostic& diagnostic);

//! All that a dock has to say of a diagnostic.
QString describeInDock(const Diagnostic& diagnostic);
QString describeInDock(std::span<const Diagnostic> diagnostics);

}  // namespace relocus::ui
