#include "ui/qgis/wording.h"

#include "core/base/message.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

std::string dockWording(const Diagnostic& diagnostic) {
  const bool isAligning =
      diagnostic.input == InputRole::kSketch || diagnostic.input == InputRole::kMap;
  switch (diagnostic.remedy) {
    case Remedy::kSetCrs:
    case Remedy::kSetEncoding:
      return Tr("That is done under Source in the properties of a layer.");
    case Remedy::kAssignClasses:
      return isAligning ? Tr("Press Assign Types to Classes under Advanced.")
                        : Tr("You can say what a layer holds when you add it to an archive.");
    case Remedy::kDeclareDrawing:
      return Tr("If so, set Coordinates to Drawing under Advanced.");
    case Remedy::kDeclareDegrees:
      return Tr("If so, set Coordinates to Degrees under Advanced.");
    case Remedy::kSetTracingAxis:
      return Tr(
          "If the marks lie upside down on the scan, choose Flip Top to Bottom in the Marks menu.");
    case Remedy::kNoSetting:
      break;
  }
  return {};
}

std::string processingWording(const Diagnostic& diagnostic) {
  if (diagnostic.input == InputRole::kPoints)
    return Tr("Its CRS can be given under Advanced Parameters.");
  switch (diagnostic.remedy) {
    case Remedy::kAssignClasses:
      return Tr("Classes that are assigned in the Align or Areas panel hold here too.");
    case Remedy::kDeclareDrawing:
      return Tr("If so, set Coordinates to Drawing under Advanced Parameters.");
    case Remedy::kDeclareDegrees:
      return Tr("If so, set Coordinates to Degrees under Advanced Parameters.");
    case Remedy::kSetTracingAxis:
      return Tr("The way that y runs can be given under Advanced Parameters.");
    default:
      return dockWording(diagnostic);
  }
}

QString describeInDock(const Diagnostic& diagnostic) {
  return toQString(Describe(diagnostic, dockWording));
}

QString describeInDock(std::span<const Diagnostic> diagnostics) {
  return toQString(Describe(diagnostics, dockWording));
}

}  // namespace relocus::ui
