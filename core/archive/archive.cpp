#include "core/archive/archive.h"

#include "core/archive/constellation_index.h"
#include "core/archive/manifest.h"
#include "core/archive/segment.h"

namespace relocus::archive {
namespace {

Feature<LonLatSpace> ReadOnEarth(const Segment& segment, const RecordHead& head) {
  const GridPlane plane(head.bounds.Centre());
  return ToLonLat(plane, segment.Read(head, plane));
}

GridBox GridBoxAround(const LocalFrame& frame, const Box<GroundSpace>& box) {
  GridBox bounds{ToGrid(frame.ToLonLat(box.Centre())), {}};
  // The sides of a box bulge a little on the grid.
  for (const GroundPoint corner : box.Grown(0.01 * Norm(box.Size())).Corners()) {
    bounds.Extend({ToGrid(frame.ToLonLat(corner)), {}});
  }
  return bounds;
}

}  // namespace

Archive Archive::Open(const std::filesystem::path& path) { return Open(std::span(&path, 1)); }

Archive Archive::Open(std::span<const std::filesystem::path> paths) {
  Archive archive;
  for (const std::filesystem::path& path : paths) {
    const std::filesystem::path folder = path.filename() == Manifest::kFileName
                                             ? std::filesystem::absolute(path).parent_path()
                                             : path;
    if (archive.folder_.empty()) archive.folder_ = folder;
    // A writer that changes the model removes the files that a moment ago were listed.
    for (const Archive before = archive;; archive = before) {
      const std::string model_file = Manifest::Read(folder).model_file;
      try {
        archive.Append(folder);
        break;
      } catch (const Error&) {
        if (Manifest::Read(folder).model_file == model_file) throw;
      }
    }
  }
  return archive;
}

void Archive::Append(const std::filesystem::path& folder) {
  const Manifest manifest = Manifest::Read(folder);
  const std::size_t earlier = sources_.size();
  for (const SourceInfo& source : manifest.sources) {
    sources_.push_back(source);
    segments_.push_back(
        std::make_shared<Segment>(Manifest::PathOf(folder, Manifest::SegmentFile(source))));
  }
  const auto model = std::make_shared<landmarks::DescriptorModel>(
      landmarks::DescriptorModel::Read(Manifest::PathOf(folder, manifest.model_file)));
  for (const Manifest::Index& index : manifest.indexes) {
    const std::size_t first = earlier + index.first_source;
    std::vector<std::span<const landmarks::Landmark>> landmarks;
    for (const auto& segment : std::span(segments_).subspan(first, index.source_count)) {
      landmarks.push_back(
          segment->Landmarks().landmarks[landmarks::TraitsOf(index.kind).first_family].items);
    }
    indexes_.push_back({index.kind, model,
                        std::make_shared<ConstellationIndex>(Manifest::PathOf(folder, index.file),
                                                             first, std::move(landmarks))});
  }
}

Scene<GroundSpace> Archive::FeaturesIn(std::size_t source, const LocalFrame& frame,
                                       const Box<GroundSpace>& box) const {
  const Segment& segment = *segments_.at(source);
  Scene<GroundSpace> features;
  segment.ForEachIn(GridBoxAround(frame, box), [&](const RecordHead& head) {
    auto feature = Transformed(ReadOnEarth(segment, head),
                               [&](LonLat point) { return frame.ToGround(point); });
    if (Bounds(feature.shape).Intersects(box)) features.push_back(std::move(feature));
  });
  return features;
}

void Archive::ForEachFeature(std::size_t source, const FeatureSink<LonLatSpace>& sink,
                             const Progress& progress) const {
  const Segment& segment = *segments_.at(source);
  const auto& counts = sources_[source].class_counts;
  const double total = std::accumulate(counts.begin(), counts.end(), 1.0);
  std::size_t done = 0;
  segment.ForEachIn(segment.Bounds(), [&](const RecordHead& head) {
    if (done++ % 1024 == 0) progress.Update(static_cast<double>(done) / total);
    sink(ReadOnEarth(segment, head));
  });
}

std::string Archive::NearestPlaceName(LonLat point) const {
  const GridPlane plane(ToGrid(point));
  std::string name;
  float nearest = 5000;
  for (const auto& segment : segments_) {
    for (const Segment::Place& place : segment->Places()) {
      const float distance = Norm(plane.ToPlane(place.at));
      if (distance >= nearest) continue;
      nearest = distance;
      name = segment->NameOf(place);
    }
  }
  return name;
}

void Archive::Verify(const Progress& progress) const {
  std::vector<const SectionFile*> files;
  files.reserve(segments_.size() + indexes_.size());
  for (const auto& segment : segments_) files.push_back(&segment->File());
  for (const Index& index : indexes_) files.push_back(&index.file->File());
  for (std::size_t i = 0; i < files.size(); ++i) {
    progress.Update(i, files.size());
    files[i]->Verify();
  }
}

}  // namespace relocus::archive
