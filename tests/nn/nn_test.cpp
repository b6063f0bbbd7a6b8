#include "core/base/text.h"
#include "core/nn/dense.h"
#include "core/nn/tensor_file.h"
#include "tests/support/support.h"

using namespace relocus;

class NnTest : public QObject {
  Q_OBJECT

 private slots:
  /// The widths take the narrow blocks, the wide ones, and both with padding.
  void multipliesAsTheDefinitionDoes() {
    constexpr int kInputs = 3;
    const std::array<float, kInputs> input{1, -2, 0.5};
    for (const int outputs : {1, 16, 64, 83}) {
      // Output k has the weights k, k + 1 and k + 2, and the bias 2k.
      std::vector<float> weights;
      std::vector<float> bias;
      for (int k = 0; k < outputs; ++k) {
        for (int i = 0; i < kInputs; ++i) weights.push_back(float(k + i));
        bias.push_back(float(2 * k));
      }
      const nn::DenseLayer layer(weights, bias);
      QCOMPARE(layer.Outputs(), outputs);
      std::vector<float> output(layer.PaddedOutputs(), 7);
      layer.Apply(input.data(), output.data());
      for (int k = 0; k < layer.PaddedOutputs(); ++k)
        QCOMPARE(output[k], k < outputs ? 1.5F * float(k) - 1 : 0);
    }
  }

  void storesTensors() {
    const test::Scratch scratch;
    const nn::TensorFile file{"thing", 2, R"({"a":1})", {{"w", {{2, 2}, {1, -0.5, 0.1F, 2048}}}}};
    file.Write(scratch / "full", nn::Precision::kFloat32, io::IfExists::kFail);
    file.Write(scratch / "half", nn::Precision::kFloat16, io::IfExists::kFail);
    const nn::TensorFile read = nn::TensorFile::Read(scratch / "full", "thing", 2);
    QCOMPARE(read.tensors, file.tensors);
    QCOMPARE(read.metadata, file.metadata);
    VERIFY_NEAR(nn::TensorFile::Read(scratch / "half", "thing", 2).Get("w", {-1, 2}).values[2], 0.1,
                1e-4);
    VERIFY_ERROR(read.Get("w", {4}), "wrong size");
    VERIFY_ERROR(nn::TensorFile::Read(scratch / "full", "thing", 1), "newer Relocus");
    VERIFY_ERROR(nn::TensorFile::Read(scratch / "full", "model", 2), "not a model");
    const nn::TensorFile huge{.tensors = {{"w", {{1}, {1e6}}}}};
    VERIFY_ERROR(huge.Write(scratch / "huge", nn::Precision::kFloat16, io::IfExists::kFail),
                 "out of range");
  }

  void refusesEveryDamagedFile() {
    const test::Scratch scratch;
    nn::TensorFile{"thing", 1, "{}", {{"w", {{2}, {1, 2}}}}}.Write(
        scratch / "a", nn::Precision::kFloat32, io::IfExists::kFail);
    const std::string bytes = io::ReadFile(scratch / "a");
    for (std::size_t i = 8; i < bytes.size(); ++i) {
      std::string flipped = bytes;
      flipped[i] ^= 4;
      for (const std::string& damaged : {flipped, bytes.substr(0, i)}) {
        VERIFY_ERROR(nn::TensorFile::Read(PathFromUtf8(scratch.Write("b", damaged)), "thing", 1),
                     "damaged");
      }
    }
  }
};

QTEST_GUILESS_MAIN(NnTest)
#include "nn_test.moc"
