#include "core/jobs/batch.h"

#include <atomic>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/jobs/georeference_job.h"

namespace relocus::jobs {
namespace {

constexpr int kJournalVersion = 1;
constexpr const char* kReadSuffix = "+read";
const std::filesystem::path kJournalFolder = "journal";
const std::filesystem::path kGeoTiffFolder = "geotiffs";

std::string FingerprintOf(const archive::Archive& archive, const BatchOptions& options,
                          const Scene<MapSpace>& tracing, const std::optional<image::Scan>& scan) {
  const locate::LocateOptions& hints = options.locate;
  const Box<LonLatSpace> region = hints.region.value_or(Box<LonLatSpace>{});
  std::string text = std::format("{} {} {} {} {} {} {} {}", scan ? scan->Fingerprint() : "",
                                 static_cast<int>(options.axis), hints.min_scale, hints.max_scale,
                                 region.min.x, region.min.y, region.max.x, region.max.y);
  for (const archive::SourceInfo& source : archive.Sources())
    text += std::format(" {}", source.checksum);
  for (const Feature<MapSpace>& feature : tracing) {
    const MapPoint centre = Centroid(feature.shape);
    text += std::format(" {} {} {} {}", ClassName(feature.feature_class), centre.x, centre.y,
                        Length(feature.shape));
  }
  return Digest(text);
}

bool ReadsPicture(const BatchItem& item, const BatchOptions& options) {
  return !item.scan.empty() && (options.reads_pictures || !item.read_tracing);
}

read::Tracing TracingOf(const io::VectorData& traced, const std::optional<image::Scan>& scan,
                        read::TracingAxis axis) {
  if (scan) return read::TracingOnScan(traced, *scan, axis);
  const auto to_pixel = [](MapPoint point) { return image::kRowsNegated.ToPixel(point); };
  return {.marks = Transformed(traced.features, to_pixel), .report = traced.report};
}

std::vector<std::filesystem::path> JournalFiles(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code none_yet;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(folder / kJournalFolder, none_yet)) {
    if (file.extension() == ".json" && !ToUtf8(file.filename()).starts_with('.'))
      files.push_back(file);
  }
  return files;
}

io::OutputLayer CatalogueLayer(const std::vector<BatchEntry>& entries,
                               const std::vector<std::string>& geotiffs, const Wording& wording) {
  constexpr io::FieldType kReal = io::FieldType::kReal;
  constexpr std::array kDecisions = {"", "accepted", "rejected"};
  io::OutputLayer layer{"catalogue",
                        io::Crs::Wgs84(),
                        {{"name"},
                         {"status"},
                         {"decision"},
                         {"message"},
                         {"scan"},
                         {"geotiff"},
                         {"confidence", kReal},
                         {"place"},
                         {"source"},
                         {"date"},
                         {"m_per_px", kReal},
                         {"heading", kReal},
                         {"error_m", kReal}}};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const BatchEntry& entry = entries[i];
    io::OutputRow& row = layer.rows.emplace_back();
    row.values = {entry.name,
                  std::string(StatusName(entry.status)),
                  kDecisions[static_cast<int>(entry.decision)],
                  Describe(entry.diagnostics, wording),
                  ToUtf8(entry.scan),
                  geotiffs[i]};
    // A guess that nobody has accepted gets no footprint, lest it be taken for the place.
    if (!entry.IsPlaced()) continue;
    const ScanPlace& place = *entry.place;
    const georef::Georeference fit = entry.Fit();
    if (!fit.IsSolved()) continue;
    row.shape = fit.Footprint(layer.crs);
    row.values.insert(row.values.end(), {place.confidence, place.place_name, place.source,
                                         place.date, fit.MetresPerPixel(), fit.Heading()});
    if (const auto error = fit.HeldOutRmsMetres()) row.values.emplace_back(*error);
  }
  return layer;
}

}  // namespace

bool BatchEntry::IsPlaced() const {
  return place && (decision == Decision::kAccepted ||
                   (decision == Decision::kNone && status == ScanStatus::kFound));
}

std::string_view StatusName(ScanStatus status) {
  constexpr std::array kNames = {"found", "unsure", "not_found", "failed"};
  return kNames[static_cast<int>(status)];
}

std::filesystem::path Batch::EntryPath(const std::string& name) const {
  return folder_ / kJournalFolder / (Digest(name) + ".json");
}

std::filesystem::path Batch::GeoTiffPath(const BatchEntry& entry) const {
  return folder_ / kGeoTiffFolder / PathFromUtf8(ToUtf8(entry.scan.filename()) + ".tif");
}

