#include <cstring>

#include "core/archive/manifest.h"
#include "core/archive/section_file.h"
#include "core/areas/model/zone_model.h"
#include "core/areas/search/zone_store.h"
#include "core/base/text.h"
#include "core/io/vector/vector_reader.h"
#include "core/landmarks/descriptor_model.h"
#include "core/locate/locate.h"
#include "tests/fuzz/harness.h"
#include "tests/support/support.h"

namespace relocus::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTensorStart = "RLCTENSR";

std::string Fixture(const std::string& name) {
  return io::ReadFile(test::SourcePath("tests/fixtures/" + name));
}

template <class Number>
std::string BytesOfNumber(Number number) {
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

template <class Number>
Number NumberAt(std::string_view bytes, std::size_t offset) {
  Number number = 0;
  bytes.copy(reinterpret_cast<char*>(&number), sizeof number, offset);
  return number;
}

/// An input is a tensor file's header, a zero and its values. The lengths and the checksum are
/// made right here, or nothing would get past them.
std::string TensorFileOf(std::string_view input) {
  const std::size_t zero = input.find('\0');
  if (zero == std::string_view::npos) return std::string(input);
  std::string bytes = std::string(kTensorStart) + BytesOfNumber<std::uint32_t>(zero);
  bytes.append(input.substr(0, zero)).append(input.substr(zero + 1));
  return bytes + BytesOfNumber(archive::Checksum(archive::BytesOf(bytes)));
}

std::vector<std::string> TensorSeeds() {
  std::vector<std::string> seeds;
  for (const char* name : {"archive-v1/9eba0b4f40363fd0.model", "zones-v1/gcn.model",
                           "zones-v1/relations.model", "zones-v1/zones.descriptors"}) {
    const std::string bytes = Fixture(name).substr(kTensorStart.size());
    seeds.push_back(
        bytes.substr(4, bytes.size() - 8).insert(NumberAt<std::uint32_t>(bytes, 0), 1, '\0'));
  }
  return seeds;
}

const areas::AreaGraph& SmallGraph() {
  static const areas::AreaGraph graph = [] {
    Scene<GroundSpace> scene;
    for (const GroundPoint corner : {GroundPoint{0, 0}, GroundPoint{30, 5}, GroundPoint{8, 40}}) {
      scene.push_back({.feature_class = FeatureClass::kBuilding,
                       .shape = MakePolygon(Box<GroundSpace>{corner, corner + Vec2{9, 14}})});
    }
    return areas::BuildAreaGraph(scene, {});
  }();
  return graph;
}

void RunTensors(std::string_view input) {
  const fs::path path = Put("tensors/zones.descriptors", TensorFileOf(input));
  if (input.find("zone model") != std::string_view::npos) {
    const areas::ZoneModel model = areas::ZoneModel::Load(path);
    Expect(std::ssize(model.Describe(SmallGraph()).global) == model.Network().dimension,
           "a descriptor of the model's size");
  } else if (input.find("constellation model") != std::string_view::npos) {
    const landmarks::DescriptorModel model = landmarks::DescriptorModel::Read(path);
    for (const landmarks::ConstellationKind kind : landmarks::kConstellationKinds)
      model.Embed(kind, {1, -2, 3});
  } else {
    const areas::ZoneStore store = areas::ZoneStore::Read(path.parent_path()).value();
    for (const auto& [checksum, source] : store.sources) {
      Expect(source.descriptors.values.size() ==
                 source.centres.size() * source.descriptors.shape.at(1),
             "a descriptor for each zone");
    }
  }
}

/// A file of the archive in tests/fixtures; docs/formats.md has the layout of its sections.
struct ArchiveFile {
  explicit ArchiveFile(const std::string& file) : name(file), bytes(Fixture("archive-v1/" + file)) {
    if (!bytes.starts_with("RLCSECT1")) return;
    const archive::SectionFile parsed(test::SourcePath("tests/fixtures/archive-v1/" + file),
                                      NumberAt<std::uint32_t>(bytes, 8));
    sections.resize(NumberAt<std::uint32_t>(bytes, 8));
    for (std::size_t i = 0; i < sections.size(); ++i)
      sections[i].assign(parsed.Get<char>(i).begin(), parsed.Get<char>(i).end());
  }

  /// Writes it with one section, or else all its bytes, replaced.
  void PutWith(std::size_t section, std::string_view content) const {
    const fs::path path = Put("archive" / PathFromUtf8(name), content);
    if (section >= sections.size()) return;
    std::vector<std::span<const std::byte>> parts(sections.size());
    std::ranges::transform(sections, parts.begin(), archive::BytesOf<std::string>);
    parts[section] = archive::BytesOf(content);
    archive::SectionFile::Write(path, parts);
  }

  fs::path Restore() const { return Put("archive" / PathFromUtf8(name), bytes); }

  std::string name;
  std::string bytes;
  std::vector<std::string> sections;
};

const std::vector<ArchiveFile>& ArchiveFiles() {
  static const std::vector<ArchiveFile> files = [] {
    const archive::Manifest manifest =
        archive::Manifest::Read(test::SourcePath("tests/fixtures/archive-v1"));
    std::vector<ArchiveFile> all;
    all.emplace_back(std::string(archive::Manifest::kFileName));
    all.emplace_back(archive::Manifest::SegmentFile(manifest.sources.at(0)));
    for (const archive::Manifest::Index& index : manifest.indexes) all.emplace_back(index.file);
    ArchiveFile(manifest.model_file).Restore();
    return all;
  }();
  return files;
}

/// An input's first byte names a file, the second a section, and the rest is its content.
std::vector<std::string> ArchiveSeeds() {
  std::vector<std::string> seeds;
  for (char file = 0; const auto& [name, bytes, sections] : ArchiveFiles()) {
    for (std::size_t i = 0; i <= sections.size(); ++i) {
      seeds.push_back(std::string{file, static_cast<char>(i)} +
                      (i < sections.size() ? sections[i] : bytes));
    }
    ++file;
  }
  return seeds;
}

void ReadAllOf(const archive::Archive& archive) {
  for (std::size_t source = 0; source < archive.Sources().size(); ++source) {
    archive.ForEachFeature(source, [](const Feature<LonLatSpace>& feature) {
      Expect(!feature.shape.IsEmpty() && std::isfinite(Length(feature.shape)), "a finite shape");
    });
    const LonLat corner = archive.Sources()[source].bounds.min;
    archive.FeaturesIn(source, LocalFrame(corner), {{0, 0}, {100, 100}});
    archive.NearestPlaceName(corner);
  }
}

void RunArchive(std::string_view input) {
  static const Scene<DrawingSpace> drawing = Transformed(
      io::ReadVectors({ToUtf8(test::SourcePath("tests/fixtures/archive-v1-tracing.geojson"))})
          .features,
      kRelabel<DrawingSpace>);
  if (input.size() < 2) return;
  const std::vector<ArchiveFile>& files = ArchiveFiles();
  fs::path folder;
  for (const ArchiveFile& file : files) folder = file.Restore().parent_path();
  const ArchiveFile& file = files[static_cast<std::uint8_t>(input[0]) % files.size()];
  file.PutWith(static_cast<std::uint8_t>(input[1]) % (file.sections.size() + 1), input.substr(2));
  const archive::Archive archive = archive::Archive::Open(folder);
  ReadAllOf(archive);
  // A search takes a hundred times as long as the rest, so only some inputs get one.
  if (archive::Checksum(archive::BytesOf(input)) % 16 == 0) locate::Locate(archive, drawing);
}

}  // namespace

Harness TensorsHarness() { return {"tensors", TensorSeeds, RunTensors}; }
Harness ArchiveHarness() { return {"archive", ArchiveSeeds, RunArchive}; }

}  // namespace relocus::fuzz
