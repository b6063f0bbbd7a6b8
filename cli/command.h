#pragma once

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <string>

#include "core/base/progress.h"
#include "core/io/vector/vector_reader.h"

namespace relocus::cli {

/// A subcommand. Each NAME_command.cpp defines one at namespace scope, with a function that
/// declares its options and sets its callback. A callback fails by throwing.
class Command {
 public:
  using Setup = void (*)(CLI::App&);

  Command(const std::string& name, const std::string& description, Setup setup);

  /// Adds every command to the program, in the order of their names.
  static void AddAll(CLI::App& program);
};

/// Shows a percentage on standard error, if that is a terminal. Ctrl+C cancels it.
Progress TerminalProgress(const std::string& label);

/// Adds --layer, --crs, --encoding, --class, --classes, --id-field, --name-field and --type-field,
/// each with `prefix` after its dashes. They set `source`, which must live as long as the command.
void AddSourceOptions(CLI::App& command, io::VectorSource& source, const std::string& prefix = "");

/// Tells on standard error what reading has repaired, left out or assumed.
void PrintReadWarnings(const std::string& source_name, const io::ReadReport& report);

/// The value as one line, with its end.
std::string JsonLine(const nlohmann::ordered_json& value);

/// Prints one line on standard output.
void PrintJson(const nlohmann::ordered_json& value);

}  // namespace relocus::cli