void Batch::Store(const BatchEntry& entry) const {
  const auto& [min, max] = entry.bounds;
  nlohmann::json json = {
      {"version", kJournalVersion},
      {"name", entry.name},
      {"fingerprint", entry.fingerprint},
      {"scan", entry.scan.empty() ? "" : ToUtf8(std::filesystem::proximate(entry.scan, folder_))},
      {"status", entry.status},
      {"decision", entry.decision},
      {"message", Describe(entry.diagnostics, {})}};
  for (const auto& [code, text, advice, remedy, severity, input] : entry.diagnostics)
    json["diagnostics"].push_back({code, text, advice, remedy, severity});
  if (entry.place)
    json.update({{"bounds", {min.x, min.y, max.x, max.y}},
                 {"place", nlohmann::json::parse(entry.place->ToJson())}});
  if (entry.model) json["fit"] = fit::ModelName(entry.model);
  if (!entry.amended_for.empty()) json["amended_for"] = entry.amended_for;
  io::WriteFile(EntryPath(entry.name), io::DumpJson(json), io::IfExists::kReplace);
}

std::optional<BatchEntry> Batch::ReadEntry(const std::filesystem::path& path) const try {
  if (!std::filesystem::exists(path)) return std::nullopt;
  const auto json = io::ParseJson(io::ReadFile(path));
  if (io::WholeNumber(json.at("version")) > kJournalVersion) {
    throw Error("The results in {} were written by a newer Relocus. Update it to open them.",
                ToUtf8(folder_));
  }
  BatchEntry entry{
      .name = json.at("name"),
      .fingerprint = json.at("fingerprint"),
      .status = static_cast<ScanStatus>(std::clamp(io::WholeNumber(json.at("status")), 0, 3)),
      .decision = static_cast<Decision>(std::clamp(io::WholeNumber(json.at("decision")), 0, 2))};
  for (const auto& row : json.value("diagnostics", nlohmann::json::array())) {
    entry.diagnostics.push_back({row.at(0), row.at(1), row.at(2),
                                 static_cast<Remedy>(io::WholeNumber(row.at(3))),
                                 static_cast<Diagnostic::Severity>(io::WholeNumber(row.at(4)))});
  }
  if (const std::string message = json.at("message"); entry.diagnostics.empty() && !message.empty())
    entry.diagnostics = {{"stored_message", message}};
  if (const std::string scan = json.at("scan"); !scan.empty())
    entry.scan = std::filesystem::weakly_canonical(folder_ / PathFromUtf8(scan));
  if (json.contains("place")) {
    const auto& sides = json.at("bounds");
    entry.bounds = {{sides.at(0), sides.at(1)}, {sides.at(2), sides.at(3)}};
    entry.place = ScanPlace::FromJson(json.at("place").dump());
    entry.model = ValueOf(fit::kModelChoices, json.value("fit", ""));
    entry.amended_for = json.value("amended_for", "");
  }
  return entry;
} catch (const nlohmann::json::exception&) {
  throw Error("{} is damaged. Delete it, and that scan is located again.", ToUtf8(path));
}

std::vector<BatchEntry> Batch::Entries() const {
  std::vector<BatchEntry> entries;
  for (const std::filesystem::path& file : JournalFiles(folder_)) {
    if (std::optional<BatchEntry> entry = ReadEntry(file)) entries.push_back(std::move(*entry));
  }
  std::ranges::sort(entries, {},
                    [](const BatchEntry& entry) { return std::tie(entry.status, entry.name); });
  return entries;
}

void Batch::RemoveOutputs(const BatchEntry& entry) const {
  if (entry.scan.empty()) return;
  std::filesystem::remove(GeoTiffPath(entry));
  std::filesystem::remove(GeoTiffPath(entry).replace_extension(".points"));
}

BatchEntry Batch::Amend(BatchEntry entry, const image::Scan& scan, ScanPlace place,
                        std::optional<fit::TransformModel> model) const {
  entry.place = std::move(place);
  entry.model = model;
  entry.bounds = scan.Bounds();
  entry.Fit().CheckSolved();
  entry.amended_for = scan.Fingerprint();
  if (entry.status != ScanStatus::kFound) entry.status = ScanStatus::kUnsure;
  entry.diagnostics = {{"placed_by_hand", Tr("Its control points were set under One Scan.")}};
  RemoveOutputs(entry);
  Store(entry);
  return entry;
}

