#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/command.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/parallel.h"

int main(int argc, char** argv) {
  CLI::App program("Relocus finds where a scan lies, and aligns sketch maps to metric layers.",
                   "relocus");
  try {
    program.set_version_flag("--version", std::string(relocus::Version()));
    program
        .add_option_function<int>("--threads", relocus::SetThreadCount,
                                  "Threads to use (default: one for each core)")
        ->check(CLI::PositiveNumber);
    program.require_subcommand(1)->fallthrough();
    relocus::cli::Command::AddAll(program);
    program.parse(argc, program.ensure_utf8(argv));
    if (!std::cout.flush()) throw relocus::Error("Cannot write the output; the disk may be full.");
    return 0;
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  } catch (const relocus::Cancelled& cancelled) {
    std::cerr << cancelled.what() << '\n';
    return 130;
  } catch (const relocus::Error& error) {
    std::cerr << "relocus: " << Describe(error.ToDiagnostic(), relocus::cli::NameOption) << '\n';
    return 1;
  } catch (const std::exception& error) {
    std::cerr << "relocus: " << error.what() << '\n';
    return 1;
  }
}
