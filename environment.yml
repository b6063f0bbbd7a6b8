# Everything that builds, checks and runs Relocus. scripts/env.sh creates the environment.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44.7
  # A newer LibTorch needs another protobuf than QGIS.
  - libtorch=2.10.*=cpu*
  - libfaiss=1.10.*=cpu*
  # Without it the solver picks MKL alone, and QGIS does not start.
  - libopenblas=0.3.*
  # Otherwise it may pick an ancient one, which overwrites the library that GDAL needs.
  - sqlite>=3.51
  - eigen=3.4.*
  - cli11=2.7.*
  - icu
  - libboost-headers=1.*
  - libopencv=4.12.*=headless*
  - nanoflann=1.6.*
  - nlohmann_json=3.*
  # This build starts no threads of its own.
  - onednn-cpu-threadpool=3.13.*
  - pugixml=1.*
  - tbb-devel
  # Tools
  - cxx-compiler
  - gxx=15.*
  - cmake=4.*
  - ninja=1.*
  - mold=2.*
  - ccache=4.*
  - libgl-devel
  # Checks
  - clang-22  # has the headers that clang-tidy needs
  - clang-tools=22.*
  - mypy
  - qt6-main=6.*
  - ruff
  - xorg-xvfb-server=21.*
