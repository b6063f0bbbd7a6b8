# Built by `scripts/package conda`, with rattler-build. environment.yml gives the reasons for the pins.
package:
  name: relocus
  version: ${{ env.get("RELOCUS_VERSION") }}

source:
  path: ../..

build:
  number: 0
  script:
    - >
      cmake -S . -B build -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX="$PREFIX"
      -DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
    - cmake --build build --parallel "$CPU_COUNT"
    - cmake --install build --component runtime --strip
    # So that qgis_process finds the algorithms.
    - mkdir -p "$PREFIX/share/qgis/python/plugins"
    - ln -s ../../../relocus/python/relocus_processing "$PREFIX/share/qgis/python/plugins"

requirements:
  build:
    - gxx_linux-64 15.*
    - sysroot_linux-64 2.28.*
    - cmake 4.*
    - ninja
  host:
    - qgis 3.44.7.*
    - libtorch 2.10.* cpu*
    - libfaiss 1.10.* cpu*
    - libopenblas 0.3.*
    - sqlite >=3.51
    - eigen 3.4.*
    - cli11 2.7.*
    - libboost-headers 1.*
    - libopencv 4.12.* headless*
    - nanoflann 1.6.*
    - nlohmann_json 3.*
    - onednn-cpu-threadpool 3.13.*
    - pugixml 1.*
    - tbb-devel
    - geos
    - icu
    - libgdal-core
    - libgl-devel
    - libtiff
    - qt-main
    - zlib
  run:
    # QGIS promises no binary compatibility, not even between patch releases.
    - ${{ pin_compatible("qgis", lower_bound="x.x.x", upper_bound="x.x.x") }}
    - libtorch 2.10.* cpu*
    - libfaiss 1.10.* cpu*
    - libopenblas 0.3.*
    - libopencv 4.12.* headless*
    - onednn-cpu-threadpool 3.13.*
    - sqlite >=3.51

tests:
  - script:
      - relocus sample sample
      - relocus index archive sample/town.gpkg
      - relocus georeference sample/scan.jpg --archive archive

about:
  summary: Finds where an old photo or map lies, and aligns sketch maps to metric layers, in QGIS
  license: GPL-2.0-or-later
  license_file:
    - LICENSE
    - packaging/NOTICES
