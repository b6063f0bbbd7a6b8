#pragma once

#include <memory>

#include "core/locate/picture/warp.h"
#include "core/locate/retrieval.h"
#include "core/read/picture/reading.h"

namespace relocus::locate {

/// Proposes where a picture may lie, from the marks that were read in it.
///
/// The archive may cover any part of the picture, so the marks are cut into windows, large ones of
/// roads and small ones of roofs, and each is put through the Retrieval of a drawing. Roads are
/// looked up without the roofs, which thus cannot spoil them.
class Proposals {
 public:
  /// The marks are in the scan's pixels, and so are the options' scales. The archive must outlive
  /// the object.
  Proposals(const archive::Archive& archive, const read::Reading& reading,
            const Scene<PixelSpace>& marks, const LocateOptions& options);
  ~Proposals();

  bool HasConstellations() const;
  bool ArchiveHasTheirKind() const;

  /// The seeds of a round that no earlier round gave.
  std::vector<Seed> Run(int round, const Progress& progress);

 private:
  struct Window;

  double metres_per_cell_;
  std::vector<std::unique_ptr<Window>> windows_;
};

}  // namespace relocus::locate
