#pragma once

#include <CLI/CLI.hpp>

#include "core/locate/locate.h"
#include "core/read/tracing.h"

namespace relocus::cli {

/// Adds --region and --scale. They set `options`, which must live as long as the command.
void AddLocateHints(CLI::App& command, locate::LocateOptions& options);

/// Adds --tracing-y.
void AddTracingAxis(CLI::App& command, read::TracingAxis& axis);

/// Adds --marks-only.
CLI::Option* AddMarksOnly(CLI::App& command, bool& reads_picture);

}  // namespace relocus::cli
