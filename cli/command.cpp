#include "cli/command.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <atomic>
#include <csignal>
#include <iostream>
#include <map>
#include <memory>

#include "core/base/text.h"

namespace relocus::cli {
namespace {

using Registry = std::map<std::string, std::pair<std::string, Command::Setup>>;

Registry& Commands() {
  static Registry commands;
  return commands;
}

const CLI::App* running_command = nullptr;
std::atomic<bool> interrupted = false;

void Interrupt(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);  // A second one ends the program at once.
}

/// A percentage that is redrawn in place, and wiped at the end.
class ProgressLine {
 public:
  explicit ProgressLine(std::string label) : label_(std::move(label)) {}
  ~ProgressLine() {
    if (shown_ >= 0) std::cerr << "\r\033[K";
  }

  void Show(double fraction) {
    const int percent = static_cast<int>(100 * fraction);
    if (shown_.exchange(percent) != percent)
      std::cerr << std::format("\r{} {}%\033[K", label_, percent);
  }

 private:
  std::string label_;
  std::atomic<int> shown_ = -1;
};

/// CLI11 drops the commas in a number, and so would read 0,5 as 5.
void TakeDecimalCommas(CLI::App& command) {
  const auto with_point = [](std::string text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) return text;
    const bool may_part_thousands = text.size() - comma == 4 && !text.starts_with('0');
    if (may_part_thousands || text.find_first_of(",.") != text.find_last_of(",."))
      throw CLI::ValidationError(text + " reads two ways. Write it without the comma.");
    text[comma] = '.';
    return text;
  };
  for (CLI::Option* option : command.get_options()) {
    const std::string type = option->get_type_name();
    if (type.starts_with("FLOAT") || type.starts_with("INT") || type.starts_with("UINT"))
      option->transform(with_point);
  }
}

}  // namespace

Command::Command(const std::string& name, const std::string& description, Setup setup) {
  Commands().try_emplace(name, description, setup);
}

void Command::AddAll(CLI::App& program) {
  for (const auto& [name, entry] : Commands()) {
    CLI::App& command = *program.add_subcommand(name, entry.first);
    entry.second(command);
    TakeDecimalCommas(command);
    command.preparse_callback([&command](std::size_t) { running_command = &command; });
  }
}

Progress TerminalProgress(const std::string& label) {
  std::signal(SIGINT, Interrupt);
  std::signal(SIGTERM, Interrupt);
  const auto is_cancelled = [] { return interrupted.load(); };
  if (isatty(2) == 0) return {nullptr, is_cancelled};
  return {[line = std::make_shared<ProgressLine>(label)](double fraction) { line->Show(fraction); },
          is_cancelled};
}

void AddSourceOptions(CLI::App& command, io::VectorSource& source, const std::string& prefix) {
  const std::string dashes = "--" + prefix;
  io::AttributeOptions& attributes = source.attributes;
  command.add_option(dashes + "layer", source.layer, "Read only this layer");
  command.add_option_function<std::string>(
      dashes + "crs",
      [&source](const std::string& text) {
        if (Fold(text) == "none") {
          source.coordinates = io::Coordinates::kDrawing;
        } else {
          source.crs = io::Crs(text);
        }
      },
      "The true CRS, such as EPSG:2154, or none for a drawing");
  command.add_option(dashes + "encoding", source.encoding,
                     "That of a shapefile's or a table's text, such as CP1250");
  command.add_option_function<std::string>(
      dashes + "class",
      [&attributes](const std::string& name) {
        attributes.feature_class = ClassFromName(name);
        if (!attributes.feature_class) throw Error("\"{}\" is not a class.", name);
      },
      "Give every feature this class, such as building, road or parcel");
  command.add_option_function<std::string>(
      dashes + "classes",
      [&attributes](const std::string& path) {
        attributes.classes = attributes.classes.WithFile(PathFromUtf8(path));
      },
      "A CSV file of further rules that lead from attributes to classes");
  command.add_option(dashes + "id-field", attributes.id_field,
                     "The attribute that identifies a feature");
  command.add_option(dashes + "name-field", attributes.name_field, "The attribute that names it");
  command.add_option(dashes + "type-field", attributes.type_field,
                     "The attribute that says what it is");
}

void AddOverwrite(CLI::App& command, io::OutputPolicy& policy, const std::string& help) {
  command.add_flag_callback(
      "--overwrite", [&policy] { policy.if_exists = io::IfExists::kReplace; }, help);
}

std::string NameOption(const Diagnostic& diagnostic) {
  static const std::map<InputRole, std::string> kPrefixes = {{InputRole::kAny, "--"},
                                                             {InputRole::kTracing, "--tracing-"},
                                                             {InputRole::kPoints, "--points-"},
                                                             {InputRole::kSketch, "--sketch-"},
                                                             {InputRole::kMap, "--metric-"}};
  const auto name = [&](const std::string& prefix, const std::string& option,
                        std::string_view rest) {
    const bool exists = running_command != nullptr &&
                        running_command->get_option_no_throw(prefix + option) != nullptr;
    return exists ? std::format("Use {}{}{}.", prefix, option, rest) : std::string();
  };
  const std::string& prefix = kPrefixes.at(diagnostic.input);
  switch (diagnostic.remedy) {
    case Remedy::kSetCrs:
      return name(prefix, "crs", "");
    case Remedy::kSetEncoding:
      return name(prefix, "encoding", ", such as CP1250");
    case Remedy::kAssignClasses:
      return name(prefix, "class", " or " + prefix + "classes");
    case Remedy::kDeclareDrawing:
      return name(prefix, "crs", " none if it is one");
    case Remedy::kDeclareDegrees:
      return name(prefix, "crs", " EPSG:4326 if it is");
    case Remedy::kSetTracingAxis:
      return name("--", "tracing-y", "");
    case Remedy::kNoSetting:
      break;
  }
  return {};
}

void PrintWarnings(std::span<const Diagnostic> diagnostics, const std::string& source_name) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity != Diagnostic::Severity::kWarning) continue;
    std::cerr << std::format("{}{}{}\n", source_name, source_name.empty() ? "" : ": ",
                             Describe(diagnostic, NameOption));
  }
}

void PrintJson(const jobs::Json& value) { std::cout << io::DumpJson(value) << '\n' << std::flush; }

}  // namespace relocus::cli
