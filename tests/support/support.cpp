#include "tests/support/support.h"

#include <QDir>
#include <QProcess>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/file/output_file.h"

namespace relocus::test {

Scratch::Scratch() : folder_(QDir::tempPath() + QString::fromUtf8("/relocus é-XXXXXX")) {}

std::filesystem::path Scratch::operator/(const std::string& name) const {
  return PathFromUtf8(folder_.path().toStdString()) / PathFromUtf8(name);
}

std::string Scratch::Write(const std::string& name, std::string_view bytes) const {
  io::WriteFile(*this / name, bytes, io::IfExists::kReplace);
  return ToUtf8(*this / name);
}

std::filesystem::path SourcePath(const std::string& name) {
  return PathFromUtf8(RELOCUS_SOURCE_DIR) / PathFromUtf8(name);
}

std::filesystem::path SharedPath(const std::string& name) {
  return SourcePath("../shared/" + name);
}

QString ErrorOf(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return QString::fromUtf8(error.what());
  }
  return "no error";
}

CommandResult RunRelocus(const std::vector<std::string>& arguments) {
  QStringList words;
  for (const std::string& argument : arguments) words << QString::fromStdString(argument);
  QProcess process;
  process.start(QString::fromStdString(ToUtf8(InstallPrefix() / "bin" / "relocus")), words);
  const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
  return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

}  // namespace relocus::test