BatchEntry Batch::Process(const archive::Archive& archive, const BatchItem& item,
                          const BatchOptions& options, const Progress& progress) const {
  const std::optional<BatchEntry> earlier = ReadEntry(EntryPath(item.name));
  BatchEntry entry{.name = item.name, .scan = item.scan};
  try {
    std::optional<image::Scan> scan;
    if (!item.scan.empty()) scan.emplace(item.scan);
    if (earlier && scan && earlier->amended_for == scan->Fingerprint()) return *earlier;
    const io::VectorData traced = item.read_tracing ? item.read_tracing() : io::VectorData();
    const bool reads_picture = ReadsPicture(item, options);
    const std::string inputs = FingerprintOf(archive, options, traced.features, scan);
    const std::string fingerprint = reads_picture ? inputs + kReadSuffix : inputs;
    // Whether the picture is read changes nothing that was found or decided.
    const bool is_settled =
        earlier && (earlier->IsPlaced() || earlier->decision != Decision::kNone);
    if (earlier && (earlier->fingerprint == fingerprint ||
                    (is_settled && earlier->fingerprint.starts_with(inputs))))
      return *earlier;

    const read::Tracing tracing =
        item.read_tracing ? TracingOf(traced, scan, options.axis) : read::Tracing();
    const ScanSearch search =
        reads_picture ? LocateScan(archive, *scan, tracing, {}, options.locate, progress)
                      : LocateScan(archive, tracing, options.locate, progress);
    entry.fingerprint = fingerprint;
    entry.status = search.status;
    entry.bounds = scan ? scan->Bounds() : Bounds(tracing.marks);
    if (search.status != ScanStatus::kFound) entry.diagnostics = {search.failure};
    Append(entry.diagnostics, tracing.report.Diagnostics());
    if (!search.places.empty()) entry.place = search.places.front();
  } catch (const Error& error) {
    entry.diagnostics = {error.ToDiagnostic()};
    // A file that is out of reach for now must not undo earlier work.
    if (earlier && earlier->status != ScanStatus::kFailed) return *earlier;
  }
  if (earlier) RemoveOutputs(*earlier);
  Store(entry);
  return entry;
}

void Batch::Run(const archive::Archive& archive, const std::vector<BatchItem>& items,
                const BatchOptions& options, const Progress& progress,
                const std::function<void(const BatchEntry&)>& on_entry) const {
  options.locate.Check();
  namespace fs = std::filesystem;
  if ((fs::exists(CataloguePath()) || fs::exists(folder_ / kGeoTiffFolder)) &&
      JournalFiles(folder_).empty()) {
    throw Error("{} holds other results, which would be replaced. Choose another folder.",
                ToUtf8(folder_));
  }
  std::error_code error;
  fs::create_directories(folder_ / kJournalFolder, error);
  if (error) throw Error("Cannot write {}: {}", ToUtf8(folder_), error.message());

  std::atomic<std::size_t> done = 0;
  const bool reads = std::ranges::any_of(
      items, [&](const BatchItem& item) { return ReadsPicture(item, options); });
  (reads ? ParallelForFew : ParallelFor)(items.size(), [&](std::size_t i) {
    progress.ThrowIfCancelled();
    const BatchEntry entry = Process(archive, items[i], options, progress.Silent());
    if (on_entry) on_entry(entry);
    progress.Update(++done, items.size());
  });
}

void Batch::WriteOutputs(bool with_geotiffs, const Progress& progress,
                         const Wording& wording) const {
  std::vector<BatchEntry> entries = Entries();
  std::vector<std::string> geotiffs(entries.size());
  std::atomic<std::size_t> done = 0;
  ParallelFor(entries.size(), [&](std::size_t i) {
    BatchEntry& entry = entries[i];
    progress.Update(done++, entries.size());
    if (!entry.IsPlaced()) RemoveOutputs(entry);
    if (!entry.IsPlaced() || entry.scan.empty()) return;
    const std::filesystem::path path = GeoTiffPath(entry);
    const auto points = std::filesystem::path(path).replace_extension(".points");
    // A run may have been killed between the two.
    if (with_geotiffs && !(exists(path) && exists(points))) {
      std::filesystem::create_directories(path.parent_path());
      try {
        RunGeoreferenceJob(
            {.scan = entry.scan,
             .place = entry.place,
             .fit = {.model = entry.model},
             .outputs = {.geotiff = path, .points = points, .policy = {io::IfExists::kReplace}}},
            progress.Silent());
      } catch (const Error& error) {
        entry.diagnostics = {error.ToDiagnostic()};
        Store(entry);
      }
    }
    if (std::filesystem::exists(path)) geotiffs[i] = ToUtf8(std::filesystem::absolute(path));
  });
  const io::OutputLayer catalogue = CatalogueLayer(entries, geotiffs, wording);
  progress.ThrowIfCancelled();
  io::WriteVectors(CataloguePath(), {catalogue}, io::IfExists::kReplace);
}

}  // namespace relocus::jobs
