#pragma once

#include <CLI/CLI.hpp>

#include <string>

#include "core/base/progress.h"
#include "core/io/file/output_file.h"
#include "core/io/vector/vector_reader.h"
#include "core/jobs/report_json.h"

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

/// Takes the keys of a table of Choice.
template <class Choices>
CLI::Validator IsKeyOf(const Choices& choices) {
  std::vector<std::string> keys;
  keys.reserve(choices.size());
  for (const auto& choice : choices) keys.emplace_back(choice.key);
  return CLI::IsMember(keys);
}

/// Adds an option that takes the keys of a table of Choice, and sets `value`.
template <class Choices, class Value>
CLI::Option* AddChoice(CLI::App& command, const std::string& name, const Choices& choices,
                       Value& value, const std::string& help) {
  const auto set = [&choices, &value](const std::string& key) { value = ValueOf(choices, key); };
  return command.add_option_function<std::string>(name, set, help)
      ->check(IsKeyOf(choices))
      ->default_str(std::string(KeyOf(choices, value)));
}

/// Adds --overwrite.
void AddOverwrite(CLI::App& command, io::OutputPolicy& policy, const std::string& help);

/// The Wording of the command line: the option of the running command that would help.
std::string NameOption(const Diagnostic& diagnostic);

/// Tells the warnings on standard error, each after the name of its source, if there is one.
void PrintWarnings(std::span<const Diagnostic> diagnostics, const std::string& source_name = {});

/// Prints one line on standard output.
void PrintJson(const jobs::Json& value);

}  // namespace relocus::cli
